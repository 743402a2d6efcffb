from time import struct_time
from typing import Any, Self

from runtime_py.gas import zones
from runtime_py.native import host
from runtime_py.stdlib import _civil
from runtime_py.stdlib._strptime import Parsed

from ._clock import Clock
from ._common import Constant, class_name
from ._date import checked_ordinal
from ._date import date as Date
from ._iso import parse_datetime
from ._time import time as Time
from ._timedelta import DAY, SECOND, from_micros, timedelta
from ._tzinfo import checked_zone, timezone
from ._tzinfo import tzinfo as Zone


class datetime(Clock, Date):
    min = Constant(lambda: datetime(1, 1, 1))
    max = Constant(lambda: datetime(9999, 12, 31, 23, 59, 59, 999999))
    resolution = Constant(lambda: timedelta.resolution)

    _has_time = True
    _wall: int | None = None

    def __new__(
        cls,
        year: int,
        month: int,
        day: int,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Zone | None = None,
        *,
        fold: int = 0,
    ) -> Self:
        self = object.__new__(cls)
        self._set_day(year, month, day)
        self._set_clock(hour, minute, second, microsecond, tzinfo, fold)
        return self

    @classmethod
    def now(cls, tz: Zone | None = None) -> Self:
        return cls._at_instant(host.now_ms() * 1000, tz)

    @classmethod
    def utcnow(cls) -> Self:
        return cls._at_wall(host.now_ms() * 1000, None, 0)

    @classmethod
    def fromtimestamp(cls, timestamp: float, tz: Zone | None = None) -> Self:
        return cls._at_instant(_timestamp_micros(timestamp), tz)

    @classmethod
    def utcfromtimestamp(cls, timestamp: float, /) -> Self:
        return cls._at_wall(_timestamp_micros(timestamp), None, 0)

    @classmethod
    def combine(cls, date: Date, time: Time, tzinfo: Any = True) -> Self:
        if not isinstance(date, Date) or not isinstance(time, Time):
            raise TypeError("combine() takes a datetime.date and a datetime.time")
        zone = time._tzinfo if tzinfo is True else tzinfo
        return cls._at_wall((date.toordinal() - _civil.EPOCH_ORDINAL) * DAY + time._wall_micros(), zone, time._fold)

    @classmethod
    def fromisoformat(cls, text: str, /) -> Self:
        (year, month, day), clock = parse_datetime(text)
        return cls(year, month, day, *clock)

    @classmethod
    def strptime(cls, text: str, format: str, /) -> Self:
        parsed = Parsed(text, format)
        year, month, day, hour, minute, second, _, _ = parsed.fields
        zone = None if parsed.offset_micros is None else timezone(from_micros(parsed.offset_micros), parsed.zone_name)
        return cls(year, month, day, hour, minute, second, parsed.microsecond, zone)

    @classmethod
    def _at_wall(cls, micros: int, zone: Zone | None, fold: int) -> Self:
        year, month, day, hour, minute, second = _civil.from_seconds(micros // SECOND)
        moment = cls(year, month, day, hour, minute, second, micros % SECOND, zone)
        moment._fold = fold
        moment._wall = micros
        return moment

    @classmethod
    def _at_instant(cls, micros: int, zone: Zone | None) -> Self:
        if zone is None:
            wall, fold = zones.to_wall(None, micros // SECOND)
            return cls._at_wall(wall * SECOND + micros % SECOND, None, fold)
        moment = cls._at_wall(micros, zone, 0)
        return zone.fromutc(moment)  # type: ignore[return-value]

    def date(self) -> Date:
        return Date(self._year, self._month, self._day)

    def time(self) -> Time:
        return Time(self._hour, self._minute, self._second, self._microsecond, fold=self._fold)

    def timetz(self) -> Time:
        return Time(self._hour, self._minute, self._second, self._microsecond, self._tzinfo, fold=self._fold)

    def replace(
        self,
        year: int | None = None,
        month: int | None = None,
        day: int | None = None,
        hour: int | None = None,
        minute: int | None = None,
        second: int | None = None,
        microsecond: int | None = None,
        tzinfo: Any = True,
        *,
        fold: int | None = None,
    ) -> Self:
        return type(self)(
            self._year if year is None else year,
            self._month if month is None else month,
            self._day if day is None else day,
            self._hour if hour is None else hour,
            self._minute if minute is None else minute,
            self._second if second is None else second,
            self._microsecond if microsecond is None else microsecond,
            self._tzinfo if tzinfo is True else tzinfo,
            fold=self._fold if fold is None else fold,
        )

    def astimezone(self, tz: Zone | None = None) -> Self:
        if checked_zone(tz) is self._tzinfo and tz is not None:
            return self
        micros = self._instant_micros()
        checked_ordinal(micros // DAY + _civil.EPOCH_ORDINAL)
        return self._at_instant(micros, _local_zone(micros // SECOND) if tz is None else tz)

    def timestamp(self) -> float:
        micros = self._instant_micros()
        return micros // SECOND + self._microsecond / SECOND if self._tzinfo is None else micros / SECOND

    def timetuple(self) -> struct_time:
        saving = self.dst()
        return struct_time((*self._day_fields(), -1 if saving is None else int(bool(saving))))

    def utctimetuple(self) -> struct_time:
        return struct_time((*(self - (self.utcoffset() or timedelta()))._day_fields(), 0))

    def isoformat(self, sep: str = "T", timespec: str = "auto") -> str:
        if not isinstance(sep, str) or len(sep) != 1:
            raise TypeError("isoformat() argument 1 must be a unicode character")
        return Date.isoformat(self) + sep + self._clock_text(timespec)

    def __str__(self) -> str:
        return self.isoformat(" ")

    def __repr__(self) -> str:
        zone, fold = self._keyword_arguments()
        day = f"{self._year}, {self._month}, {self._day}"
        return f"{class_name(self, datetime)}({day}, {self._clock_arguments()}{fold}{zone})"

    def _zone_argument(self) -> Any:
        return self

    def _day_fields(self) -> tuple[int, ...]:
        return _civil.with_day_numbers(self._year, self._month, self._day, self._hour, self._minute, self._second)

    def _wall_micros(self) -> int:
        if self._wall is None:
            seconds = _civil.to_seconds(self._year, self._month, self._day, self._hour, self._minute, self._second)
            self._wall = seconds * SECOND + self._microsecond
        return self._wall

    def _instant_micros(self) -> int:
        wall = self._wall_micros()
        offset = self.utcoffset()
        return wall - (
            zones.wall_offset(None, wall // SECOND, self._fold) * SECOND if offset is None else offset._micros
        )

    def _is_ambiguous(self) -> bool:
        return self.utcoffset() != self.replace(fold=1 - self._fold).utcoffset()

    def _minus(self, other: object) -> int | None:
        if not isinstance(other, datetime):
            return Date._minus(self, other)
        elapsed = self._elapsed_since(other)
        if elapsed is None:
            raise TypeError("can't compare offset-naive and offset-aware datetimes")
        return elapsed

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, datetime):
            return False if isinstance(other, Date) else NotImplemented
        # A time that is repeated or skipped equals none in another zone, which lets the hash ignore the fold.
        return self._elapsed_since(other) == 0 and (
            self._tzinfo is other._tzinfo or not (self._is_ambiguous() or other._is_ambiguous())
        )

    def __hash__(self) -> int:
        offset = (self.replace(fold=0) if self._fold else self).utcoffset()
        return hash(self._wall_micros() - (offset._micros if offset else 0))

    def __add__(self, other: timedelta) -> Self:
        return self._micros_later(other._micros) if isinstance(other, timedelta) else NotImplemented

    def __sub__(self, other: Date | timedelta) -> Any:
        if isinstance(other, timedelta):
            return self._micros_later(-other._micros)
        if not isinstance(other, datetime):
            return NotImplemented
        elapsed = self._elapsed_since(other)
        if elapsed is None:
            raise TypeError("can't subtract offset-naive and offset-aware datetimes")
        return from_micros(elapsed)

    def _micros_later(self, micros: int) -> Self:
        wall = self._wall_micros() + micros
        checked_ordinal(wall // DAY + _civil.EPOCH_ORDINAL)
        return self._at_wall(wall, self._tzinfo, 0)


def _timestamp_micros(timestamp: float) -> int:
    if not isinstance(timestamp, (int, float)):
        raise TypeError(f"'{type(timestamp).__name__}' object cannot be interpreted as an integer")
    seconds = int(timestamp)
    return seconds * SECOND + round((timestamp - seconds) * SECOND)


def _local_zone(instant: int) -> timezone:
    return timezone(timedelta(0, zones.offset_at(None, instant)), zones.name_at(None, instant))
