"""Rational numbers."""

import math
from collections.abc import Callable
from typing import Any, Self


class Fraction:
    _top: int
    _bottom: int

    def __new__(cls, numerator: Any = 0, denominator: Any = None) -> Self:
        if denominator is not None:
            if not isinstance(numerator, (int, Fraction)) or not isinstance(denominator, (int, Fraction)):
                raise TypeError("both arguments should be Rational instances")
            (a, b), (c, d) = numerator.as_integer_ratio(), denominator.as_integer_ratio()
            top, bottom = a * d, b * c
        elif isinstance(numerator, str):
            top, bottom = _parse(numerator)
        elif hasattr(numerator, "as_integer_ratio"):
            top, bottom = numerator.as_integer_ratio()
        else:
            raise TypeError("argument should be a string or a Rational instance")
        if bottom == 0:
            raise ZeroDivisionError(f"Fraction({top}, 0)")
        divisor = math.gcd(top, bottom) * (-1 if bottom < 0 else 1)
        self = object.__new__(cls)
        self._top = top // divisor
        self._bottom = bottom // divisor
        return self

    @classmethod
    def from_float(cls, f: float) -> Self:
        return cls(*f.as_integer_ratio())

    @classmethod
    def from_decimal(cls, dec: Any) -> Self:
        return cls(*dec.as_integer_ratio())

    @property
    def numerator(self) -> int:
        return self._top

    @property
    def denominator(self) -> int:
        return self._bottom

    @property
    def real(self) -> Self:
        return self

    @property
    def imag(self) -> int:
        return 0

    def conjugate(self) -> Self:
        return self

    def as_integer_ratio(self) -> tuple[int, int]:
        return self._top, self._bottom

    def limit_denominator(self, max_denominator: int = 1000000) -> "Fraction":
        if max_denominator < 1:
            raise ValueError("max_denominator should be at least 1")
        if self._bottom <= max_denominator:
            return Fraction(self)
        # The nearest is the last convergent of the continued fraction that fits, or a step towards the next.
        older, newer = (0, 1), (1, 0)
        top, bottom = self._top, self._bottom
        while older[1] + top // bottom * newer[1] <= max_denominator:
            term = top // bottom
            older, newer = newer, (older[0] + term * newer[0], older[1] + term * newer[1])
            top, bottom = bottom, top % bottom
        steps = (max_denominator - older[1]) // newer[1]
        candidates = (Fraction(*newer), Fraction(older[0] + steps * newer[0], older[1] + steps * newer[1]))
        return min(candidates, key=lambda candidate: abs(candidate - self))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._top}, {self._bottom})"

    def __str__(self) -> str:
        return str(self._top) if self._bottom == 1 else f"{self._top}/{self._bottom}"

    def __add__(self, other: Any) -> Any:
        return _operate(self, other, lambda a, b, c, d: Fraction(a * d + c * b, b * d), lambda x, y: x + y)

    def __radd__(self, other: Any) -> Any:
        return self.__add__(other)

    def __sub__(self, other: Any) -> Any:
        return _operate(self, other, lambda a, b, c, d: Fraction(a * d - c * b, b * d), lambda x, y: x - y)

    def __rsub__(self, other: Any) -> Any:
        return Fraction.__sub__(other, self)

    def __mul__(self, other: Any) -> Any:
        return _operate(self, other, lambda a, b, c, d: Fraction(a * c, b * d), lambda x, y: x * y)

    def __rmul__(self, other: Any) -> Any:
        return self.__mul__(other)

    def __truediv__(self, other: Any) -> Any:
        return _operate(self, other, lambda a, b, c, d: Fraction(a * d, b * c), lambda x, y: x / y)

    def __rtruediv__(self, other: Any) -> Any:
        return Fraction.__truediv__(other, self)

    def __floordiv__(self, other: Any) -> Any:
        return _operate(self, other, lambda a, b, c, d: a * d // (b * c), lambda x, y: x // y)

    def __rfloordiv__(self, other: Any) -> Any:
        return Fraction.__floordiv__(other, self)

    def __mod__(self, other: Any) -> Any:
        return _operate(self, other, lambda a, b, c, d: Fraction(a * d % (b * c), b * d), lambda x, y: x % y)

    def __rmod__(self, other: Any) -> Any:
        return Fraction.__mod__(other, self)

    def __divmod__(self, other: Any) -> Any:
        return (self // other, self % other) if isinstance(other, (int, float, Fraction)) else NotImplemented

    def __rdivmod__(self, other: Any) -> Any:
        return (other // self, other % self) if isinstance(other, (int, float)) else NotImplemented

    def __pow__(self, other: Any) -> Any:
        return _operate(self, other, _power, lambda x, y: x**y)

    def __rpow__(self, other: Any) -> Any:
        return other**self._top if self._bottom == 1 and self._top >= 0 else Fraction.__pow__(other, self)

    def __pos__(self) -> "Fraction":
        return Fraction(self)

    def __neg__(self) -> "Fraction":
        return Fraction(-self._top, self._bottom)

    def __abs__(self) -> "Fraction":
        return Fraction(abs(self._top), self._bottom)

    def __bool__(self) -> bool:
        return self._top != 0

    def __float__(self) -> float:
        return self._top / self._bottom

    def __int__(self) -> int:
        return self.__ceil__() if self._top < 0 else self.__floor__()

    def __trunc__(self) -> int:
        return int(self)

    def __floor__(self) -> int:
        return self._top // self._bottom

    def __ceil__(self) -> int:
        return -(-self._top // self._bottom)

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is not None:
            scale = Fraction(10) ** ndigits
            return round(self * scale) / scale
        whole, rest = divmod(2 * self._top + self._bottom, 2 * self._bottom)
        return whole if rest else whole - whole % 2

    def __hash__(self) -> int:
        # Equal numbers of every type must hash alike.
        return hash(self._top if self._bottom == 1 else float(self))

    def __eq__(self, other: object) -> Any:
        return self._compared(other, lambda x, y: x == y)

    def __lt__(self, other: object) -> Any:
        return self._compared(other, lambda x, y: x < y)

    def __le__(self, other: object) -> Any:
        return self._compared(other, lambda x, y: x <= y)

    def __gt__(self, other: object) -> Any:
        return self._compared(other, lambda x, y: x > y)

    def __ge__(self, other: object) -> Any:
        return self._compared(other, lambda x, y: x >= y)

    def _compared(self, other: object, test: Callable[[float, float], bool]) -> Any:
        if not isinstance(other, (int, float, Fraction)):
            return NotImplemented
        if isinstance(other, float) and not math.isfinite(other):
            return test(0, other)
        top, bottom = other.as_integer_ratio()
        return test(self._top * bottom, top * self._bottom)


def _operate(
    left: object, right: object, exact: Callable[[int, int, int, int], Any], inexact: Callable[[float, float], Any]
) -> Any:
    """`exact` takes a/b and c/d, and `inexact` takes over if either operand is a float."""
    if not isinstance(left, (int, float, Fraction)) or not isinstance(right, (int, float, Fraction)):
        return NotImplemented
    if isinstance(left, float) or isinstance(right, float):
        return inexact(float(left), float(right))
    return exact(*left.as_integer_ratio(), *right.as_integer_ratio())


def _power(a: int, b: int, c: int, d: int) -> Any:
    if d != 1:
        return (a / b) ** (c / d)
    return Fraction(a**c, b**c) if c >= 0 else Fraction(b**-c, a**-c)


def _parse(text: str) -> tuple[int, int]:
    body = text.strip().lower()
    sign = -1 if body.startswith("-") else 1
    mantissa, marker, power = _unsigned(body).partition("e")
    whole, dot, fraction = mantissa.partition(".")
    top, slash, bottom = whole.partition("/")
    if slash and not dot and not marker and _is_digits(top) and _is_digits(bottom):
        return sign * int(top), int(bottom)
    parts = [part for part in (whole, fraction) if part]
    if not parts or not all(_is_digits(part) for part in parts) or (marker and not _is_digits(_unsigned(power))):
        raise ValueError(f"Invalid literal for Fraction: {text!r}")
    exponent = int(power or 0) - len(fraction.replace("_", ""))
    return sign * int(whole + fraction) * 10 ** max(0, exponent), 10 ** max(0, -exponent)


def _unsigned(text: str) -> str:
    return text[1:] if text.startswith(("+", "-")) else text


def _is_digits(text: str) -> bool:
    return all(group.isdecimal() for group in text.split("_"))
