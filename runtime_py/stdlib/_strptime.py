"""strptime in the C locale."""

from runtime_py.gas import zones
from runtime_py.native import host, kernel
from runtime_py.stdlib import _civil

# The fewest and most digits of each numeric directive, and its least and greatest value.
_NUMBERS = {
    "d": (1, 2, 1, 31),
    "f": (1, 6, 0, 999999),
    "G": (4, 4, 0, 9999),
    "H": (1, 2, 0, 23),
    "I": (1, 2, 1, 12),
    "j": (1, 3, 1, 366),
    "m": (1, 2, 1, 12),
    "M": (1, 2, 0, 59),
    "S": (1, 2, 0, 61),
    "u": (1, 1, 1, 7),
    "U": (1, 2, 0, 53),
    "V": (1, 2, 0, 53),
    "w": (1, 1, 0, 6),
    "W": (1, 2, 0, 53),
    "y": (2, 2, 0, 99),
    "Y": (4, 4, 0, 9999),
}
_SHORTHANDS = {"c": "%a %b %d %H:%M:%S %Y", "x": "%m/%d/%y", "X": "%H:%M:%S"}


class Parsed:
    """What a text says, with 1900-01-01 00:00 for the parts that it leaves out."""

    def __init__(self, text: str, pattern: str) -> None:
        self.year: int | None = None
        self.month = self.day = 1
        self.hour = self.minute = self.second = self.microsecond = 0
        self.weekday: int | None = None
        self.offset_micros: int | None = None
        self.zone_name: str | None = None
        found = _read(text, pattern)
        for code, value in found.items():
            self._take(code, value, found.get("p", "").lower() == "pm")
        year = self.year if self.year is not None else 1904 if (self.month, self.day) == (2, 29) else 1900
        ordinal = self._ordinal(year, found)
        leap_day_alone = self.year is None and year == 1904
        stated_year = int(found["G"]) if self.year is None and "G" in found else year
        year, self.month, self.day = _civil.from_ordinal(ordinal)
        if not 1 <= year <= 9999:
            raise ValueError(f"year {year} is out of range")
        self.fields = (
            1900 if leap_day_alone else year,
            self.month,
            self.day,
            self.hour,
            self.minute,
            self.second,
            (ordinal + 6) % 7 if self.weekday is None else self.weekday,
            ordinal - _civil.to_ordinal(min(year, stated_year), 1, 0),
        )

    def _take(self, code: str, value: str, afternoon: bool) -> None:
        if code == "Y":
            self.year = int(value)
        elif code == "y":
            self.year = int(value) + (2000 if int(value) < 69 else 1900)
        elif code in "mbB":
            self.month = int(value) if code == "m" else _names(code).index(value.lower()) + 1
        elif code == "d":
            self.day = int(value)
        elif code in "HI":
            self.hour = int(value) if code == "H" else int(value) % 12 + 12 * afternoon
        elif code == "M":
            self.minute = int(value)
        elif code == "S":
            self.second = int(value)
        elif code == "f":
            self.microsecond = int(value.ljust(6, "0"))
        elif code in "aAwu":
            self.weekday = (int(value) + 6) % 7 if code in "wu" else _names(code).index(value.lower())
        elif code == "z":
            self.offset_micros = _offset_micros(value)
        elif code == "Z":
            self.zone_name = value

    def _ordinal(self, year: int, found: dict[str, str]) -> int:
        if "G" in found and self.year is None:
            if "V" not in found or self.weekday is None or "j" in found:
                raise ValueError("ISO year directive '%G' must be used with '%V' and a weekday directive")
            return _civil.iso_to_ordinal(int(found["G"]), int(found["V"]), self.weekday + 1)
        if "V" in found and "U" not in found and "W" not in found:
            raise ValueError("ISO week directive '%V' must be used with '%G' and a weekday directive")
        if "j" in found:
            return _civil.to_ordinal(year, 1, int(found["j"]))
        weeks = [code for code in found if code in "UW"]
        if weeks and self.weekday is not None:
            shift = int(weeks[-1] == "U")
            week = int(found[weeks[-1]])
            first = _civil.to_ordinal(year, 1, 1)
            into_week = (first + 6 + shift) % 7
            start = first - into_week if week == 0 else first + (7 - into_week) % 7 + 7 * (week - 1)
            return start + (self.weekday + shift) % 7
        if self.day > _civil.days_in_month(year, self.month):
            raise ValueError("day is out of range for month")
        return _civil.to_ordinal(year, self.month, self.day)


