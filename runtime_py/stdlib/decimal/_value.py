"""The half of Decimal that does no arithmetic: construction, conversion and comparison."""

from typing import Any, NamedTuple, Self

from ._context import Context, getcontext
from ._formatting import format_number, to_text
from ._number import (
    INFINITY,
    NAN,
    ROUND_CEILING,
    ROUND_DOWN,
    ROUND_FLOOR,
    Number,
    compare,
    from_float,
    from_int,
    from_text,
    power_of_ten,
)
from ._signals import ConversionSyntax, FloatOperation


class DecimalTuple(NamedTuple):
    sign: int
    digits: tuple[int, ...]
    exponent: int | str


class Value:
    _number: Number

    def __new__(cls, value: object = "0", context: Context | None = None) -> Self:
        self = object.__new__(cls)
        if isinstance(value, Number):
            self._number = value
        elif isinstance(value, str):
            number = from_text(value.strip().replace("_", ""))
            self._number = number or (context or getcontext())._invalid(ConversionSyntax)
        elif isinstance(value, int):
            self._number = from_int(value)
        elif isinstance(value, Value):
            self._number = value._number
        elif isinstance(value, float):
            (context or getcontext())._signal(FloatOperation)
            self._number = from_float(value)
        elif isinstance(value, (tuple, list)):
            self._number = _from_parts(value)
        else:
            raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")
        return self

    @classmethod
    def from_float(cls, f: float, /) -> Self:
        if not isinstance(f, (int, float)):
            raise TypeError("argument must be int or float")
        return cls(f if isinstance(f, int) else from_float(f))

    @property
    def real(self) -> Self:
        return self

    @property
    def imag(self) -> Self:
        return type(self)(0)

    def conjugate(self) -> Self:
        return self

    def as_tuple(self) -> DecimalTuple:
        number = self._number
        digits = () if number.special == NAN else tuple([int(digit) for digit in str(number.coefficient)])
        return DecimalTuple(
            int(number.negative), digits, {NAN: "n", INFINITY: "F"}.get(number.special, number.exponent)
        )

    def as_integer_ratio(self) -> tuple[int, int]:
        number = self._finite("integer ratio")
        exponent = min(0, number.exponent)
        numerator, denominator = number.scaled(exponent), power_of_ten(-exponent)
        for factor in (2, 5):
            while denominator % factor == 0 and numerator % factor == 0:
                numerator //= factor
                denominator //= factor
        return numerator, denominator

    def adjusted(self) -> int:
        return self._number.adjusted()

    def is_finite(self) -> bool:
        return not self._number.special

    def is_infinite(self) -> bool:
        return self._number.special == INFINITY

    def is_nan(self) -> bool:
        return self._number.special == NAN

    def is_qnan(self) -> bool:
        return self.is_nan()

    def is_snan(self) -> bool:
        return False

    def is_normal(self, context: Context | None = None) -> bool:
        return self._number.coefficient != 0 and self.adjusted() >= (context or getcontext()).Emin

    def is_signed(self) -> bool:
        return self._number.negative

    def is_zero(self) -> bool:
        return self._number.is_zero()

    def to_eng_string(self, context: Context | None = None) -> str:
        return to_text(self._number, (context or getcontext()).capitals, True)

    def __str__(self) -> str:
        return to_text(self._number, getcontext().capitals)

    def __repr__(self) -> str:
        return f"Decimal('{Value.__str__(self)}')"

    def __format__(self, spec: str) -> str:
        return format_number(self._number, spec, getcontext())

    def __bool__(self) -> bool:
        return not self._number.is_zero()

    def __float__(self) -> float:
        return float(to_text(self._number, 0))

    def __int__(self) -> int:
        return self._to_int(ROUND_DOWN)

    def __trunc__(self) -> int:
        return self._to_int(ROUND_DOWN)

    def __floor__(self) -> int:
        return self._to_int(ROUND_FLOOR)

    def __ceil__(self) -> int:
        return self._to_int(ROUND_CEILING)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __hash__(self) -> int:
        # Equal numbers of every type must hash alike.
        return hash(int(self) if self.is_finite() and self._number.is_whole() else float(self))

    def __eq__(self, other: object) -> bool:
        pair = self._comparable(other)
        if pair is None:
            return NotImplemented
        return pair[0].special != NAN and pair[1].special != NAN and compare(*pair) == 0

    def __lt__(self, other: object) -> Any:
        return self._ordered(other, -1, -1)

    def __le__(self, other: object) -> Any:
        return self._ordered(other, -1, 0)

    def __gt__(self, other: object) -> Any:
        return self._ordered(other, 1, 1)

    def __ge__(self, other: object) -> Any:
        return self._ordered(other, 0, 1)

    def _ordered(self, other: object, least: int, greatest: int) -> Any:
        """Whether the sign of `self - other` is within the two bounds."""
        pair = self._comparable(other)
        if pair is None:
            return NotImplemented
        if isinstance(other, float):
            getcontext()._signal(FloatOperation)
        if NAN in (pair[0].special, pair[1].special):
            getcontext()._invalid()
            return False
        difference = compare(*pair)
        return least <= (difference > 0) - (difference < 0) <= greatest

    def _comparable(self, other: Any) -> tuple[Number, Number] | None:
        number = self._number
        if isinstance(other, Value):
            return number, other._number
        if isinstance(other, int):
            return number, from_int(other)
        if isinstance(other, float):
            getcontext().flags[FloatOperation] = True
            return number, from_float(other)
        if hasattr(other, "denominator"):
            scaled = Number(number.negative, number.coefficient * other.denominator, number.exponent, number.special)
            return scaled, from_int(other.numerator)
        return None

    def _to_int(self, rounding: str) -> int:
        return self._finite("integer").rescaled(0, rounding).scaled(0)

    def _finite(self, target: str) -> Number:
        special = self._number.special
        if special:
            raise (ValueError if special == NAN else OverflowError)(f"cannot convert {special} to {target}")
        return self._number


def _from_parts(parts: Any) -> Number:
    if len(parts) != 3:
        raise ValueError("argument must be a sequence of length 3")
    sign, digits, exponent = parts
    if sign not in (0, 1):
        raise ValueError("sign must be an integer with the value 0 or 1")
    if not all(isinstance(digit, int) and 0 <= digit <= 9 for digit in digits):
        raise ValueError("coefficient must be a tuple of digits")
    text = "".join([str(digit) for digit in digits])
    special = {"F": "inf", "n": "nan" + text, "N": "snan"}.get(exponent)
    number = from_text("-" * sign + (special or f"0{text}e{exponent}"))
    if number is None:
        raise ValueError("exponent must be an integer")
    return number
