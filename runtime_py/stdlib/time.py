"""The clock, which ticks in milliseconds, and broken-down times."""

from collections.abc import Iterable
from typing import Self

from runtime_py.gas import deadline, zones
from runtime_py.native import host, kernel
from runtime_py.stdlib import _civil
from runtime_py.stdlib._strftime import format_fields, format_local, format_offset
from runtime_py.stdlib._strptime import Parsed

_latest_ms = 0


class struct_time(tuple[int, ...]):
    tm_zone: str | None
    tm_gmtoff: int | None

    def __new__(cls, sequence: Iterable[int]) -> Self:
        fields = tuple(sequence)
        if len(fields) < 9:
            raise TypeError(f"time.struct_time() takes an at least 9-sequence ({len(fields)}-sequence given)")
        if len(fields) > 9:
            kernel.unsupported("time.struct_time of more than nine fields")
        self = super().__new__(cls, fields)
        self.tm_zone = self.tm_gmtoff = None
        return self

    tm_year = property(lambda self: self[0])
    tm_mon = property(lambda self: self[1])
    tm_mday = property(lambda self: self[2])
    tm_hour = property(lambda self: self[3])
    tm_min = property(lambda self: self[4])
    tm_sec = property(lambda self: self[5])
    tm_wday = property(lambda self: self[6])
    tm_yday = property(lambda self: self[7])
    tm_isdst = property(lambda self: self[8])

    def __repr__(self) -> str:
        names = ("year", "mon", "mday", "hour", "min", "sec", "wday", "yday", "isdst")
        return f"time.struct_time({', '.join([f'tm_{name}={self[index]!r}' for index, name in enumerate(names)])})"


@kernel.builtin_function
def time() -> float:
    return host.now_ms() / 1000


@kernel.builtin_function
def time_ns() -> int:
    return host.now_ms() * 1000000


@kernel.builtin_function
def monotonic() -> float:
    return _monotonic_ms() / 1000


@kernel.builtin_function
def monotonic_ns() -> int:
    return _monotonic_ms() * 1000000


# The platform has no clock of processor time.
perf_counter = process_time = monotonic
perf_counter_ns = process_time_ns = monotonic_ns


@kernel.builtin_function
def sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    deadline.sleep(int(-(-seconds * 1000 // 1)))


@kernel.builtin_function
def gmtime(seconds: float | None = None, /) -> struct_time:
    return _broken_down(_instant(seconds), 0, 0, "GMT")


@kernel.builtin_function
def localtime(seconds: float | None = None, /) -> struct_time:
    instant = _instant(seconds)
    saving = zones.saving_at(None, instant)
    return _broken_down(instant, zones.offset_at(None, instant), int(saving != 0), zones.name_at(None, instant))


@kernel.builtin_function
def mktime(fields: tuple[int, ...], /) -> float:
    year, month, day, hour, minute, second, _, _, is_dst = _nine(fields)
    wall = _civil.to_seconds(year + (month - 1) // 12, (month - 1) % 12 + 1, day, hour, minute, second)
    instants = [wall - zones.wall_offset(None, wall, fold) for fold in (0, 1)]
    fitting = [instant for instant in instants if is_dst < 0 or bool(zones.saving_at(None, instant)) == bool(is_dst)]
    if not fitting:
        kernel.unsupported("time.mktime with a tm_isdst that contradicts the date")
    return float(fitting[0])


@kernel.builtin_function
def strftime(format: str, fields: tuple[int, ...] | None = None, /) -> str:
    if fields is None:
        return format_local(format, _instant(None))
    moment = _nine(fields)
    year, month, day, hour, minute, second, weekday, day_of_year, is_dst = moment
    for value, limit, name in (
        (month, 12, "month"),
        (day, 31, "day of month"),
        (hour, 23, "hour"),
        (minute, 59, "minute"),
        (second, 61, "seconds"),
        (day_of_year, 366, "day of year"),
    ):
        if not 0 <= value <= limit:
            raise ValueError(f"{name} out of range")

    def zone_field(code: str) -> str:
        if code == "f":
            return "%f"
        if isinstance(moment, struct_time) and moment.tm_zone is not None and moment.tm_gmtoff is not None:
            return moment.tm_zone if code == "Z" else format_offset(moment.tm_gmtoff * 1000000, "")[:5]
        if is_dst >= 0:
            kernel.unsupported(f"time.strftime of %{code} for a time with no zone")
        return ""

    checked = (year, month or 1, day or 1, hour, minute, second, weekday % 7, day_of_year or 1)
    return format_fields(format, checked, zone_field)


@kernel.builtin_function
def strptime(string: str, format: str = "%a %b %d %H:%M:%S %Y", /) -> struct_time:
    parsed = Parsed(string, format)
    if parsed.zone_name is not None and parsed.zone_name.upper() not in ("UTC", "GMT"):
        kernel.unsupported("time.strptime of a local zone's name")
    result = struct_time((*parsed.fields, -1 if parsed.zone_name is None else 0))
    result.tm_zone = parsed.zone_name
    result.tm_gmtoff = None if parsed.offset_micros is None else int(parsed.offset_micros / 1000000)
    return result


@kernel.builtin_function
def asctime(fields: tuple[int, ...] | None = None, /) -> str:
    return strftime("%c", fields)


@kernel.builtin_function
def ctime(seconds: float | None = None, /) -> str:
    return format_local("%c", _instant(seconds))


def _monotonic_ms() -> int:
    global _latest_ms
    _latest_ms = max(_latest_ms, host.now_ms())
    return _latest_ms


def _instant(seconds: float | None) -> int:
    return host.now_ms() // 1000 if seconds is None else int(seconds // 1)


def _nine(fields: tuple[int, ...]) -> tuple[int, ...]:
    if not isinstance(fields, tuple) or len(fields) != 9:
        raise TypeError("Tuple or struct_time argument required")
    return fields


def _broken_down(instant: int, offset: int, is_dst: int, zone: str) -> struct_time:
    result = struct_time((*_civil.with_day_numbers(*_civil.from_seconds(instant + offset)), is_dst))
    result.tm_zone = zone
    result.tm_gmtoff = offset
    return result
