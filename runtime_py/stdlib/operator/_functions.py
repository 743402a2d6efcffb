"""The operators as functions."""

import builtins
from typing import Any

from runtime_py.native import kernel
from runtime_py.native.kernel import builtin_function


@builtin_function
def lt(a: Any, b: Any, /) -> Any:
    return a < b


@builtin_function
def le(a: Any, b: Any, /) -> Any:
    return a <= b


@builtin_function
def eq(a: Any, b: Any, /) -> Any:
    return a == b


@builtin_function
def ne(a: Any, b: Any, /) -> Any:
    return a != b


@builtin_function
def ge(a: Any, b: Any, /) -> Any:
    return a >= b


@builtin_function
def gt(a: Any, b: Any, /) -> Any:
    return a > b


@builtin_function
def is_(a: Any, b: Any, /) -> Any:
    return a is b


@builtin_function
def is_not(a: Any, b: Any, /) -> Any:
    return a is not b


@builtin_function
def add(a: Any, b: Any, /) -> Any:
    return a + b


@builtin_function
def sub(a: Any, b: Any, /) -> Any:
    return a - b


@builtin_function
def mul(a: Any, b: Any, /) -> Any:
    return a * b


@builtin_function
def matmul(a: Any, b: Any, /) -> Any:
    return a @ b


@builtin_function
def truediv(a: Any, b: Any, /) -> Any:
    return a / b


@builtin_function
def floordiv(a: Any, b: Any, /) -> Any:
    return a // b


@builtin_function
def mod(a: Any, b: Any, /) -> Any:
    return a % b


@builtin_function
def pow(a: Any, b: Any, /) -> Any:
    return a**b


@builtin_function
def lshift(a: Any, b: Any, /) -> Any:
    return a << b


@builtin_function
def rshift(a: Any, b: Any, /) -> Any:
    return a >> b


@builtin_function
def and_(a: Any, b: Any, /) -> Any:
    return a & b


@builtin_function
def or_(a: Any, b: Any, /) -> Any:
    return a | b


@builtin_function
def xor(a: Any, b: Any, /) -> Any:
    return a ^ b


@builtin_function
def neg(a: Any, /) -> Any:
    return -a


@builtin_function
def pos(a: Any, /) -> Any:
    return +a


@builtin_function
def invert(a: Any, /) -> Any:
    return ~a


@builtin_function
def not_(a: Any, /) -> Any:
    return not a


@builtin_function
def truth(a: Any, /) -> Any:
    return bool(a)


@builtin_function
def abs(a: Any, /) -> Any:
    return builtins.abs(a)


@builtin_function
def index(a: Any, /) -> Any:
    return kernel.index(a)


inv = invert


@builtin_function
def iadd(a: Any, b: Any, /) -> Any:
    a += b
    return a


@builtin_function
def isub(a: Any, b: Any, /) -> Any:
    a -= b
    return a


@builtin_function
def imul(a: Any, b: Any, /) -> Any:
    a *= b
    return a


@builtin_function
def imatmul(a: Any, b: Any, /) -> Any:
    a @= b
    return a


@builtin_function
def itruediv(a: Any, b: Any, /) -> Any:
    a /= b
    return a


@builtin_function
def ifloordiv(a: Any, b: Any, /) -> Any:
    a //= b
    return a


@builtin_function
def imod(a: Any, b: Any, /) -> Any:
    a %= b
    return a


@builtin_function
def ipow(a: Any, b: Any, /) -> Any:
    a **= b
    return a


@builtin_function
def ilshift(a: Any, b: Any, /) -> Any:
    a <<= b
    return a


@builtin_function
def irshift(a: Any, b: Any, /) -> Any:
    a >>= b
    return a


@builtin_function
def iand(a: Any, b: Any, /) -> Any:
    a &= b
    return a


@builtin_function
def ior(a: Any, b: Any, /) -> Any:
    a |= b
    return a


@builtin_function
def ixor(a: Any, b: Any, /) -> Any:
    a ^= b
    return a


def _sequence(a: Any, /) -> Any:
    if not hasattr(a, "__getitem__"):
        raise TypeError(f"'{type(a).__name__}' object can't be concatenated")
    return a


@builtin_function
def concat(a: Any, b: Any, /) -> Any:
    return _sequence(a) + b


@builtin_function
def iconcat(a: Any, b: Any, /) -> Any:
    return iadd(_sequence(a), b)


@builtin_function
def contains(a: Any, b: Any, /) -> Any:
    return b in a


@builtin_function
def countOf(a: Any, b: Any, /) -> Any:
    return list(a).count(b)


@builtin_function
def indexOf(a: Any, b: Any, /) -> Any:
    for position, item in enumerate(a):
        if item is b or item == b:
            return position
    raise ValueError("sequence.index(x): x not in sequence")


@builtin_function
def getitem(a: Any, b: Any, /) -> Any:
    return a[b]


@builtin_function
def setitem(a: Any, b: Any, c: Any, /) -> None:
    a[b] = c


@builtin_function
def delitem(a: Any, b: Any, /) -> None:
    del a[b]


@builtin_function
def call(obj: Any, /, *args: Any, **kwargs: Any) -> Any:
    return obj(*args, **kwargs)
