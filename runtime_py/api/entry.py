"""The script's global functions. Strangers can call each with any arguments, so none trusts them or returns data."""

from typing import TYPE_CHECKING, Any

from runtime_py.gas.web import Incoming
from runtime_py.native import host

if TYPE_CHECKING:
    from runtime_py.api.ticks import Tick

__all__ = ["doGet", "doPost", "onHour", "onPulse", "onSheetChange", "onWake"]

# Each function imports its own modules, because Apps Script runs the top level anew for every execution.


def doGet(event: Any = None, *_: object) -> Any:
    from runtime_py.api.dispatch import answer_get

    return answer_get(Incoming(event))


def doPost(event: Any = None, *_: object) -> Any:
    incoming = Incoming(event)
    if any(field.startswith("pod=") for field in incoming.query.split("&")):
        from runtime_py.api.webhook import answer_webhook

        return answer_webhook(incoming)
    from runtime_py.api.dispatch import answer_post

    return answer_post(incoming)


def onHour(event: Any = None, *_: object) -> None:
    _tick(event).hourly()


def onPulse(event: Any = None, *_: object) -> None:
    _tick(event).pulse()


def onWake(event: Any = None, *_: object) -> None:
    _tick(event).wake()


def onSheetChange(event: Any = None, *_: object) -> None:
    # An edit fires both triggers, and formatting changes no value.
    if not (host.kind(event) == "Object" and event.changeType in ("EDIT", "FORMAT")):
        _tick(event).edited()


def _tick(event: Any) -> "Tick":
    from runtime_py.api.ticks import Tick

    return Tick(counted=host.kind(event) == "Object" and event.triggerUid is not None)
