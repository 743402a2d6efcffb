"""What a cell makes of text. A script's strings get the same treatment as a person's typing."""

import math
import re
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import ROUND_DOWN, Context
from functools import cache

from .locales import Locale


@dataclass(frozen=True)
class Formula:
    text: str


# A date is wall-clock time with no zone, as in Sheets. An empty cell is "".
Cell = str | int | float | bool | datetime | Formula

DAY_ZERO = datetime(1899, 12, 30)
_FIFTEEN_DIGITS = Context(prec=15, rounding=ROUND_DOWN, traps=[])
_LONGEST_PARSED = 400
_TIME = re.compile(r"(?:^|[ T])(\d{1,4}):(\d\d?)(?::(\d\d?(?:\.\d+)?))?(?: ?([ap])m)?$", re.ASCII | re.IGNORECASE)
_NUMERIC_DATE = re.compile(r"(\d{1,4})([-/.])(\d\d?)(?:\2(\d{1,4}))?", re.ASCII)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED_DATE = re.compile(
    rf"(?:(\d\d?)[- ])?({'|'.join(_MONTHS)})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
    r"(?:[- ]?(\d\d?)(?!\d))?(?:,?[- ](\d{4}))?",
    re.ASCII | re.IGNORECASE,
)


def parse_typed(text: str, locale: Locale, this_year: int, *, plain_text: bool = False) -> Cell:
    """`plain_text` is the format `@`, which stops everything but the apostrophe and the formula."""
    first = text[:1]
    if first == "'":
        return text[1:]
    if first == "=" and len(text) > 1:
        return Formula(text)
    if plain_text or first == "~":
        return text
    if len(text) <= _LONGEST_PARSED:
        bare = text.strip(" ")
        if bare.upper() in ("FALSE", "TRUE", *locale.booleans):
            return bare.upper() in ("TRUE", locale.booleans[1])
        if (number := _number(bare, locale)) is not None:
            return number
        if (moment := _moment(bare, locale, this_year)) is not None:
            return moment
    return Formula("=" + text) if first in ("+", "-") and len(text) > 1 else text


def whole_if_possible(number: float) -> int | float:
    return int(number) if abs(number) < 2**53 and number == int(number) else float(number)


@cache
def _number_pattern(locale: Locale) -> re.Pattern[str]:
    # A space joins any digits, so "22 34" is a number where spaces group thousands.
    groups = r"(?: \d+)*" if locale.group == " " else rf"(?:{re.escape(locale.group)}\d{{3,}})*"
    point = re.escape(locale.decimal)
    digits = rf"(?:\d+{groups}(?:{point}\d*)?|{point}\d+)(?:[eE][-+]?\d{{1,3}})?"
    return re.compile(rf"([-+]?)[$€£¥₽]?({digits}) ?(%|[€₽])?", re.ASCII)


def _number(text: str, locale: Locale) -> int | float | None:
    if text[:1] + text[-1:] == "()":
        text = "-" + text[1:-1]
    found = _number_pattern(locale).fullmatch(text)
    if found is None:
        return None
    exact = _FIFTEEN_DIGITS.create_decimal(found[1] + found[2].replace(locale.group, "").replace(locale.decimal, "."))
    number = float(exact / 100 if found[3] == "%" else exact)
    return whole_if_possible(number) if math.isfinite(number) else None


def _moment(text: str, locale: Locale, this_year: int) -> datetime | None:
    time = _TIME.search(text)
    day_text = text[: time.start()] if time else text
    try:
        day = DAY_ZERO if time and not day_text else _day(day_text, locale, this_year)
        if day is None or time is None:
            return day
        hours = int(time[1]) % 12 + 12 * (time[4] in "pP") if time[4] else int(time[1])
        return day + timedelta(hours=hours, minutes=int(time[2]), seconds=float(time[3] or 0))
    except (ValueError, OverflowError):
        return None


def _day(text: str, locale: Locale, this_year: int) -> datetime | None:
    if (named := _NAMED_DATE.fullmatch(text)) and named[0].lower().strip("abcdefghijklmnopqrstuvwxyz"):
        return datetime(int(named[4] or this_year), _MONTHS.index(named[2].lower()) + 1, int(named[1] or named[3] or 1))
    found = _NUMERIC_DATE.fullmatch(text)
    if found is None or (found[2] == "." and locale.decimal == "."):
        return None
    first, second, third = int(found[1]), int(found[3]), found[4]
    if len(found[1]) == 4:
        return datetime(first, second, int(third or 1))
    if third and locale.date_order == "ymd":
        return datetime(_full_year(first), second, int(third))
    month, day = (second, first) if locale.date_order == "dmy" else (first, second)
    return datetime(_full_year(int(third)) if third else this_year, month, day)


def _full_year(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < 30 else 1900)
