"""The time of day and its zone, which `time` and `datetime` both have."""

from typing import Any

from runtime_py.stdlib._strftime import format_offset

from ._common import in_range
from ._timedelta import SECOND, timedelta
from ._tzinfo import checked, checked_zone
from ._tzinfo import tzinfo as Zone

_TIMESPEC_LENGTHS = {"hours": 2, "minutes": 5, "seconds": 8, "milliseconds": 12, "microseconds": 15}


class Clock:
    def _set_clock(self, hour: int, minute: int, second: int, microsecond: int, zone: Zone | None, fold: int) -> None:
        self._hour = in_range(hour, 0, 23, "hour")
        self._minute = in_range(minute, 0, 59, "minute")
        self._second = in_range(second, 0, 59, "second")
        self._microsecond = in_range(microsecond, 0, 999999, "microsecond")
        self._tzinfo = checked_zone(zone)
        if fold != 0 and fold != 1:
            raise ValueError("fold must be either 0 or 1")
        self._fold = int(fold)

    @property
    def hour(self) -> int:
        return self._hour

    @property
    def minute(self) -> int:
        return self._minute

    @property
    def second(self) -> int:
        return self._second

    @property
    def microsecond(self) -> int:
        return self._microsecond

    @property
    def tzinfo(self) -> Zone | None:
        return self._tzinfo

    @property
    def fold(self) -> int:
        return self._fold

    def utcoffset(self) -> timedelta | None:
        return None if self._tzinfo is None else checked(self._tzinfo.utcoffset(self._zone_argument()))

    def dst(self) -> timedelta | None:
        return None if self._tzinfo is None else checked(self._tzinfo.dst(self._zone_argument()))

    def tzname(self) -> str | None:
        return None if self._tzinfo is None else self._tzinfo.tzname(self._zone_argument())

    def _zone_argument(self) -> Any:
        """What the tzinfo's methods are asked about."""
        return None

    def _wall_micros(self) -> int:
        return (self._hour * 3600 + self._minute * 60 + self._second) * SECOND + self._microsecond

    def _elapsed_since(self, other: "Clock") -> int | None:
        """Microseconds from `other` to this, or None if only one of them is aware."""
        elapsed = self._wall_micros() - other._wall_micros()
        if self._tzinfo is other._tzinfo:
            return elapsed
        ours, theirs = self.utcoffset(), other.utcoffset()
        if ours is None or theirs is None:
            return elapsed if ours is theirs else None
        return elapsed - ours._micros + theirs._micros

    def _clock_text(self, timespec: str) -> str:
        if timespec == "auto":
            timespec = "microseconds" if self._microsecond else "seconds"
        if timespec not in _TIMESPEC_LENGTHS:
            raise ValueError("Unknown timespec value")
        text = f"{self._hour:02}:{self._minute:02}:{self._second:02}.{self._microsecond:06}"
        return text[: _TIMESPEC_LENGTHS[timespec]] + self._offset_text(":")

    def _offset_text(self, separator: str) -> str:
        offset = self.utcoffset()
        return "" if offset is None else format_offset(offset._micros, separator)

    def _own_field(self, code: str) -> str:
        if code == "f":
            return f"{self._microsecond:06}"
        return self._offset_text("") if code == "z" else self.tzname() or ""

    def _clock_arguments(self) -> str:
        text = f"{self._hour}, {self._minute}"
        if self._second or self._microsecond:
            text += f", {self._second}"
        return f"{text}, {self._microsecond}" if self._microsecond else text

    def _keyword_arguments(self) -> tuple[str, str]:
        return "" if self._tzinfo is None else f", tzinfo={self._tzinfo!r}", ", fold=1" if self._fold else ""
