"""Cron expressions with time zones. Times are milliseconds since the epoch. This module also runs under CPython.

When clocks go forward, a job at a fixed hour that was skipped runs as the gap ends; when they go back, it runs only the
first time. A job for every hour simply follows the clock.
"""

from collections.abc import Iterator
from datetime import date, datetime
from zoneinfo import ZoneInfo

_MINUTE = 60_000
_DAY = 1_440  # In minutes, as is every time inside this module.
_EPOCH_ORDINAL = 719_163
_MONTH_LENGTHS = (31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
_SHORTHANDS = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0"}


class Cron:
    def __init__(self, fields: list[str], zone: ZoneInfo | None) -> None:
        self._zone = zone
        self._minutes = _field(fields[0], "minute", 0, 59)
        self._hours = _field(fields[1], "hour", 0, 23)
        self._days = _field(fields[2], "day", 1, 31)
        self._months = _field(fields[3], "month", 1, 12)
        self._weekdays = [day % 7 for day in _field(fields[4], "weekday", 0, 7)]
        self._either_day = fields[2] != "*" and fields[4] != "*"
        if not self._either_day and all(self._days[0] > _MONTH_LENGTHS[month - 1] for month in self._months):
            raise ValueError(f"month {fields[3]} has no day {fields[2]}")

    def slots_after(self, moment: int) -> Iterator[int]:
        """Every later slot, in order and without end."""
        last = moment // _MINUTE
        day = (last + self._offset(last)) // _DAY - 1
        while True:
            if self._runs_on(date.fromordinal(_EPOCH_ORDINAL + day)):
                for slot in self._slots_on(day):
                    if slot > last:
                        last = slot
                        yield slot * _MINUTE
            day += 1

    def next_after(self, moment: int) -> int:
        return next(self.slots_after(moment))

    def _runs_on(self, day: date) -> bool:
        matches = [day.day in self._days, day.isoweekday() % 7 in self._weekdays]
        return day.month in self._months and (any(matches) if self._either_day else all(matches))

    def _offset(self, minute: int) -> int:
        offset = datetime.fromtimestamp(minute * 60, self._zone).utcoffset() if self._zone else None
        return int(offset.total_seconds()) // 60 if offset else 0

    def _slots_on(self, day: int) -> list[int]:
        wall_times = [day * _DAY + hour * 60 + minute for hour in self._hours for minute in self._minutes]
        start, end = day * _DAY - 15 * 60, (day + 1) * _DAY + 13 * 60  # That day, in any zone.
        before, after = self._offset(start), self._offset(end)
        if before == after:
            return [wall - before for wall in wall_times]
        while end - start > 1:
            middle = (start + end) // 2
            start, end = (middle, end) if self._offset(middle) == before else (start, middle)
        slots = []
        for wall in wall_times:
            moments = [wall - before] if wall - before < end else []
            if wall - after >= end:
                moments.append(wall - after)
            slots += moments if len(self._hours) == 24 else (moments[:1] or [end])
        return sorted(slots)


def parse(expression: str) -> Cron:
    """Raises ValueError, saying what is wrong."""
    fields = expression.split()
    zone = None
    if fields and fields[0].startswith("CRON_TZ="):
        zone = _zone(fields.pop(0).removeprefix("CRON_TZ="))
    if len(fields) == 1:
        fields = _SHORTHANDS.get(fields[0], fields[0]).split()
    if len(fields) != 5:
        raise ValueError(
            f"{expression!r} needs five fields (minute hour day month weekday), @hourly, @daily or @weekly"
        )
    return Cron(fields, zone)


def _zone(name: str) -> ZoneInfo | None:
    try:
        return None if name == "UTC" else ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise ValueError(f"{name!r} is not a time zone: use a name such as Europe/Berlin") from None


def _field(text: str, what: str, lowest: int, highest: int) -> list[int]:
    def number(digits: str, least: int, most: int) -> int:
        if not (digits.isascii() and digits.isdigit() and least <= int(digits) <= most):
            raise ValueError(f"the {what} field {text!r} has {digits!r} where a number from {least} to {most} belongs")
        return int(digits)

    values: set[int] = set()
    for item in text.split(","):
        span, slash, step = item.partition("/")
        first, dash, last = span.partition("-")
        if span == "*":
            start, stop = lowest, highest
        else:
            start = number(first, lowest, highest)
            stop = number(last, start, highest) if dash else (highest if slash else start)
        values.update(range(start, stop + 1, number(step, 1, highest + 1) if slash else 1))
    return sorted(values)
