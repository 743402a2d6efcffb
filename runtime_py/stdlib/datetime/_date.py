from time import struct_time
from typing import Any, NamedTuple, Self

from runtime_py.gas import zones
from runtime_py.native import host
from runtime_py.stdlib import _civil
from runtime_py.stdlib._strftime import format_fields

from ._common import Constant, Ordered, class_name, in_range, integer
from ._iso import parse_date, week_date
from ._timedelta import timedelta

MINYEAR = 1
MAXYEAR = 9999


class IsoCalendarDate(NamedTuple):
    year: int
    week: int
    weekday: int

    def __repr__(self) -> str:
        return f"datetime.IsoCalendarDate(year={self.year}, week={self.week}, weekday={self.weekday})"


class date(Ordered):
    min = Constant(lambda: date(1, 1, 1))
    max = Constant(lambda: date(9999, 12, 31))
    resolution = Constant(lambda: timedelta(1))

    _has_time = False

    def __new__(cls, year: int, month: int, day: int) -> Self:
        self = object.__new__(cls)
        self._set_day(year, month, day)
        return self

    def _set_day(self, year: int, month: int, day: int) -> None:
        self._year = integer(year)
        if year < MINYEAR or year > MAXYEAR:
            raise ValueError(f"year {year} is out of range")
        self._month = in_range(month, 1, 12, "month")
        self._day = integer(day)
        if day < 1 or day > _civil.days_in_month(year, month):
            raise ValueError("day is out of range for month")

    @classmethod
    def today(cls) -> Self:
        return cls.fromtimestamp(host.now_ms() / 1000)

    @classmethod
    def fromtimestamp(cls, timestamp: float, /) -> Self:
        instant = int(timestamp // 1)
        return cls(*_civil.from_seconds(instant + zones.offset_at(None, instant))[:3])

    @classmethod
    def fromordinal(cls, ordinal: int, /) -> Self:
        if integer(ordinal) < 1:
            raise ValueError("ordinal must be >= 1")
        return cls(*_civil.from_ordinal(ordinal))

    @classmethod
    def fromisoformat(cls, text: str, /) -> Self:
        return cls(*parse_date(text))

    @classmethod
    def fromisocalendar(cls, year: int, week: int, day: int) -> Self:
        return cls(*week_date(integer(year), integer(week), integer(day)))

    @property
    def year(self) -> int:
        return self._year

    @property
    def month(self) -> int:
        return self._month

    @property
    def day(self) -> int:
        return self._day

    def replace(self, year: int | None = None, month: int | None = None, day: int | None = None) -> Self:
        return type(self)(
            self._year if year is None else year,
            self._month if month is None else month,
            self._day if day is None else day,
        )

    def toordinal(self) -> int:
        return _civil.to_ordinal(self._year, self._month, self._day)

    def weekday(self) -> int:
        return (self.toordinal() + 6) % 7

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def isocalendar(self) -> IsoCalendarDate:
        year, week = _civil.iso_week(self._year, self.weekday(), self._day_fields()[7])
        return IsoCalendarDate(year, week, self.isoweekday())

    def timetuple(self) -> struct_time:
        return struct_time((*self._day_fields(), -1))

    def isoformat(self) -> str:
        return f"{self._year:04}-{self._month:02}-{self._day:02}"

    def ctime(self) -> str:
        return self.strftime("%a %b %e %T ") + f"{self._year:04}"

    def strftime(self, format: str) -> str:
        return format_fields(format, self._day_fields(), self._own_field)

    def _day_fields(self) -> tuple[int, ...]:
        return _civil.with_day_numbers(self._year, self._month, self._day, 0, 0, 0)

    def _own_field(self, code: str) -> str:
        return "000000" if code == "f" else ""

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        return f"{class_name(self, date)}({self._year}, {self._month}, {self._day})"

    def _minus(self, other: object) -> int | None:
        if not isinstance(other, date):
            return None
        if other._has_time != self._has_time:
            raise TypeError("can't compare datetime.datetime to datetime.date")
        return (self._year - other._year) or (self._month - other._month) or (self._day - other._day)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, date):
            return NotImplemented
        return not other._has_time and self._minus(other) == 0

    def __hash__(self) -> int:
        return self.toordinal()

    def __add__(self, other: timedelta) -> Self:
        return self._days_later(other.days) if isinstance(other, timedelta) else NotImplemented

    def __radd__(self, other: timedelta) -> Self:
        return self.__add__(other)

    def __sub__(self, other: "date | timedelta") -> Any:
        if isinstance(other, timedelta):
            return self._days_later(-other.days)
        if isinstance(other, date) and not other._has_time:
            return timedelta(self.toordinal() - other.toordinal())
        return NotImplemented

    def _days_later(self, days: int) -> Self:
        return type(self)(*_civil.from_ordinal(checked_ordinal(self.toordinal() + days)))


def checked_ordinal(ordinal: int) -> int:
    if ordinal < 1 or ordinal > _civil.LAST_ORDINAL:
        raise OverflowError("date value out of range")
    return ordinal
