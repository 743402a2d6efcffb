from typing import TYPE_CHECKING, Any

from runtime_py.stdlib._strftime import format_offset

from ._common import Constant
from ._timedelta import DAY, timedelta

if TYPE_CHECKING:
    from ._datetime import datetime


class tzinfo:
    def utcoffset(self, dt: "datetime | None", /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement utcoffset()")

    def dst(self, dt: "datetime | None", /) -> timedelta | None:
        raise NotImplementedError("a tzinfo subclass must implement dst()")

    def tzname(self, dt: "datetime | None", /) -> str | None:
        raise NotImplementedError("a tzinfo subclass must implement tzname()")

    def fromutc(self, dt: "datetime", /) -> "datetime":
        _check_own(self, dt)
        offset, saving = self.utcoffset(dt), self.dst(dt)
        if offset is not None and saving is not None:
            standard = dt + (offset - saving)
            saving = self.dst(standard)
            if saving is not None:
                return standard + saving
        raise ValueError("fromutc: non-None utcoffset() and dst() results required")


class timezone(tzinfo):
    utc = Constant(lambda: UTC)
    min = Constant(lambda: timezone(timedelta(minutes=-1439)))
    max = Constant(lambda: timezone(timedelta(minutes=1439)))

    _offset: timedelta
    _name: str | None

    def __new__(cls, offset: timedelta, name: str | None = None) -> "timezone":
        if not isinstance(offset, timedelta):
            raise TypeError(f"timezone() argument 1 must be datetime.timedelta, not {type(offset).__name__}")
        if name is not None and not isinstance(name, str):
            raise TypeError(f"timezone() argument 2 must be str, not {type(name).__name__}")
        checked(offset)
        return _make_timezone(offset, name) if offset or name is not None else UTC

    def utcoffset(self, dt: "datetime | None", /) -> timedelta:
        return self._offset

    def dst(self, dt: "datetime | None", /) -> None:
        return None

    def tzname(self, dt: "datetime | None", /) -> str:
        return str(self)

    def fromutc(self, dt: "datetime", /) -> "datetime":
        _check_own(self, dt)
        return dt + self._offset

    def __eq__(self, other: object) -> bool:
        return self._offset == other._offset if isinstance(other, timezone) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._offset)

    def __copy__(self) -> "timezone":
        return self

    def __deepcopy__(self, memo: object) -> "timezone":
        return self

    def __str__(self) -> str:
        if self._name is not None:
            return self._name
        return "UTC" + (format_offset(self._offset._micros, ":") if self._offset else "")

    def __repr__(self) -> str:
        if self is UTC:
            return "datetime.timezone.utc"
        return f"datetime.timezone({self._offset!r}{'' if self._name is None else ', ' + repr(self._name)})"


def checked(offset: Any) -> timedelta | None:
    """An offset that a tzinfo gave, if it is a valid one."""
    if offset is None:
        return None
    if not isinstance(offset, timedelta):
        raise TypeError(f"tzinfo offsets must be None or timedelta, not '{type(offset).__name__}'")
    if abs(offset._micros) >= DAY:
        raise ValueError("offset must be a timedelta strictly between -timedelta(hours=24) and timedelta(hours=24).")
    return offset


def checked_zone(zone: object) -> tzinfo | None:
    if zone is None or isinstance(zone, tzinfo):
        return zone
    raise TypeError(f"tzinfo argument must be None or of a tzinfo subclass, not type '{type(zone).__name__}'")


def _check_own(zone: tzinfo, dt: "datetime") -> None:
    if dt._tzinfo is not zone:
        raise ValueError("fromutc: dt.tzinfo is not self")


def _make_timezone(offset: timedelta, name: str | None) -> timezone:
    zone = object.__new__(timezone)
    zone._offset = offset
    zone._name = name
    return zone


UTC: timezone = _make_timezone(timedelta(), None)
