"""The operations of the General Decimal Arithmetic specification. Callers deal with NaN operands."""

from ._context import Context
from ._number import INFINITY, ROUND_FLOOR, Number, from_int, power_of_ten
from ._signals import DivisionByZero, DivisionImpossible, DivisionUndefined


def add(a: Number, b: Number, context: Context) -> Number:
    if a.special and b.special and a.negative != b.negative:
        return context._invalid()
    if a.special or b.special:
        return a if a.special else b
    exponent = min(a.exponent, b.exponent)
    total = from_int(a.scaled(exponent) + b.scaled(exponent), exponent)
    if total.is_zero():
        total.negative = a.negative if a.negative == b.negative else context.rounding == ROUND_FLOOR
    return context._fit(total)


def subtract(a: Number, b: Number, context: Context) -> Number:
    return add(a, b.with_sign(not b.negative), context)


def multiply(a: Number, b: Number, context: Context) -> Number:
    if a.special or b.special:
        return context._invalid() if a.is_zero() or b.is_zero() else infinity(a.negative != b.negative)
    return context._fit(product(a, b))


def product(a: Number, b: Number) -> Number:
    return Number(a.negative != b.negative, a.coefficient * b.coefficient, a.exponent + b.exponent)


def divide(a: Number, b: Number, context: Context) -> Number:
    if a.special or b.is_zero():
        return _unbounded_quotient(a, b, context)
    if b.special:
        return Number(a.negative != b.negative, 0, context.Emin - context.prec + 1)
    return context._fit(quotient(a, b, context.prec))


def quotient(a: Number, b: Number, digits: int) -> Number:
    """The exact quotient, or a longer one that rounds to `digits` as the exact one would."""
    ideal = a.exponent - b.exponent
    shift = max(0, digits + 1 + b.digits() - a.digits())
    whole, remainder = divmod(a.coefficient * power_of_ten(shift), b.coefficient)
    if remainder:
        return Number(a.negative != b.negative, whole * 10 + 1, ideal - shift - 1)
    return Number(a.negative != b.negative, whole, ideal - shift).stripped(ideal)


def floor_divide(a: Number, b: Number, context: Context) -> Number:
    """Unlike an int's, this quotient is cut towards zero."""
    if a.special or b.is_zero():
        return _unbounded_quotient(a, b, context)
    exponent = min(a.exponent, b.exponent)
    whole = 0 if b.special else abs(a.scaled(exponent)) // abs(b.scaled(exponent))
    result = Number(a.negative != b.negative, whole, 0)
    return context._invalid(DivisionImpossible) if result.digits() > context.prec else result


def remainder(a: Number, b: Number, context: Context) -> Number:
    if a.special or b.is_zero():
        return context._invalid(DivisionUndefined) if a.is_zero() else context._invalid()
    if b.special:
        return context._fit(a)
    whole = floor_divide(a, b, context)
    if whole.special:
        return whole
    exponent = min(a.exponent, b.exponent)
    return context._fit(Number(a.negative, abs(a.scaled(exponent)) % abs(b.scaled(exponent)), exponent))


def quantize(a: Number, unit: Number, rounding: str, context: Context) -> Number:
    if a.special or unit.special:
        return a if a.special and unit.special else context._invalid()
    if a.coefficient and a.adjusted() - unit.exponent >= context.prec:
        return context._invalid()
    result = a.rescaled(unit.exponent, rounding)
    if result.digits() > context.prec:
        return context._invalid()
    context._check_range(result)
    if a.coefficient and unit.exponent > a.exponent:
        context._report_rounding(a, result)
    return result


def infinity(negative: bool) -> Number:
    return Number(negative, 0, 0, INFINITY)


def _unbounded_quotient(a: Number, b: Number, context: Context) -> Number:
    if b.special:
        return context._invalid()
    if a.is_zero():
        return context._invalid(DivisionUndefined)
    if not a.special:
        context._signal(DivisionByZero)
    return infinity(a.negative != b.negative)
