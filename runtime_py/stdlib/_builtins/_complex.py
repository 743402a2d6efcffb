import math
from collections.abc import Callable
from typing import Any

from runtime_py.native import kernel

_NUMBER = object()


def _arithmetic(combine: Callable[["complex", "complex"], "complex"], reflected: bool = False) -> Any:
    def method(self: "complex", other: Any) -> Any:
        if isinstance(other, (int, float)):
            other = _made(float(other), 0.0)
        elif not isinstance(other, complex):
            return NotImplemented
        return combine(other, self) if reflected else combine(self, other)

    return method


def _made(real: float, imag: float) -> "complex":
    number = object.__new__(complex)
    number._real, number._imag = real, imag
    return number


def _sum(a: "complex", b: "complex") -> "complex":
    return _made(a._real + b._real, a._imag + b._imag)


def _difference(a: "complex", b: "complex") -> "complex":
    return _made(a._real - b._real, a._imag - b._imag)


def _product(a: "complex", b: "complex") -> "complex":
    return _made(a._real * b._real - a._imag * b._imag, a._real * b._imag + a._imag * b._real)


def _quotient(a: "complex", b: "complex") -> "complex":
    """Smith's method: dividing through by the larger part keeps the products from overflowing."""
    if not b:
        raise ZeroDivisionError("complex division by zero")
    if abs(b._real) >= abs(b._imag):
        ratio = b._imag / b._real
        scale = b._real + b._imag * ratio
        return _made((a._real + a._imag * ratio) / scale, (a._imag - a._real * ratio) / scale)
    ratio = b._real / b._imag
    scale = b._real * ratio + b._imag
    return _made((a._real * ratio + a._imag) / scale, (a._imag * ratio - a._real) / scale)


def _power(base: "complex", exponent: "complex") -> "complex":
    if not base and (exponent._imag or exponent._real < 0):
        raise ZeroDivisionError("0.0 to a negative or complex power")
    result = one = _made(1.0, 0.0)
    if not exponent._imag and exponent._real.is_integer() and abs(exponent._real) <= 100:
        left = int(abs(exponent._real))
        while left:
            result = _product(result, base) if left % 2 else result
            base, left = _product(base, base), left // 2
        result = result if exponent._real > 0 else _quotient(one, result)
    elif not base:
        result = _made(0.0, 0.0)
    else:
        size, angle = abs(base), math.atan2(base._imag, base._real)
        length, turn = math.pow(size, exponent._real), angle * exponent._real
        if exponent._imag:
            length /= math.exp(angle * exponent._imag)
            turn += exponent._imag * math.log(size)
        result = _made(length * math.cos(turn), length * math.sin(turn))
    if math.isinf(result._real) or math.isinf(result._imag):
        raise OverflowError("complex exponentiation")
    return result


def _parsed(text: str) -> tuple[float, float]:
    text = text.strip()
    if text.startswith("(") and text.endswith(")"):
        text = text[1:-1].strip()
    try:
        if len(text.split()) != 1:
            raise ValueError
        if text[-1] not in "jJ":
            return float(text), 0.0
        signs = [index for index in range(1, len(text)) if text[index] in "+-" and text[index - 1] not in "eE"]
        cut = signs[-1] if signs else 0
        imag = text[cut:-1]
        return float(text[:cut] or "0"), float(imag + "1" if imag in ("", "+", "-") else imag)
    except ValueError:
        raise ValueError("complex() arg is a malformed string") from None


def _part(value: Any, position: str) -> "complex | float":
    if hasattr(value, "__complex__"):
        converted: complex = value.__complex__()
        return converted
    if not isinstance(value, (int, float)) and not hasattr(value, "__float__") and not hasattr(value, "__index__"):
        raise TypeError(f"complex() {position} number, not '{type(value).__name__}'")
    return float(value)


class complex:
    __slots__ = ("_imag", "_real")
    _real: float
    _imag: float

    def __new__(cls, real: Any = 0.0, imag: Any = _NUMBER) -> "complex":
        self = object.__new__(cls)
        if isinstance(real, str):
            if imag is not _NUMBER:
                raise TypeError("complex() can't take second arg if first is a string")
            self._real, self._imag = _parsed(real)
            return self
        first = _part(real, "first argument must be a string or a")
        self._real, self._imag = first.real, first.imag
        if imag is not _NUMBER:
            second = _part(imag, "second argument must be a")
            self._real -= second.imag
            self._imag = second.real + first.imag if isinstance(first, complex) else second.real
        return self

    @property
    def real(self) -> float:
        return self._real

    @property
    def imag(self) -> float:
        return self._imag

    def conjugate(self) -> "complex":
        return _made(self._real, -self._imag)

    __add__ = __radd__ = _arithmetic(_sum)
    __mul__ = __rmul__ = _arithmetic(_product)
    __sub__, __rsub__ = _arithmetic(_difference), _arithmetic(_difference, True)
    __truediv__, __rtruediv__ = _arithmetic(_quotient), _arithmetic(_quotient, True)
    __pow__, __rpow__ = _arithmetic(_power), _arithmetic(_power, True)

    def __neg__(self) -> "complex":
        return _made(-self._real, -self._imag)

    def __pos__(self) -> "complex":
        return self

    def __complex__(self) -> "complex":
        return self

    def __abs__(self) -> float:
        return math.hypot(self._real, self._imag)

    def __bool__(self) -> bool:
        return self._real != 0 or self._imag != 0

    def __eq__(self, other: object) -> bool:
        if isinstance(other, (complex, int, float)):
            return self._real == other.real and self._imag == other.imag
        return NotImplemented

    def __hash__(self) -> int:
        code = hash(self._real) + 1000003 * hash(self._imag)
        return code if -(2**52) < code < 2**52 else (code + 2**63) % 2**64 - 2**63

    def __repr__(self) -> str:
        imag = repr(self._imag).removesuffix(".0")
        if repr(self._real) == "0.0":
            return imag + "j"
        return f"({repr(self._real).removesuffix('.0')}{'' if imag[0] == '-' else '+'}{imag}j)"

    def __format__(self, spec: str) -> str:
        if not spec:
            return str(self)
        layout, dot, style = spec.rpartition(".") if "." in spec else (spec[:-1], "", spec[-1])
        before_width = layout.rstrip("0123456789")
        sign = before_width[-1] if before_width.endswith(("+", "-", " ")) else ""
        alignment, width = before_width.removesuffix(sign), layout[len(before_width) :]
        if not style.endswith(tuple("eEfFgG")) or alignment[-1:] not in "<>^" or width.startswith("0"):
            kernel.unsupported(f"the format {spec!r} for a complex number")
        text = f"{self._real:{sign}{dot}{style}}{self._imag:+{dot}{style}}j"
        return format(text, (alignment or ">") + width)
