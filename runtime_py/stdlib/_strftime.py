"""strftime as the GNU C library has it, in the C locale."""

from collections.abc import Callable

from runtime_py.gas import zones
from runtime_py.native import kernel
from runtime_py.stdlib._civil import DAY_NAMES, MONTH_NAMES, from_seconds, iso_week, with_day_numbers

_SHORTHANDS = {
    "c": "%a %b %e %H:%M:%S %Y",
    "D": "%m/%d/%y",
    "F": "%Y-%m-%d",
    "r": "%I:%M:%S %p",
    "R": "%H:%M",
    "T": "%H:%M:%S",
    "x": "%m/%d/%y",
    "X": "%H:%M:%S",
}


def format_fields(pattern: str, fields: tuple[int, ...], own_field: Callable[[str], str]) -> str:
    """Format the fields of a struct_time. `own_field` supplies %f, %z and %Z."""
    if not isinstance(pattern, str):
        raise TypeError(f"strftime() argument 1 must be str, not {type(pattern).__name__}")
    result = ""
    while True:
        literal, percent, pattern = pattern.partition("%")
        result += literal
        if not pattern:
            return result + percent
        flag = pattern[0] if pattern[0] in "-_0^" and len(pattern) > 1 else ""
        code = pattern[len(flag)]
        pattern = pattern[len(flag) + 1 :]
        if code in _SHORTHANDS:
            value: int | str = format_fields(_SHORTHANDS[code], fields, own_field)
        elif code in "fzZ" and not flag:
            value = own_field(code)
        else:
            value = _field(code, fields)
        if isinstance(value, str):
            result += value.upper() if flag == "^" and code != "P" else value
        else:
            width = 1 if flag == "-" or code in "YGCuw" else 3 if code == "j" else 2
            result += str(value).rjust(width, " " if flag == "_" or (code in "ekl" and flag != "0") else "0")


def _field(code: str, fields: tuple[int, ...]) -> int | str:
    position = "YmdHMS".find(code)
    if position >= 0:
        return fields[position]
    year, month, day, hour, _, _, weekday, day_of_year = fields
    if code in "aA":
        return DAY_NAMES[weekday][: 3 if code == "a" else 9]
    if code in "bhB":
        return MONTH_NAMES[month - 1][: 9 if code == "B" else 3]
    if code in "GgV":
        year, week = iso_week(year, weekday, day_of_year)
        return week if code == "V" else year if code == "G" else year % 100
    others: dict[str, int | str] = {
        "y": year % 100,
        "C": year // 100,
        "e": day,
        "j": day_of_year,
        "k": hour,
        "I": (hour + 11) % 12 + 1,
        "l": (hour + 11) % 12 + 1,
        "p": "AM" if hour < 12 else "PM",
        "P": "am" if hour < 12 else "pm",
        "u": weekday + 1,
        "w": (weekday + 1) % 7,
        "U": (day_of_year + 6 - (weekday + 1) % 7) // 7,
        "W": (day_of_year + 6 - weekday) // 7,
        "n": "\n",
        "t": "\t",
        "%": "%",
    }
    if code not in others:
        kernel.unsupported(f"the strftime directive %{code}")
    return others[code]


def format_offset(micros: int, separator: str) -> str:
    """An offset from UTC, with seconds and microseconds only if it has them."""
    seconds, fraction = divmod(abs(micros), 1000000)
    text = f"{'-' if micros < 0 else '+'}{seconds // 3600:02}{separator}{seconds // 60 % 60:02}"
    if seconds % 60 or fraction:
        text += f"{separator}{seconds % 60:02}"
    return f"{text}.{fraction:06}" if fraction else text


def format_local(pattern: str, instant: int) -> str:
    """An instant in the local zone, without the service calls that `time.localtime` makes."""
    offset = zones.offset_at(None, instant)

    def zone_field(code: str) -> str:
        return (
            "%f"
            if code == "f"
            else format_offset(offset * 1000000, "")
            if code == "z"
            else zones.name_at(None, instant)
        )

    return format_fields(pattern, with_day_numbers(*from_seconds(instant + offset)), zone_field)
