"""IANA time zones, with the rules that Apps Script has for them."""

from datetime import datetime, timedelta, tzinfo
from typing import Self

from runtime_py.gas import zones
from runtime_py.native import kernel
from runtime_py.stdlib._civil import to_seconds

# Arithmetic on two datetimes depends on whether their zones are one object, so each key has just one.
_instances: dict[str, "ZoneInfo"] = {}


class ZoneInfoNotFoundError(KeyError):
    pass


class ZoneInfo(tzinfo):
    _key: str

    def __new__(cls, key: str) -> "ZoneInfo":
        if cls is not ZoneInfo:
            kernel.unsupported("a subclass of ZoneInfo")
        if key not in _instances:
            _instances[key] = cls.no_cache(key)
        return _instances[key]

    @classmethod
    def no_cache(cls, key: str) -> Self:
        if not isinstance(key, str):
            raise TypeError(f"expected str, not {type(key).__name__}")
        if any(part in ("", ".", "..") for part in key.split("/")):
            raise ValueError(f"ZoneInfo keys must be normalized relative paths, got: {key}")
        if not zones.exists(key):
            raise ZoneInfoNotFoundError(f"No time zone found with key {key}")
        zone = object.__new__(cls)
        zone._key = key
        return zone

    @property
    def key(self) -> str:
        return self._key

    def utcoffset(self, dt: datetime | None, /) -> timedelta | None:
        if dt is None:
            return timedelta(0, zones.offset_at(self._key, 0)) if zones.is_fixed(self._key) else None
        return timedelta(0, zones.wall_offset(self._key, _wall(dt), dt.fold))

    def dst(self, dt: datetime | None, /) -> timedelta | None:
        instant = self._instant(dt)
        return None if instant is None else timedelta(0, zones.saving_at(self._key, instant))

    def tzname(self, dt: datetime | None, /) -> str | None:
        instant = self._instant(dt)
        return None if instant is None else zones.name_at(self._key, instant)

    def fromutc(self, dt: datetime, /) -> datetime:
        if dt.tzinfo is not self:
            raise ValueError("fromutc: dt.tzinfo is not self")
        instant = _wall(dt)
        wall, fold = zones.to_wall(self._key, instant)
        local = dt + timedelta(0, wall - instant)
        return local.replace(fold=1) if fold else local

    def _instant(self, dt: datetime | None) -> int | None:
        if zones.is_fixed(self._key):
            return 0
        return None if dt is None else zones.instant_within(self._key, _wall(dt), dt.fold)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __str__(self) -> str:
        return self._key

    def __repr__(self) -> str:
        return f"zoneinfo.ZoneInfo(key={self._key!r})"


def _wall(dt: datetime) -> int:
    return to_seconds(dt.year, dt.month, dt.day, dt.hour, dt.minute, dt.second)
