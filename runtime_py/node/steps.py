"""`once` steps. Each is a memo in the ledger: unconfirmed from before it starts, then done with its result."""

from runtime_py.gas import clock
from runtime_py.store.errors import BadInput, NotFound
from runtime_py.store.ledger import FOREVER, Change, Ledger

DEFAULT_KEEP = 30 * 24 * clock.HOUR
GROUP = "steps"

_LONGEST_KEY = 1_000


def check_key(key: object) -> str:
    if not isinstance(key, str) or not 0 < len(key) <= _LONGEST_KEY:
        raise BadInput(f"the key of a step must be text of 1 to {_LONGEST_KEY} characters")
    return key


class Steps:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def begin(self, key: str, keep: int, repeat: bool) -> tuple[str, str]:
        """("done", result), ("unconfirmed", since), or ("run", "") once the intent is recorded."""
        check_key(key)
        if keep <= 0:
            raise BadInput("a step must be kept for some time")
        step = self._ledger.recall(GROUP, key)
        if step is None:
            intent = {"since": clock.rfc3339(clock.now()), "keep": keep}
            self._ledger.commit(Change().remember(GROUP, key, intent, FOREVER))
        elif "result" in step:
            return "done", step["result"]
        elif not repeat:
            return "unconfirmed", step["since"]
        return "run", ""

    def finish(self, key: str, result: str) -> None:
        until = min(clock.now() + self._intent(key)["keep"], FOREVER)
        self._ledger.commit(Change().remember(GROUP, key, {"result": result}, until))

    def abandon(self, key: str) -> None:
        """The step did not happen, and may run again."""
        self._intent(key)
        self._ledger.commit(Change().forget(GROUP, key))

    def unconfirmed(self) -> list[dict[str, str]]:
        memos = self._ledger.memos(GROUP)
        return [{"key": key, "since": step["since"]} for key, (_, step) in memos.items() if "since" in step]

    def _intent(self, key: str) -> dict[str, int]:
        step: dict[str, int] | None = self._ledger.recall(GROUP, key)
        if step is None or "since" not in step:
            raise NotFound(f"no unconfirmed step {key!r}")
        return step
