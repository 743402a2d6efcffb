import cmath
import math
import numbers
from fractions import Fraction
from functools import cached_property, total_ordering


class Matrix:
    def __init__(self, rows):
        self.rows = tuple(map(tuple, rows))

    @classmethod
    def identity(cls, n):
        return cls([int(i == j) for j in range(n)] for i in range(n))

    @cached_property
    def T(self):
        return Matrix(zip(*self.rows))

    def __getitem__(self, index):
        i, j = index
        return Matrix(row[j] for row in self.rows[i]) if isinstance(i, slice) else self.rows[i][j]

    def __matmul__(self, other):
        return Matrix([sum(a * b for a, b in zip(r, c)) for c in other.T.rows] for r in self.rows)

    def __mul__(self, k):
        if not isinstance(k, numbers.Number):
            return NotImplemented
        return Matrix([k * x for x in row] for row in self.rows)

    __rmul__ = __mul__

    def __pow__(self, n):
        if n < 0:
            return (~self) ** -n
        if n == 0:
            return self.identity(len(self.rows))
        half = self ** (n >> 1)
        return half @ half @ self if n & 1 else half @ half

    def __invert__(self):
        n = len(self.rows)
        work = [[*map(Fraction, row + unit)] for row, unit in zip(self.rows, self.identity(n).rows)]
        for c in range(n):
            p = max(range(c, n), key=lambda r: abs(work[r][c]))
            work[c], work[p] = work[p], work[c]
            work[c] = [x / work[c][c] for x in work[c]]
            work = [row if r == c else [x - row[c] * y for x, y in zip(row, work[c])] for r, row in enumerate(work)]
        return Matrix(work)[:, n:]

    def __eq__(self, other):
        return isinstance(other, Matrix) and self.rows == other.rows

    def __hash__(self):
        return hash(self.rows)

    def __format__(self, spec):
        return "\n".join("│" + " ".join(format(str(x), spec) for x in row) + "│" for row in self.rows)


@total_ordering
class Length:
    def __init__(self, metres):
        self.metres = metres

    def __float__(self):
        return float(self.metres)

    def __eq__(self, other):
        return math.isclose(self, other)

    def __lt__(self, other):
        return float(self) < float(other)


def fft(xs):
    if len(xs) == 1:
        return xs
    even, odd = fft(xs[::2]), fft(xs[1::2])
    turned = [cmath.exp(-2j * cmath.pi * k / len(xs)) * x for k, x in enumerate(odd)]
    return [e + t for e, t in zip(even, turned)] + [e - t for e, t in zip(even, turned)]


def simpson(f, a, b, n=100):
    h = (b - a) / n
    return h / 3 * math.fsum(f(a + i * h) * (1 if i in (0, n) else 2 + i % 2 * 2) for i in range(n + 1))


hilbert = Matrix([Fraction(1, i + j + 1) for j in range(4)] for i in range(4))
print(f"{hilbert ** -1:>6}\n{2 * hilbert[:2, 1:]:^5}")
print(hilbert @ ~hilbert == Matrix.identity(4), {Matrix.identity(4): "I"}[hilbert @ ~hilbert], hash(Matrix.identity(2)))
print((Matrix([[1, 1], [1, 0]]) ** 200)[0, 1])
for broken in (lambda: ~Matrix([[1, 2], [2, 4]]), lambda: hilbert * hilbert):
    try:
        broken()
    except (ZeroDivisionError, TypeError) as error:
        print(type(error).__name__, error)
print(Length(0.1 + 0.2) == 0.3, Length(1) >= Length(2), Fraction(math.pi).limit_denominator(1000))
print(*(f"{z:.3f}" for z in fft([1, 2, 3, 4, 0, 0, 0, 0])))
print([(-2 + sign * cmath.sqrt(2**2 - 4 * 5)) / 2 for sign in (1, -1)])
print(f"{simpson(math.sin, 0, math.pi):.10f} {simpson(lambda x: math.exp(-x * x), -5, 5) ** 2:.8g}")
