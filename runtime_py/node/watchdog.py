"""Notices a delivery whose handler never returns, which would otherwise hold the lock on every retry for a day.

Nothing runs when Google ends an execution, so only a note made beforehand can tell. Notes cost two calls, and are made
only after a sign of trouble: a sender has lately found the lock taken, or an earlier note is still there.
"""

from runtime_py.gas import clock
from runtime_py.store.properties import Properties

TIME_LIMIT = 6 * clock.MINUTE
NEVER_RETURNED = "TimeoutError: the handler never returned: it ran into Google's six-minute limit, or was killed"

_ALERT_FOR = 15 * clock.MINUTE
_NOTES_KEPT = 10


def may_have_timed_out(started: int) -> bool:
    return clock.now() - started >= TIME_LIMIT - 10 * clock.SECOND  # Google's clock starts before ours.


def note_busy(properties: Properties) -> None:
    """Needs no lock."""
    if clock.now() - properties.get("busy", 0) > _ALERT_FOR // 3:
        properties.update({"busy": clock.now()})


class Watchdog:
    def __init__(self, properties: Properties, deployment: str) -> None:
        self._properties = properties
        self._name = "begun/" + deployment
        notes: dict[str, int] = properties.get(self._name, {})
        self._notes = {digest: started for digest, started in notes.items() if clock.now() - started < clock.HOUR}
        self.is_alert = bool(self._notes) or clock.now() - properties.get("busy", 0) < _ALERT_FOR

    def never_returned(self, digest: str) -> bool:
        return digest in self._notes and may_have_timed_out(self._notes[digest])

    def begin(self, digest: str, started: int) -> None:
        self._notes = dict([*list(self._notes.items())[-_NOTES_KEPT:], (digest, started)])
        self._properties.update({self._name: self._notes})

    def end(self, digest: str) -> None:
        self._notes.pop(digest, None)
        self._properties.update({self._name: self._notes or None})
