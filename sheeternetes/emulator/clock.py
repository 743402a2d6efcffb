"""Time, in whole milliseconds since 1970 as JavaScript keeps it."""

import time
from datetime import UTC, datetime, timedelta, tzinfo

from .errors import EmulatorError

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS
MILLISECOND = timedelta(milliseconds=1)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def to_datetime(ms: float) -> datetime:
    return _EPOCH + ms * MILLISECOND


def to_ms(moment: datetime) -> int:
    return (moment - _EPOCH) // MILLISECOND


def find_zone(name: str) -> tzinfo | None:
    if name in ("Etc/UTC", "UTC", "Etc/GMT", "GMT"):
        return UTC
    from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return None


def zone(name: str) -> tzinfo:
    found = find_zone(name)
    if found is None:
        raise EmulatorError(f"{name!r} is not a time zone. Use an IANA name, such as Europe/Berlin.")
    return found


class RealClock:
    def now_ms(self) -> int:
        return time.time_ns() // 1_000_000

    def sleep(self, ms: int) -> None:
        time.sleep(ms / 1000)


class VirtualClock:
    """Stands still until something sleeps."""

    def __init__(self, start: datetime | str | None) -> None:
        try:
            moment = datetime.fromisoformat(start) if isinstance(start, str) else start or datetime.now(UTC)
        except ValueError:
            raise EmulatorError(f"{start!r} is not a time. Write it like 2027-01-04T00:00:00Z.") from None
        if moment.tzinfo is None:
            raise EmulatorError(f"The time {start} names no zone. Write it like 2027-01-04T00:00:00Z.")
        self._now_ms = to_ms(moment)

    def now_ms(self) -> int:
        return self._now_ms

    def sleep(self, ms: int) -> None:
        self._now_ms += ms


Clock = RealClock | VirtualClock
