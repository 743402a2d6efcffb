"""`env.once` for JavaScript pods, which use it both to change their state once and to act once.

A step that touches nothing but the transaction commits with it, as in the original, and so runs again if that is lost.
One that reaches outside first records its intent, as a Python step does, and so never repeats.
"""

from collections.abc import Callable
from typing import Any

from runtime_py.gas import clock
from runtime_py.native import host
from runtime_py.node.invocation import REDELIVERY_WINDOW, Invocation
from runtime_py.node.steps import DEFAULT_KEEP, GROUP, check_key
from runtime_py.store.ledger import FOREVER, Change

_NO_ANSWER = ("Timeout", "Address unavailable")  # How UrlFetchApp's message for a request with no answer begins.
_KEPT_FOR_EVER = 1_000  # The newest keys. Older ones get one more redelivery window.


class Unconfirmed(Exception):
    pass


class JavaScriptSteps:
    def __init__(self, invocation: Invocation, unsaved: Callable[[], str]) -> None:
        """`unsaved()` describes what the transaction holds, and is "" if that is nothing."""
        self._invocation = invocation
        self._unsaved = unsaved
        self._holds_a_service = False
        self._running: dict[str, bool] = {}  # Whether the intent of each is recorded.

    def lend_service(self) -> None:
        """The pod may keep it in a variable, so from now on any step can reach outside unseen."""
        self._invocation.seconds_left()
        self._holds_a_service = True
        self.reach_outside()

    def reach_outside(self) -> None:
        for key, is_recorded in list(self._running.items()):
            if not is_recorded:
                self._invocation.guarded(self._invocation.steps.begin)(key, DEFAULT_KEEP, True)
                self._running[key] = True

    def once(self, name: object, step: Any) -> list[Any]:
        invocation, key = self._invocation, check_key(host.lookup("String")(name))
        invocation.seconds_left()
        if key in self._running or key in invocation.change.memos.get(GROUP, {}):
            return []
        earlier = invocation.guarded(invocation.ledger.recall)(GROUP, key)
        if earlier is not None and "since" in earlier:
            raise Unconfirmed(
                f"the step {key!r} began at {earlier['since']} and may have happened: settle it with skctl once"
            )
        if earlier is not None:
            return []
        before, doubts = self._unsaved(), invocation.doubts
        self._running[key] = False
        try:
            if self._holds_a_service:
                self.reach_outside()
            result = host.call_opaque(step)
        except Exception as error:
            if any(words in str(error) for words in _NO_ANSWER) or invocation.timed_out:
                invocation.doubts += 1
            if self._running.pop(key) and doubts == invocation.doubts:
                invocation.guarded(invocation.steps.abandon, keeps_work=True)(key)
            raise
        alone = self._running.pop(key) and self._unsaved() in ("", before)
        invocation.guarded(self._finish, keeps_work=True)(key, alone)
        return [] if result is None else [result]

    def _finish(self, key: str, alone: bool) -> None:
        """A step that changed the transaction is done only when that commits."""
        ledger, now = self._invocation.ledger, clock.now()
        change = Change() if alone else self._invocation.change
        memos = ledger.memos(GROUP).items()
        lasting = [(step["at"], each) for each, (until, step) in memos if until == FOREVER and "at" in step]
        if len(lasting) > _KEPT_FOR_EVER + 100:
            for _, each in sorted(lasting, key=lambda pair: pair[0])[:-_KEPT_FOR_EVER]:
                change.remember(GROUP, each, {"result": "null"}, now + REDELIVERY_WINDOW)
        change.remember(GROUP, key, {"result": "null", "at": now}, FOREVER)
        if alone:
            ledger.commit(change)
