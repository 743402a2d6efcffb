"""Reading ISO 8601. The constructors check the ranges of the fields."""

from runtime_py.stdlib import _civil

from ._timedelta import SECOND, from_micros
from ._tzinfo import timezone

DateFields = tuple[int, int, int]
TimeFields = tuple[int, int, int, int, timezone | None]


def parse_date(text: str) -> DateFields:
    fields = _date(_checked(text))
    if fields is None:
        raise _invalid(text)
    return fields


def parse_time(text: str) -> TimeFields:
    fields = _time(_checked(text).removeprefix("T"))
    if fields is None:
        raise _invalid(text)
    return fields


def parse_datetime(text: str) -> tuple[DateFields, TimeFields]:
    # Any one character may follow the date, so each length that a date can have is tried.
    for length in (10, 8, 7):
        day = _date(_checked(text)[:length]) if len(_checked(text)) >= length else None
        clock = day and (_time(text[length + 1 :]) if len(text) > length else (0, 0, 0, 0, None))
        if day and clock:
            return day, clock
    raise _invalid(text)


def week_date(year: int, week: int, day: int) -> DateFields:
    if not 1 <= year <= 9999:
        raise ValueError(f"Year is out of range: {year}")
    if week < 1 or _civil.iso_to_ordinal(year, week, 1) >= _civil.iso_to_ordinal(year + 1, 1, 1):
        raise ValueError(f"Invalid week: {week}")
    if not 1 <= day <= 7:
        raise ValueError(f"Invalid day: {day} (range is [1, 7])")
    return _civil.from_ordinal(_civil.iso_to_ordinal(year, week, day))


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError("fromisoformat: argument must be str")
    return text


def _invalid(text: str) -> ValueError:
    return ValueError(f"Invalid isoformat string: {text!r}")


def _shape(text: str) -> str:
    return "".join(["0" if "0" <= char <= "9" else char for char in text])


def _date(text: str) -> DateFields | None:
    shape = _shape(text)
    digits = text.replace("-", "")
    if shape in ("0000-00-00", "00000000"):
        return int(digits[:4]), int(digits[4:6]), int(digits[6:])
    if shape in ("0000-W00-0", "0000W000", "0000-W00", "0000W00"):
        return week_date(int(digits[:4]), int(digits[5:7]), int(digits[7:] or "1"))
    return None


def _time(text: str) -> TimeFields | None:
    for index, sign in enumerate(text):
        if sign in "Z+-":
            # CPython lets a space stand before the offset, unless it follows a short fraction.
            clock = text[:index]
            if clock.endswith(" ") and not 0 < len(clock.replace(",", ".").partition(".")[2]) < 7:
                clock = clock[:-1]
            fields = _clock(clock)
            offset = (0, 0, 0, 0) if text[index:] == "Z" else None if sign == "Z" else _clock(text[index + 1 :])
            if fields is None or offset is None:
                return None
            micros = (offset[0] * 3600 + offset[1] * 60 + offset[2]) * SECOND + offset[3]
            return (*fields, timezone(from_micros(-micros if sign == "-" else micros)))
    fields = _clock(text)
    return None if fields is None else (*fields, None)


def _clock(text: str) -> tuple[int, int, int, int] | None:
    whole, dot, fraction = text.replace(",", ".").partition(".")
    if _shape(whole) not in ("00:00:00", "00:00", "00", "000000", "0000"):
        return None
    if dot and not (fraction.isascii() and fraction.isdecimal()):
        return None
    digits = whole.replace(":", "").ljust(6, "0")
    return int(digits[:2]), int(digits[2:4]), int(digits[4:]), int(fraction[:6].ljust(6, "0"))
