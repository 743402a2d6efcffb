"""One run of a pod's handler, and the transaction that it builds up."""

import json
from collections.abc import Callable
from typing import Any

from runtime_py.gas import blobs, clock
from runtime_py.native import host
from runtime_py.node.agenda import release_hold
from runtime_py.node.output import Output
from runtime_py.node.secrets import Secrets, mask_for
from runtime_py.node.steps import Steps
from runtime_py.store.errors import BadInput, Damaged, Stale
from runtime_py.store.journal import Journal
from runtime_py.store.ledger import Change, Ledger
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

REDELIVERY_WINDOW = 26 * clock.HOUR  # Telegram retries for 24.

_STATE_LIMIT = 10_000_000
# Google ends an execution at 360 seconds, without a word.
_DEADLINE = 330 * clock.SECOND  # For starting anything slow.
_GRACE = 15 * clock.SECOND  # In which a handler that caught the error can still log, note where it was, and return.
_TOO_LATE = "the handler is near Google's six-minute limit: do less in one go, and save between parts"


class OutOfTime(Exception):
    pass


class Invocation:
    def __init__(self, session: Session, plan: Plan, workload: Workload, event: dict[str, Any]) -> None:
        self.session = session
        self.plan = plan
        self.workload = workload
        self.event = event
        self.ledger = Ledger(session, workload["name"])
        self.steps = Steps(self.ledger)
        mounted = [Secrets(session.properties).get(name) for name in workload["settings"]["secrets"]]
        self.secrets = {key: value for data in mounted for key, value in data.items()}
        self.mask = mask_for(session.properties, workload)
        self.output = Output(self.mask)
        self.change = Change()

        self.result = "null"  # As JSON.
        self.crash = ""  # The traceback, masked.
        self.refusal = ""  # Why the pod would not take the event.
        self.replies = False
        self.failure: Exception | None = None  # Of the node or of Google, not of the pod.
        self.saves = 0
        self.acted = False  # Whether it did anything outside its transaction.
        self.doubts = 0  # Counts what makes a step that fails after it unsafe to repeat.
        self.requests = 0  # That may have left.
        self.timed_out = False
        self._calls = 0
        self._claim: tuple[str, str] | None = None

    def guarded(self, function: Callable[..., Any], *, keeps_work: bool = False) -> Callable[..., Any]:
        """Wrap a function for the image. A pod may catch what it raises, so a failure is also noted here.

        One that `keeps_work` already done is never refused for lack of time.
        """

        def call(*args: Any) -> Any:
            if self.failure is not None:
                raise self.failure
            self._calls += 1
            is_sampled = (
                self._calls < 1_000 or self._calls % 100 == 0
            )  # A tight loop need not read the clock each time.
            if is_sampled and not keeps_work and self.objection(-_GRACE):
                raise OutOfTime(_TOO_LATE)
            try:
                return function(*args)
            except (host.HostError, Damaged, Stale) as error:
                self.failure = error
                raise

        return call

    def seconds_left(self) -> int:
        """Raises when there are none. Call it before starting anything slow."""
        if self.objection(clock.SECOND):
            raise OutOfTime(_TOO_LATE)
        return max((self.session.started + _DEADLINE - clock.now()) // clock.SECOND, 1)

    def objection(self, milliseconds: int) -> str:
        """Why the handler cannot have that much more time, or ""."""
        if clock.now() + milliseconds <= self.session.started + _DEADLINE:
            return ""
        self.timed_out = True
        return _TOO_LATE

    def set_state(self, text: str) -> None:
        if len(text) > _STATE_LIMIT:
            raise BadInput(f"the state has {len(text)} characters as JSON, and may have {_STATE_LIMIT}: use a journal")
        self.change.state = None if text == self.ledger.state() else text

    def append(self, journal: str, text: str) -> None:
        self.ledger.journal(journal)
        Journal.check(text)
        self.change.rows.setdefault(journal, []).append(text)

    def unsaved_rows(self, journal: str) -> list[str]:
        return self.change.rows.get(journal, [])

    def sleep_until(self, moment: object) -> None:
        if isinstance(moment, bool) or not isinstance(moment, (int, float)) or not 0 <= moment < 2**47:
            raise BadInput("a pod sleeps until a time in milliseconds since 1970")
        self.change.marks.pop("sleep", None)
        # A sleep ends now at the earliest, so that the slots slept through do not count as missed.
        now = clock.now()
        if max(int(moment), now) != max(self.ledger.mark("sleep", 0), now):
            self.change.marks["sleep"] = max(int(moment), now)

    def record_event(self, message: str) -> None:
        self.session.event("Pod", self.workload["pod"], self.mask.text(message))

    def claim(self, group: str, key: str) -> str | None:
        """The answer that this key was given before ("" if it saved but never answered), or None if it is new."""
        digest = blobs.sha256(json.dumps(key))[:24]
        answer: str | None = self.ledger.recall(group, digest)
        if answer is None:
            self._claim = (group, digest)
        return answer

    def is_claimed(self) -> bool:
        return self._claim is not None

    def release_idle_claim(self) -> None:
        """An invocation that only read may as well run again."""
        if self.change.only_rows() and not (self.change.rows or self.saves or self.acted):
            self._claim = None

    def spend_claim(self, change: Change, answer: str) -> Change:
        if self._claim:
            change.remember(self._claim[0], self._claim[1], answer, clock.now() + REDELIVERY_WINDOW)
        return change

    def save(self, answer: str = "") -> None:
        if answer or not self.saves:
            self.spend_claim(self.change, answer)
        if "sleep" in self.change.marks:
            release_hold(self.session, self.workload["name"])
        self.ledger.commit(self.change, self.notes())
        self.change = Change()
        self.saves += 1
        self.doubts += 1

    def notes(self) -> dict[str, Any]:
        return {"last_run": clock.rfc3339(clock.now()), "last_event": self.event["type"]}
