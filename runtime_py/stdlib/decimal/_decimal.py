from collections.abc import Callable
from typing import Any

from runtime_py.native import kernel

from . import _arithmetic, _powers
from ._context import Context, getcontext
from ._number import (
    NAN,
    ROUND_CEILING,
    ROUND_FLOOR,
    ROUND_HALF_EVEN,
    Number,
    checked_rounding,
    compare,
    from_int,
)
from ._value import Value

_Operation = Callable[[Number, Number, Context], Number]


class Decimal(Value):
    def __add__(self, other: "Decimal | int") -> "Decimal":
        return _operate(_arithmetic.add, self, other)

    def __radd__(self, other: int) -> "Decimal":
        return _operate(_arithmetic.add, other, self)

    def __sub__(self, other: "Decimal | int") -> "Decimal":
        return _operate(_arithmetic.subtract, self, other)

    def __rsub__(self, other: int) -> "Decimal":
        return _operate(_arithmetic.subtract, other, self)

    def __mul__(self, other: "Decimal | int") -> "Decimal":
        return _operate(_arithmetic.multiply, self, other)

    def __rmul__(self, other: int) -> "Decimal":
        return _operate(_arithmetic.multiply, other, self)

    def __truediv__(self, other: "Decimal | int") -> "Decimal":
        return _operate(_arithmetic.divide, self, other)

    def __rtruediv__(self, other: int) -> "Decimal":
        return _operate(_arithmetic.divide, other, self)

    def __floordiv__(self, other: "Decimal | int") -> "Decimal":
        return _operate(_arithmetic.floor_divide, self, other)

    def __rfloordiv__(self, other: int) -> "Decimal":
        return _operate(_arithmetic.floor_divide, other, self)

    def __mod__(self, other: "Decimal | int") -> "Decimal":
        return _operate(_arithmetic.remainder, self, other)

    def __rmod__(self, other: int) -> "Decimal":
        return _operate(_arithmetic.remainder, other, self)

    def __divmod__(self, other: "Decimal | int") -> "tuple[Decimal, Decimal]":
        if not isinstance(other, (Decimal, int)):
            return NotImplemented
        rest = self % other
        return self // other, rest

    def __rdivmod__(self, other: int) -> "tuple[Decimal, Decimal]":
        return Decimal(other).__divmod__(self) if isinstance(other, int) else NotImplemented

    def __pow__(self, other: "Decimal | int", modulo: None = None) -> "Decimal":
        if modulo is not None:
            kernel.unsupported("pow() of a Decimal with a modulus")
        return _operate(_powers.power, self, other)

    def __rpow__(self, other: int) -> "Decimal":
        return _operate(_powers.power, other, self)

    def __pos__(self) -> "Decimal":
        return self._signed(self._number.negative)

    def __neg__(self) -> "Decimal":
        return self._signed(not self._number.negative)

    def __abs__(self) -> "Decimal":
        return self._signed(False)

    def __round__(self, ndigits: int | None = None) -> Any:
        if ndigits is None:
            return self._to_int(ROUND_HALF_EVEN)
        if not isinstance(ndigits, int):
            raise TypeError("optional arg must be an integer")
        return self.quantize(Decimal(from_int(1, -ndigits)))

    def quantize(self, exp: "Decimal | int", rounding: str | None = None, context: Context | None = None) -> "Decimal":
        mode = _mode(rounding, context)
        return _operate(lambda a, unit, ctx: _arithmetic.quantize(a, unit, mode, ctx), self, _operand(exp), context)

    def normalize(self, context: Context | None = None) -> "Decimal":
        number = self._rounded_to(context or getcontext())._number
        return Decimal(number if number.special else number.stripped(number.adjusted() if number.coefficient else 0))

    def to_integral_value(self, rounding: str | None = None, context: Context | None = None) -> "Decimal":
        number = self._number
        return Decimal(number if number.exponent >= 0 else number.rescaled(0, _mode(rounding, context)))

    def to_integral(self, rounding: str | None = None, context: Context | None = None) -> "Decimal":
        return self.to_integral_value(rounding, context)

    def to_integral_exact(self, rounding: str | None = None, context: Context | None = None) -> "Decimal":
        result = self.to_integral_value(rounding, context)
        if self._number.coefficient and self._number.exponent < 0:
            (context or getcontext())._report_rounding(self._number, result._number)
        return result

    def scaleb(self, other: "Decimal | int", context: Context | None = None) -> "Decimal":
        def scale(a: Number, by: Number, context: Context) -> Number:
            if by.special or by.exponent:
                return context._invalid()
            return a if a.special else context._fit(Number(a.negative, a.coefficient, a.exponent + by.scaled(0)))

        return _operate(scale, self, _operand(other), context)

    def sqrt(self, context: Context | None = None) -> "Decimal":
        return self._apply(_powers.square_root, context)

    def exp(self, context: Context | None = None) -> "Decimal":
        return self._apply(_powers.exponential, context)

    def ln(self, context: Context | None = None) -> "Decimal":
        return self._apply(lambda a, context: _powers.logarithm(a, False, context), context)

    def log10(self, context: Context | None = None) -> "Decimal":
        return self._apply(lambda a, context: _powers.logarithm(a, True, context), context)

    def next_plus(self, context: Context | None = None) -> "Decimal":
        return self._neighbour(1, context or getcontext())

    def next_minus(self, context: Context | None = None) -> "Decimal":
        return self._neighbour(-1, context or getcontext())

    def compare(self, other: "Decimal | int", context: Context | None = None) -> "Decimal":
        return _operate(lambda a, b, _: from_int(max(-1, min(1, compare(a, b)))), self, _operand(other), context)

    def max(self, other: "Decimal | int", context: Context | None = None) -> "Decimal":
        return self._extreme(_operand(other), 1)._rounded_to(context or getcontext())

    def min(self, other: "Decimal | int", context: Context | None = None) -> "Decimal":
        return self._extreme(_operand(other), -1)._rounded_to(context or getcontext())

    def same_quantum(self, other: "Decimal | int", context: Context | None = None) -> bool:
        a, b = self._number, _operand(other)._number
        return a.special == b.special and a.exponent == b.exponent

    def copy_abs(self) -> "Decimal":
        return Decimal(self._number.with_sign(False))

    def copy_negate(self) -> "Decimal":
        return Decimal(self._number.with_sign(not self._number.negative))

    def copy_sign(self, other: "Decimal | int", context: Context | None = None) -> "Decimal":
        return Decimal(self._number.with_sign(_operand(other)._number.negative))

    def _rounded_to(self, context: Context) -> "Decimal":
        return Decimal(context._fit(self._number))

    def _apply(self, function: Callable[[Number, Context], Number], context: Context | None) -> "Decimal":
        return Decimal(self._number if self.is_nan() else function(self._number, context or getcontext()))

    def _signed(self, negative: bool) -> "Decimal":
        keeps_sign = not self._number.is_zero() or getcontext().rounding == ROUND_FLOOR
        return self._apply(lambda a, context: context._fit(a.with_sign(negative and keeps_sign)), None)

    def _extreme(self, other: "Decimal", direction: int) -> "Decimal":
        if self.is_nan() or other.is_nan():
            return self if other.is_nan() else other
        a, b = self._number, other._number
        # Between equal values the sign decides, and then the exponent.
        order = compare(a, b) or b.negative - a.negative or (a.exponent - b.exponent) * (-1 if a.negative else 1)
        return self if order * direction >= 0 else other

    def _neighbour(self, direction: int, context: Context) -> "Decimal":
        number = self._number
        if not number.coefficient:
            kernel.unsupported("the Decimal next to zero, an infinity or a NaN")
        exponent = min(number.exponent, number.adjusted() - context.prec) - 1
        nudged = from_int(number.scaled(exponent) + direction, exponent)
        return Decimal(nudged.shortened(context.prec, ROUND_CEILING if direction > 0 else ROUND_FLOOR))


def _operate(operation: _Operation, left: object, right: object, context: Context | None = None) -> Decimal:
    a, b = _number_of(left), _number_of(right)
    if a is None or b is None:
        return NotImplemented  # type: ignore[no-any-return]
    return Decimal(a if a.special == NAN else b if b.special == NAN else operation(a, b, context or getcontext()))


def _number_of(value: object) -> Number | None:
    return value._number if isinstance(value, Decimal) else from_int(value) if isinstance(value, int) else None


def _operand(value: object) -> Decimal:
    if not isinstance(value, (Decimal, int)):
        raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")
    return Decimal(value)


def _mode(rounding: str | None, context: Context | None) -> str:
    return (context or getcontext()).rounding if rounding is None else checked_rounding(rounding)
