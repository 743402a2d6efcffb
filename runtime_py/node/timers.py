"""Keeps the fewest triggers that still start each slot on time.

- The standing triggers: an hourly one, and two for changes to the sheet.
- Wakes, which fire once: one at the next slot when that is near, and one soon after in case the first is killed.
- A pulse in their place while slots come every five minutes or faster. Google chooses when in its period a pulse fires,
  so a slot that the pulse would reach late still gets a wake.
"""

from typing import Any, TypedDict

from runtime_py.gas import clock, triggers
from runtime_py.node.agenda import due_at, read_agenda
from runtime_py.store.session import Session

_HOURLY = "onHour"
_PULSE = "onPulse"
_WAKE = "onWake"
_EDIT = "onSheetChange"

_STANDING = 3
_NEAR = 150 * clock.MINUTE  # Two hourly ticks see each slot coming, in case one is killed.
_OVERLOOKED = 80 * clock.MINUTE
_SECOND_WAKE = 2 * clock.MINUTE
_SLOW_PULSE = 5  # Minutes.
_ON_TIME = clock.MINUTE
_CROWDED = 12  # Of the 20 triggers that Google allows.


class _Timers(TypedDict):
    wakes: list[int]
    pulse: int  # Its period in minutes, or 0.
    beat: int  # When it last fired or was made.


def next_due(session: Session) -> int | None:
    return min([due_at(entry) for entry in read_agenda(session).values()], default=None)


def arm(session: Session, *, audit: bool = False) -> None:
    session.properties.update(set_triggers(session, audit=audit))


def arm_if_moved(session: Session, due_before: int | None) -> None:
    """After a handler, which may have ended a sleep: now, or in an earlier try that was killed before it got here."""
    due, now, old = next_due(session), clock.now(), _remembered(session)
    is_near = due is not None and due - now < _OVERLOOKED
    is_covered = old["pulse"] or any(wake <= max(due or 0, now) for wake in old["wakes"])
    if due != due_before or (is_near and not is_covered):
        arm(session)


def _remembered(session: Session) -> _Timers:
    timers: _Timers = session.properties.get("timers", {"wakes": [], "pulse": 0, "beat": 0})
    return timers


def set_triggers(
    session: Session, *, served: int | None = None, pulsed: bool = False, audit: bool = False
) -> dict[str, Any]:
    """Set the triggers for the agenda, and return the properties to write.

    `served` is when the work that this execution did was due. `pulsed` says that the pulse started this execution.
    `audit` counts the triggers too, in case one was deleted.
    """
    now, due = clock.now(), next_due(session)
    old = _remembered(session)
    pulse = _pulse_for(due, now, served, old["pulse"])
    beat = session.started if pulsed else old["beat"]
    new_pulse = pulse != old["pulse"] or (pulse > 0 and now - beat > (pulse + 10) * clock.MINUTE)
    beat = now if new_pulse else beat
    wakes = _wakes_for(due, now, pulse, beat)
    new_wakes = wakes != old["wakes"]
    if audit and not new_pulse and not new_wakes:
        new_wakes = len(triggers.installed()) != _STANDING + (pulse > 0) + len(wakes)
    timers: _Timers = {"wakes": wakes, "pulse": pulse, "beat": beat if pulse else 0}
    if new_pulse or new_wakes:
        _replace(session, timers, new_pulse)
    return {} if timers == old else {"timers": timers}


def wake_again_soon() -> None:
    """For a trigger that failed or found the lock taken. The wake will put the others right."""
    installed = triggers.installed()
    triggers.after(_WAKE, clock.MINUTE)
    if len(installed) >= _CROWDED:
        for trigger in installed:
            if trigger.handler() == _WAKE:
                trigger.delete()


def _pulse_for(due: int | None, now: int, served: int | None, current: int) -> int:
    slow = _SLOW_PULSE * clock.MINUTE
    if due is None or due - now > slow:
        return 0
    if served is None or due <= now:
        return current
    if due - served > slow:
        return current if now - served > slow else 0
    return _SLOW_PULSE if due - served == slow else 1


def _wakes_for(due: int | None, now: int, pulse: int, beat: int) -> list[int]:
    if due is None or due - now > _NEAR:
        return []
    due = max(due, now)
    if not pulse:
        return [due, due + _SECOND_WAKE]
    period = pulse * clock.MINUTE
    next_beat = beat + max(1, -((beat - due) // period)) * period
    return [] if next_beat - due <= _ON_TIME else [due]


def _replace(session: Session, timers: _Timers, new_pulse: bool) -> None:
    """New triggers are made before the old ones go, so that a kill leaves too many and never too few."""
    by_handler: dict[str, list[triggers.Trigger]] = {_HOURLY: [], _PULSE: [], _WAKE: [], _EDIT: []}
    for trigger in triggers.installed():
        by_handler.setdefault(trigger.handler(), []).append(trigger)
    new_pulse = new_pulse or len(by_handler[_PULSE]) != (timers["pulse"] > 0)
    new_edit = len(by_handler[_EDIT]) != 2
    old = by_handler[_HOURLY][1:] + by_handler[_WAKE]
    old += (by_handler[_PULSE] if new_pulse else []) + (by_handler[_EDIT] if new_edit else [])
    while len(old) > _CROWDED - _STANDING:
        old.pop().delete()
    if not by_handler[_HOURLY]:
        triggers.hourly(_HOURLY)
    if new_edit:
        triggers.on_edit(_EDIT, session.book.id)
        triggers.on_change(_EDIT, session.book.id)  # Deleting a row is a change, and no edit.
    if new_pulse and timers["pulse"]:
        triggers.every_minutes(_PULSE, timers["pulse"])
    for wake in timers["wakes"]:
        triggers.after(_WAKE, max(wake - clock.now(), clock.SECOND))
    for trigger in old:
        trigger.delete()
