"""Times, as milliseconds since the epoch. `datetime` is too heavy to load on every execution."""

from runtime_py.native import host

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE


def now() -> int:
    return host.now_ms()


def rfc3339(moment: int) -> str:
    text: str = host.new(host.lookup("Date"), moment).toISOString()
    return text[:-5] + "Z"


def parse(text: str) -> int | None:
    moment = host.lookup("Date").parse(text)
    return moment if isinstance(moment, int) else None
