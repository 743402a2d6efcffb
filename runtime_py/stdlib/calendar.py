"""Facts about months and weeks, in English."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import TypeVar

from runtime_py.stdlib import _civil

T = TypeVar("T")

MONDAY = 0
TUESDAY = 1
WEDNESDAY = 2
THURSDAY = 3
FRIDAY = 4
SATURDAY = 5
SUNDAY = 6

day_name = list(_civil.DAY_NAMES)
day_abbr = [name[:3] for name in _civil.DAY_NAMES]
month_name = ["", *_civil.MONTH_NAMES]
month_abbr = [name[:3] for name in month_name]
mdays = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

_first_weekday = MONDAY


class IllegalMonthError(ValueError):
    def __str__(self) -> str:
        return f"bad month number {self.args[0]!r}; must be 1-12"


class IllegalWeekdayError(ValueError):
    def __str__(self) -> str:
        return f"bad weekday number {self.args[0]!r}; must be 0 (Monday) to 6 (Sunday)"


def isleap(year: int) -> bool:
    return _civil.is_leap(year)


def leapdays(y1: int, y2: int) -> int:
    return _civil.to_ordinal(y2, 1, 1) - _civil.to_ordinal(y1, 1, 1) - 365 * (y2 - y1)


def weekday(year: int, month: int, day: int) -> int:
    if not 1 <= month <= 12:
        raise ValueError("month must be in 1..12")
    if not 1 <= day <= _civil.days_in_month(year, month):
        raise ValueError("day is out of range for month")
    return (_civil.to_ordinal(year, month, day) + 6) % 7


def monthrange(year: int, month: int) -> tuple[int, int]:
    if not 1 <= month <= 12:
        raise IllegalMonthError(month)
    return weekday(year, month, 1), _civil.days_in_month(year, month)


def timegm(tuple: Sequence[int]) -> int:
    year, month, day, hour, minute, second = tuple[:6]
    monthrange(year, month)
    return _civil.to_seconds(year, month, day, hour, minute, second)


def firstweekday() -> int:
    return _first_weekday


def setfirstweekday(firstweekday: int) -> None:
    global _first_weekday
    if not MONDAY <= firstweekday <= SUNDAY:
        raise IllegalWeekdayError(firstweekday)
    _first_weekday = firstweekday


def monthcalendar(year: int, month: int) -> list[list[int]]:
    return Calendar(_first_weekday).monthdayscalendar(year, month)


def weekheader(width: int) -> str:
    names = day_name if width >= 9 else day_abbr
    return " ".join([names[day][:width].center(width) for day in Calendar(_first_weekday).iterweekdays()])


def month(theyear: int, themonth: int, w: int = 0, l: int = 0) -> str:  # noqa: E741
    width = max(2, w)
    lines = [f"{month_name[themonth]} {theyear}".center(7 * width + 6), weekheader(width)]
    for week in monthcalendar(theyear, themonth):
        lines.append(" ".join([(f"{day:2}" if day else "").center(width) for day in week]))
    return "".join([line.rstrip() + "\n" * max(1, l) for line in lines])


class Calendar:
    def __init__(self, firstweekday: int = 0) -> None:
        self.firstweekday = firstweekday % 7

    def getfirstweekday(self) -> int:
        return self.firstweekday

    def setfirstweekday(self, firstweekday: int) -> None:
        self.firstweekday = firstweekday % 7

    def iterweekdays(self) -> Iterator[int]:
        for column in range(7):
            yield (self.firstweekday + column) % 7

    def itermonthdays4(self, year: int, month: int) -> Iterator[tuple[int, int, int, int]]:
        first, length = monthrange(year, month)
        lead = (first - self.firstweekday) % 7
        start = _civil.to_ordinal(year, month, 1) - lead
        for ordinal in range(start, start + (lead + length + 6) // 7 * 7):
            yield (*_civil.from_ordinal(ordinal), (ordinal + 6) % 7)

    def itermonthdays3(self, year: int, month: int) -> Iterator[tuple[int, int, int]]:
        return (day[:3] for day in self.itermonthdays4(year, month))

    def itermonthdays2(self, year: int, month: int) -> Iterator[tuple[int, int]]:
        return ((day[2] if day[1] == month else 0, day[3]) for day in self.itermonthdays4(year, month))

    def itermonthdays(self, year: int, month: int) -> Iterator[int]:
        return (day for day, _ in self.itermonthdays2(year, month))

    def itermonthdates(self, year: int, month: int) -> Iterator[date]:
        return (date(*day) for day in self.itermonthdays3(year, month))

    def monthdayscalendar(self, year: int, month: int) -> list[list[int]]:
        return _weeks(list(self.itermonthdays(year, month)))

    def monthdays2calendar(self, year: int, month: int) -> list[list[tuple[int, int]]]:
        return _weeks(list(self.itermonthdays2(year, month)))

    def monthdatescalendar(self, year: int, month: int) -> list[list[date]]:
        return _weeks(list(self.itermonthdates(year, month)))


def _weeks(days: list[T]) -> list[list[T]]:
    return [days[start : start + 7] for start in range(0, len(days), 7)]
