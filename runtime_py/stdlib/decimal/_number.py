"""The value inside a Decimal, and what can be done with it exactly."""

from runtime_py.native import kernel

ROUND_CEILING = "ROUND_CEILING"
ROUND_DOWN = "ROUND_DOWN"
ROUND_FLOOR = "ROUND_FLOOR"
ROUND_HALF_DOWN = "ROUND_HALF_DOWN"
ROUND_HALF_EVEN = "ROUND_HALF_EVEN"
ROUND_HALF_UP = "ROUND_HALF_UP"
ROUND_UP = "ROUND_UP"
ROUND_05UP = "ROUND_05UP"

INFINITY = "Infinity"
NAN = "NaN"

# Arithmetic is on whole numbers of this many digits at most.
MOST_DIGITS = 4000


class Number:
    """`coefficient * 10**exponent`, unless `special` is INFINITY or NAN."""

    def __init__(self, negative: bool, coefficient: int, exponent: int, special: str = "") -> None:
        self.negative = negative
        self.coefficient = coefficient
        self.exponent = exponent
        self.special = special

    def is_zero(self) -> bool:
        return self.coefficient == 0 and not self.special

    def digits(self) -> int:
        return len(str(self.coefficient))

    def adjusted(self) -> int:
        """The power of ten of the first digit."""
        return self.exponent + self.digits() - 1

    def with_sign(self, negative: bool) -> "Number":
        return Number(negative, self.coefficient, self.exponent, self.special)

    def scaled(self, exponent: int) -> int:
        """The signed value in units of `10**exponent`, which is no more than its own unit."""
        value = self.coefficient and self.coefficient * power_of_ten(self.exponent - exponent)
        return -value if self.negative else value

    def rescaled(self, exponent: int, rounding: str) -> "Number":
        if exponent <= self.exponent:
            return Number(self.negative, abs(self.scaled(exponent)), exponent)
        unit = power_of_ten(min(exponent - self.exponent, self.digits() + 1))
        kept, dropped = divmod(self.coefficient, unit)
        if dropped and _rounds_away(rounding, self.negative, kept, 2 * dropped - unit):
            kept += 1
        return Number(self.negative, kept, exponent)

    def shortened(self, digits: int, rounding: str) -> "Number":
        """Rounded to that many significant digits, if it has more."""
        excess = self.digits() - digits
        if excess <= 0:
            return self
        # Rounding 999 up makes one digit too many again.
        return self.rescaled(self.exponent + excess, rounding).shortened(digits, rounding)

    def stripped(self, limit: int) -> "Number":
        """Without trailing zeros, as far as the exponent `limit`."""
        if not self.coefficient:
            return Number(self.negative, 0, limit)
        text = str(self.coefficient)
        zeros = max(0, min(len(text) - len(text.rstrip("0")), limit - self.exponent))
        return Number(self.negative, self.coefficient // 10**zeros, self.exponent + zeros)

    def is_whole(self) -> bool:
        return self.stripped(0).exponent >= 0


def power_of_ten(exponent: int) -> int:
    if exponent > MOST_DIGITS:
        kernel.unsupported(f"decimal arithmetic on more than {MOST_DIGITS} digits")
    power: int = 10**exponent
    return power


def from_int(value: int, exponent: int = 0) -> Number:
    return Number(value < 0, abs(value), exponent)


def from_float(value: float) -> Number:
    text = repr(value)
    if text.endswith(("inf", "nan")):
        return Number(text[0] == "-", 0, 0, INFINITY if text.endswith("inf") else NAN)
    numerator, denominator = abs(value).as_integer_ratio()
    halvings = denominator.bit_length() - 1
    return Number(text[0] == "-", numerator * 5**halvings, -halvings)


def from_text(text: str) -> Number | None:
    negative = text.startswith("-")
    body = (text[1:] if negative else text.removeprefix("+")).lower()
    if body in ("inf", "infinity", "nan"):
        return Number(negative, 0, 0, NAN if body == "nan" else INFINITY)
    if body.rstrip("0123456789") in ("nan", "snan"):
        kernel.unsupported("a signalling NaN, or a NaN with a payload")
    mantissa, marker, power = body.partition("e")
    whole, _, fraction = mantissa.partition(".")
    if not (whole + fraction).isdecimal():
        return None
    if marker and not (power[1:] if power.startswith(("+", "-")) else power).isdecimal():
        return None
    return Number(negative, int(whole + fraction), (int(power) if marker else 0) - len(fraction))


def compare(a: Number, b: Number) -> int:
    """A number with the sign of `a - b`. Neither is a NaN."""
    sign_a = 0 if a.is_zero() else -1 if a.negative else 1
    sign_b = 0 if b.is_zero() else -1 if b.negative else 1
    if sign_a != sign_b or not sign_a:
        return sign_a - sign_b
    if a.special or b.special:
        return sign_a * (len(a.special) - len(b.special))
    if a.exponent != b.exponent and a.adjusted() != b.adjusted():
        return sign_a * (a.adjusted() - b.adjusted())
    exponent = min(a.exponent, b.exponent)
    return a.scaled(exponent) - b.scaled(exponent)


def checked_rounding(rounding: object) -> str:
    modes = ("CEILING", "FLOOR", "UP", "DOWN", "HALF_UP", "HALF_DOWN", "HALF_EVEN", "05UP")
    if isinstance(rounding, str) and rounding.startswith("ROUND_") and rounding[6:] in modes:
        return rounding
    raise TypeError(f"valid values for rounding are: ROUND_{', ROUND_'.join(modes)}")


def _rounds_away(rounding: str, negative: bool, kept: int, past_half: int) -> bool:
    if rounding == ROUND_HALF_EVEN:
        return past_half > 0 or (past_half == 0 and kept % 2 == 1)
    if rounding in (ROUND_HALF_UP, ROUND_HALF_DOWN):
        return past_half > 0 or (past_half == 0 and rounding == ROUND_HALF_UP)
    if rounding == ROUND_05UP:
        return kept % 5 == 0
    return rounding == ROUND_UP or rounding == (ROUND_FLOOR if negative else ROUND_CEILING)
