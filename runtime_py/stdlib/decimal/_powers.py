"""Powers, roots and logarithms. Callers deal with NaN operands."""

import math

from runtime_py.native import kernel

from ._arithmetic import infinity, product, quotient
from ._context import Context
from ._number import ROUND_DOWN, ROUND_HALF_EVEN, Number, compare, from_int, power_of_ten
from ._signals import Inexact, Rounded

# Digits carried beyond the precision, so that the last one is rounded correctly.
_GUARD = 25


def power(base: Number, exponent: Number, context: Context) -> Number:
    if base.special or exponent.special:
        kernel.unsupported("a power with an infinite Decimal")
    if exponent.is_zero():
        return context._invalid() if base.is_zero() else from_int(1)
    count = exponent.rescaled(0, ROUND_DOWN).coefficient if exponent.is_whole() else None
    if base.is_zero():
        negative = base.negative and count is not None and count % 2 == 1
        return infinity(negative) if exponent.negative else Number(negative, 0, 0)
    if count is not None:
        return _whole_power(base, count, exponent.negative, context)
    if base.negative:
        return context._invalid()
    places = context.prec + _GUARD + max(0, exponent.adjusted())
    result = _exp(product(from_int(_ln(base, places), -places), exponent), places)
    # Dropping the noise first keeps an exact result, such as 4 ** 0.5, exact under every rounding.
    result = context._fit(result.shortened(context.prec + _GUARD - 10, ROUND_HALF_EVEN))
    context._signal(Inexact, Rounded)
    return result


def _whole_power(base: Number, count: int, reciprocal: bool, context: Context) -> Number:
    # CPython rounds each step to this many digits, which now and then shows in the last digit of the result.
    digits = context.prec + len(str(count)) + 2 + reciprocal
    inexact = False

    def step(exact: Number) -> Number:
        nonlocal inexact
        rounded = exact.shortened(digits, ROUND_HALF_EVEN)
        inexact = inexact or compare(exact, rounded) != 0
        return rounded

    if reciprocal:
        base = step(quotient(from_int(1), base, digits))
    result = base
    for bit in bin(count)[3:]:
        result = step(product(result, result))
        if bit == "1":
            result = step(product(result, base))
    if inexact:
        context._signal(Inexact, Rounded)
    return context._fit(result)


def square_root(a: Number, context: Context) -> Number:
    ideal = a.exponent // 2
    if a.is_zero():
        return Number(a.negative, 0, ideal)
    if a.negative or a.special:
        return context._invalid() if a.negative else a
    exponent = ideal - context.prec - 1
    square = a.scaled(2 * exponent)
    root = math.isqrt(square)
    if root * root == square:
        return _nearest(from_int(root, exponent).stripped(ideal), context)
    return _nearest(from_int(root * 10 + 1, exponent - 1), context)


def exponential(a: Number, context: Context) -> Number:
    if a.special:
        return from_int(0) if a.negative else a
    if a.is_zero():
        return from_int(1)
    return _nearest(_exp(a, context.prec + _GUARD + abs(a.adjusted())), context)


def logarithm(a: Number, common: bool, context: Context) -> Number:
    """To the base 10 if `common`, and otherwise to the base e."""
    if a.is_zero():
        return infinity(True)
    if a.negative or a.special:
        return context._invalid() if a.negative else a
    if str(a.coefficient).rstrip("0") == "1" and (common or a.adjusted() == 0):
        return _nearest(from_int(a.adjusted()), context)
    places = context.prec + _GUARD + a.digits()
    value = _ln(a, places)
    if common:
        value = value * power_of_ten(places) // _ln_of_ten(power_of_ten(places))
    return _nearest(from_int(value, -places), context)


def _nearest(exact: Number, context: Context) -> Number:
    """These functions round half to even, whatever the context says."""
    rounded = exact.shortened(context.prec, ROUND_HALF_EVEN)
    context._check_range(rounded)
    if rounded is not exact:
        context._report_rounding(exact, rounded)
    return rounded


def _ln(a: Number, places: int) -> int:
    """In units of `10**-places`."""
    one = power_of_ten(places)
    mantissa = a.coefficient * one // power_of_ten(a.digits() - 1)
    return _ln_fixed(mantissa, one) + (a.adjusted() and a.adjusted() * _ln_of_ten(one))


def _ln_of_ten(one: int) -> int:
    return _ln_fixed(10 * one, one)


def _ln_fixed(value: int, one: int) -> int:
    """For a value from 1 to 10, by the series of 2 * atanh((x - 1) / (x + 1))."""
    term = (value - one) * one // (value + one)
    square = term * term // one
    total, odd = 0, 1
    while term:
        total += term // odd
        term = term * square // one
        odd += 2
    return 2 * total


def _exp(a: Number, places: int) -> Number:
    one = power_of_ten(places)
    tens, rest = divmod(a.rescaled(-places, ROUND_DOWN).scaled(-places), _ln_of_ten(one))
    total, term, count = 0, one, 0
    while term:
        total += term
        count += 1
        term = term * rest // (one * count)
    return from_int(total, tens - places)