def _read(text: str, pattern: str) -> dict[str, str]:
    if not isinstance(text, str) or not isinstance(pattern, str):
        raise TypeError(f"strptime() argument 1 must be str, not {type(text).__name__}")
    if not text.isascii() and any(char.isdecimal() and not char.isascii() for char in text):
        kernel.unsupported("strptime of digits outside ASCII")
    tokens = _tokens(pattern)
    pieces = _match(text, tokens, 0)
    if pieces is None:
        raise ValueError(f"time data {text!r} does not match format {pattern!r}")
    rest = text[len("".join(pieces)) :]
    if rest:
        raise ValueError(f"unconverted data remains: {rest}")
    return {token[1]: pieces[index] for index, token in enumerate(tokens) if len(token) == 2}


def _tokens(pattern: str) -> list[str]:
    """Directives such as "%d", single characters, and " " for each run of white space."""
    tokens: list[str] = []
    chars = iter(pattern)
    for char in chars:
        if char != "%":
            if not char.isspace():
                tokens.append(char)
            elif tokens[-1:] != [" "]:
                tokens.append(" ")
            continue
        code = next(chars, "")
        if not code:
            raise ValueError(f"stray % in format '{pattern}'")
        if code in _SHORTHANDS:
            tokens += _tokens(_SHORTHANDS[code])
        elif code == "%":
            tokens.append(code)
        elif code not in _NUMBERS and code not in "aAbBpzZ":
            raise ValueError(f"'{code}' is a bad directive in format '{pattern}'")
        elif "%" + code in tokens:
            kernel.unsupported(f"%{code} twice in a strptime format")
        else:
            tokens.append("%" + code)
    return tokens


def _match(text: str, tokens: list[str], index: int) -> list[str] | None:
    """The piece of text for each token. Longer pieces are tried first, and text may be left over."""
    if index == len(tokens):
        return []
    for piece in _candidates(text, tokens[index]):
        rest = _match(text[len(piece) :], tokens, index + 1)
        if rest is not None:
            return [piece, *rest]
    return None


def _candidates(text: str, token: str) -> list[str]:
    if token == " ":
        spaces = len(text) - len(text.lstrip())
        return [text[:spaces]] if spaces else []
    code = token[1:]
    if code in _NUMBERS:
        fewest, most, least, greatest = _NUMBERS[code]
        if code == "d" and text[:1] == " " and "1" <= text[1:2] <= "9":
            return [text[:2]]
        pieces = [text[:size] for size in range(min(most, len(text)), fewest - 1, -1)]
        return [piece for piece in pieces if piece.isdecimal() and least <= int(piece) <= greatest]
    if code == "z":
        return [text[:size] for size in range(min(16, len(text)), 0, -1) if _is_offset(text[:size])]
    names = _names(code) if code else [token.lower()]
    return [text[: len(name)] for name in names if text[: len(name)].lower() == name]


def _names(code: str) -> list[str]:
    if code == "p":
        return ["am", "pm"]
    if code == "Z":
        now = host.now_ms() // 1000
        return ["utc", "gmt"] + [zones.name_at(None, now + days * 86400).lower() for days in (0, 120, 240)]
    names = _civil.DAY_NAMES if code in "aA" else _civil.MONTH_NAMES
    return [name.lower()[: 3 if code.islower() else 9] for name in names]


def _is_offset(text: str) -> bool:
    shape = "".join(["0" if char.isdecimal() else char for char in text[1:]])
    whole, dot, fraction = shape.partition(".")
    digits = text[1:].replace(":", "")
    return text == "Z" or (
        text[0] in "+-"
        and whole in ("0000", "00:00", "000000", "00:00:00")
        and digits[2] < "6"
        and digits[4:5] < "6"
        and (not dot or (len(whole) > 5 and fraction.isdecimal() and len(fraction) <= 6))
    )


def _offset_micros(text: str) -> int:
    digits = text[1:].replace(":", "").replace(".", "").ljust(12, "0")
    micros = (int(digits[:2]) * 3600 + int(digits[2:4]) * 60) * 1000000 + int(digits[4:])
    return -micros if text[0] == "-" else micros
