"""Java's SimpleDateFormat in English, for `Utilities.formatDate`."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from ..clock import find_zone
from ..errors import ServiceError, Unmodelled

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_TOKEN = re.compile(r"''|'(?:[^']|'')*'|([A-Za-z])\1*|'")
_FIXED_ZONE = re.compile(r"GMT([+-])([01]?\d|2[0-3])(?::?([0-5]\d))?")


def _end_of_week(moment: datetime) -> datetime:
    """Weeks start on Sunday, and the first of a year is the one that holds 1 January."""
    return moment + timedelta(days=6 - moment.isoweekday() % 7)


_NUMBERS: dict[str, Callable[[datetime], int]] = {
    "y": lambda moment: moment.year,
    "Y": lambda moment: _end_of_week(moment).year,
    "M": lambda moment: moment.month,
    "L": lambda moment: moment.month,
    "w": lambda moment: (_end_of_week(moment).timetuple().tm_yday + 6) // 7,
    "D": lambda moment: moment.timetuple().tm_yday,
    "d": lambda moment: moment.day,
    "F": lambda moment: (moment.day + 6) // 7,
    "u": lambda moment: moment.isoweekday(),
    "H": lambda moment: moment.hour,
    "k": lambda moment: moment.hour or 24,
    "K": lambda moment: moment.hour % 12,
    "h": lambda moment: moment.hour % 12 or 12,
    "m": lambda moment: moment.minute,
    "s": lambda moment: moment.second,
    "S": lambda moment: moment.microsecond // 1000,
}


def format_date(moment: datetime, zone_name: str, pattern: str) -> str:
    try:
        local = moment.astimezone(_java_zone(zone_name))
    except OverflowError:
        raise Unmodelled("dates outside the years 1 to 9999") from None

    def replace(token: re.Match[str]) -> str:
        if token[1]:
            return _field(local, token[1], len(token[0]))
        if token[0] == "'":
            raise ServiceError(f"Invalid argument: {pattern}")
        return token[0][1:-1].replace("''", "'") or "'"

    return _TOKEN.sub(replace, pattern)


def _java_zone(name: str) -> tzinfo:
    """Java takes a name that it does not know for GMT, without a word."""
    if fixed := _FIXED_ZONE.fullmatch(name):
        sign, hours, minutes = fixed[1], int(fixed[2]), int(fixed[3] or 0)
        offset = timedelta(hours=hours, minutes=minutes)
        return timezone(-offset if sign == "-" else offset, f"GMT{sign}{hours:02}:{minutes:02}")
    found = find_zone(name)
    return found if found and (found is not UTC or name.endswith("UTC")) else timezone(timedelta(), "GMT")


def _field(moment: datetime, letter: str, width: int) -> str:
    if letter == "E" or (letter in "ML" and width > 2):
        name = _WEEKDAYS[moment.weekday()] if letter == "E" else MONTHS[moment.month - 1]
        return name if width > 3 else name[:3]
    if letter in _NUMBERS:
        number = _NUMBERS[letter](moment)
        return f"{number % 100 if letter in 'yY' and width == 2 else number:0{width}}"
    if letter in "aG":
        return "AD" if letter == "G" else "AM" if moment.hour < 12 else "PM"
    offset = f"{moment:%z}"[:5]
    if letter == "Z":
        return offset
    if letter == "X" and width <= 3:
        return "Z" if offset == "+0000" else (offset[:3], offset, f"{offset[:3]}:{offset[3:]}")[width - 1]
    if letter == "z" and width <= 3:
        name = moment.tzname() or ""
        return name if name[:1].isalpha() else f"GMT{offset[:3]}:{offset[3:]}"
    if letter in "zW":
        raise Unmodelled(f"the date pattern {letter * width}")
    raise ServiceError(f"Invalid argument: illegal pattern character '{letter}'")
