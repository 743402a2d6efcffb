"""Decimals as text."""

from runtime_py.native import kernel

from ._context import Context
from ._number import Number


def to_text(number: Number, capitals: int, engineering: bool = False) -> str:
    sign = "-" if number.negative else ""
    if number.special:
        return sign + number.special
    power = 0 if _is_plain(number) else number.adjusted()
    if engineering:
        power += -(power % 3) if number.coefficient else -power % 3
    return sign + _positional(number, power) + (f"{'E' if capitals else 'e'}{power:+}" if power else "")


def format_number(number: Number, spec: str, context: Context) -> str:
    fill, align = " ", ""
    if spec[1:2] in ("<", ">", "=", "^"):
        fill, align, spec = spec[0], spec[1], spec[2:]
    elif spec[:1] in ("<", ">", "=", "^"):
        align, spec = spec[0], spec[1:]
    sign, spec = _take(spec, "+- ")
    no_negative_zero, spec = _take(spec, "z")
    zero_padded, spec = _take(spec, "0")
    width, spec = _take_digits(spec)
    grouped, spec = _take(spec, ",")
    dot, spec = _take(spec, ".")
    precision, spec = _take_digits(spec)
    kind, spec = _take(spec, "eEfFgG%n")
    if spec or (dot and not precision) or (zero_padded and align) or width.startswith("0"):
        raise ValueError("invalid format string")
    if kind == "n":
        kernel.unsupported("the format type 'n' for a Decimal")

    kind = kind or ("G" if context.capitals else "g")
    body = number.special
    if not body:
        number, body = _body(number, kind, int(precision) if dot else None, context.rounding)
    negative = number.negative and not (no_negative_zero and number.is_zero())
    sign = "-" if negative else sign.replace("-", "")
    whole, tail = _take_digits(body + ("%" if kind == "%" else ""))
    size = int(width or 0)
    if whole:
        whole = _grouped(whole, grouped, size - len(sign + tail) if zero_padded else 0)
    padding = max(0, size - len(sign + whole + tail))
    if align == "=":
        return sign + fill * padding + whole + tail
    before = 0 if align == "<" else padding // 2 if align == "^" else padding
    return fill * before + sign + whole + tail + fill * (padding - before)


def _body(number: Number, kind: str, precision: int | None, rounding: str) -> tuple[Number, str]:
    """The number as it is rounded for showing, and its text with no sign."""
    if kind in "fF%":
        number = Number(number.negative, number.coefficient, number.exponent + (2 if kind == "%" else 0))
        number = number.rescaled(min(0, number.exponent) if precision is None else -precision, rounding)
        return number, _positional(number, 0)
    if precision is not None and kind in "gG":
        number = number.shortened(max(1, precision), rounding)
    if kind in "gG" and _is_plain(number):
        return number, _positional(number, 0)
    power = number.adjusted()
    if precision is not None and kind in "eE":
        if number.coefficient:
            number = number.shortened(precision + 1, rounding)
            power = number.adjusted()
            number = number.rescaled(power - precision, rounding)
        else:
            power += precision
    return number, f"{_positional(number, power)}{'e' if kind.islower() else 'E'}{power:+}"


def _is_plain(number: Number) -> bool:
    return number.exponent <= 0 and number.adjusted() >= -6


def _positional(number: Number, power: int) -> str:
    """The digits of `number / 10**power`, with a point if there is a fraction."""
    places = power - number.exponent
    if places <= 0:
        return str(number.coefficient) + "0" * -places
    digits = str(number.coefficient).rjust(places + 1, "0")
    return digits[:-places] + "." + digits[-places:]


def _grouped(digits: str, separator: str, width: int) -> str:
    """Padded with zeros to `width`, separators included."""
    if not separator:
        return digits.rjust(width, "0")
    digits = digits.rjust(width - (width - 1) // 4, "0")
    return separator.join([digits[max(0, end - 3) : end] for end in range(len(digits), 0, -3)][::-1])


def _take(spec: str, choices: str) -> tuple[str, str]:
    return (spec[0], spec[1:]) if spec and spec[0] in choices else ("", spec)


def _take_digits(text: str) -> tuple[str, str]:
    rest = text.lstrip("0123456789")
    return text[: len(text) - len(rest)], rest
