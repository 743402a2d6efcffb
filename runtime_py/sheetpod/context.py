"""What a handler may do. Each part is imported where it is used, so an image holds only what its pod reaches."""

import json
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import codec
from .errors import NodeError, Unconfirmed

if TYPE_CHECKING:
    from datetime import datetime, timedelta

    from .http import Http
    from .journal import Journal
    from .volume import Volume

    Result = TypeVar("Result")

    class State(dict[str, Any]):
        """A plain dict when the pod runs. Here it tells type checkers that a counter with a default is an int."""

        @overload  # type: ignore[override]
        def get(self, key: str, default: int, /) -> int: ...
        @overload
        def get(self, key: str, default: object = None, /) -> Any: ...
        def get(self, key: str, default: object = None, /) -> Any: ...


_ERRORS = {
    "BadInput": ValueError,
    "NotFound": FileNotFoundError,
    "ReadOnly": PermissionError,
    "OutOfTime": TimeoutError,
}


class Context:
    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call  # Calls a function of the node by name.
        self._state: State | None = None
        self._stage: Callable[[], object] = lambda: None  # Hands the state to the node, once the pod has touched it.

    @property
    def env(self) -> Mapping[str, Any]:
        """The deployment's settings."""
        from .settings import Settings

        return Settings(json.loads(self._call("vars")), "add it to the deployment's env")

    @property
    def secrets(self) -> Mapping[str, str]:
        """The keys of the secrets that the deployment mounts."""
        from .settings import Settings

        return Settings(
            json.loads(self._call("secrets")), "use skctl secret set, and list the secret in the deployment"
        )

    @property
    def state(self) -> "State":
        """A dict that commits with the invocation."""
        if self._state is None:
            self._state = codec.loads(self._call("getState"))
            self._stage = lambda: self._act("setState", codec.dumps(self._state, "ctx.state"))
        return self._state

    @property
    def http(self) -> "Http":
        from .http import Http

        return Http(self._act)

    def save(self) -> None:
        """Commit now what the end of the invocation would: state, journal rows, and the webhook's key or the slot."""
        self._stage()
        self._act("save")

    def once(
        self, key: str, fn: "Callable[[], Result]", repeat: bool = False, keep: "timedelta | None" = None
    ) -> "Result":
        """Run `fn` unless it has run under this key within `keep` (30 days), and return its result either way.

        Raises Unconfirmed if an earlier run may or may not have happened, unless `repeat` allows another.
        """
        if not isinstance(key, str) or not callable(fn):
            raise TypeError("once takes a str and a function, as in ctx.once('welcome 42', lambda: send(42))")
        milliseconds = None if keep is None else int(min(keep.total_seconds() * 1000, 2**50))
        status, detail = self._act("beginStep", key, milliseconds, bool(repeat))
        if status == "unconfirmed":
            raise Unconfirmed(
                "the step " + repr(key) + " began at " + detail + " and may have happened: settle it with skctl once"
            )
        if status == "run":
            try:
                value = fn()
            except Exception:
                self._call("failStep", key)
                raise
            detail = codec.dumps(value, "the result of the step " + repr(key))
            self._call("finishStep", key, detail)
        result: Result = codec.loads(detail)
        return result

    def journal(self, name: str) -> "Journal":
        from .journal import Journal

        return Journal(self._act, name)

    def volume(self, name: str) -> "Volume":
        from .volume import Volume

        return Volume(self._act, name)

    def event(self, text: str) -> None:
        """Add a row to the Events tab."""
        self._call("event", str(text))

    def sleep_until(self, when: "datetime | None") -> None:
        """Hold back schedule slots until then; None ends a sleep. It commits with the invocation."""
        if when is not None and when.utcoffset() is None:
            raise ValueError("sleep_until needs a datetime with a time zone")
        self._act("sleepUntil", 0 if when is None else max(int(when.timestamp() * 1000), 0))

    def _act(self, name: str, *args: object) -> Any:
        """Call a function of the node that can refuse, and raise what Python would."""
        try:
            return self._call(name, *args)
        except NodeError as error:
            kind, message = error.args
            raise _ERRORS.get(kind, RuntimeError)(message) from None
