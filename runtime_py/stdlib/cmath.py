"""The common functions of finite complex numbers."""

import math

from runtime_py.native import kernel

pi = math.pi
e = math.e
tau = math.tau
inf = math.inf
nan = math.nan


def _finite(z: complex) -> complex:
    if isinstance(z, str):
        raise TypeError("must be real number, not str")
    z = complex(z)
    if not (math.isfinite(z.real) and math.isfinite(z.imag)):
        kernel.unsupported("cmath of an infinity or a NaN")
    return z


def phase(z: complex, /) -> float:
    z = _finite(z)
    return math.atan2(z.imag, z.real)


def polar(z: complex, /) -> tuple[float, float]:
    return abs(_finite(z)), phase(z)


def rect(r: float, phi: float, /) -> complex:
    return complex(r * math.cos(phi), r * math.sin(phi))


def exp(z: complex, /) -> complex:
    z = _finite(z)
    return rect(math.exp(z.real), z.imag)


def sqrt(z: complex, /) -> complex:
    z = _finite(z)
    if not z:
        return complex(0.0, z.imag)
    # Scaled down so that the sum cannot overflow. The smaller part comes by division, which cancels no digits.
    x, y = abs(z.real) / 8, abs(z.imag) / 8
    larger = 2 * math.sqrt(x + math.hypot(x, y))
    smaller = abs(z.imag) / (2 * larger)
    real, imag = (larger, smaller) if z.real >= 0 else (smaller, larger)
    return complex(real, math.copysign(imag, z.imag))


def isclose(a: complex, b: complex, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    a, b = _finite(a), _finite(b)
    return abs(a - b) <= max(rel_tol * max(abs(a), abs(b)), abs_tol)
