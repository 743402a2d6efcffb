import hashlib
from bisect import bisect_right
from collections.abc import Iterable, MutableSequence, Sequence
from typing import Any, TypeVar

from runtime_py.gas import digests
from runtime_py.native import host, kernel

from ._distributions import Distributions
from ._twister import Twister, seeded

T = TypeVar("T")

_STATE_VERSION = 3


class Generator(Distributions):
    """Random without its constructor, so that a program that sets no seed does not load the code for seeding."""

    # Until there is a seed nobody can tell one generator from another, and JavaScript's needs no setting up.
    _twister: Twister | None = None

    def seed(self, a: float | str | bytes | None = None, version: int = 2) -> None:
        if version != 2:
            kernel.unsupported("random.seed with a version other than 2")
        self._twister = None if a is None else seeded(_seed_number(a))
        self.gauss_next = None

    def getstate(self) -> tuple[Any, ...]:
        self._twister = self._twister or seeded(self.getrandbits(128))
        return _STATE_VERSION, (*self._twister.words, self._twister.position), self.gauss_next

    def setstate(self, state: tuple[Any, ...]) -> None:
        version, words, gauss_next = state
        if not isinstance(words, tuple):
            raise TypeError("state vector must be a tuple")
        if version != _STATE_VERSION or len(words) != 625:
            raise ValueError("state vector is the wrong size")
        self._twister = Twister(list(words[:-1]), words[-1])
        self.gauss_next = gauss_next

    def _word(self) -> int:
        if self._twister is None:
            return int(host.lookup("Math").random() * 0x100000000)
        return self._twister.next_word()

    def random(self) -> float:
        return (self._word() // 32 * 67108864 + self._word() // 64) / 2 / 4503599627370496

    def getrandbits(self, k: int, /) -> int:
        if k < 0:
            raise ValueError("number of bits must be non-negative")
        bits = 0
        for shift in range(0, k, 32):
            bits += self._word() >> max(0, shift + 32 - k) << shift
        return bits

    def randbytes(self, n: int) -> bytes:
        return self.getrandbits(n * 8).to_bytes(n, "little")

    def _below(self, bound: int) -> int:
        if type(self).random is not Generator.random:
            kernel.unsupported("integers from a subclass of Random that overrides random()")
        while True:
            candidate = self.getrandbits(bound.bit_length())
            if candidate < bound:
                return candidate

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        if stop is None:
            if step != 1:
                raise TypeError("Missing a non-None stop argument")
            if _whole(start) <= 0:
                raise ValueError("empty range for randrange()")
            return self._below(_whole(start))
        start, stop, step = _whole(start), _whole(stop), _whole(step)
        if step == 0:
            raise ValueError("zero step for randrange()")
        count = -((start - stop) // step)
        if count <= 0:
            raise ValueError("empty range for randrange()" + (f" ({start}, {stop}, {count})" if step == 1 else ""))
        return start + step * self._below(count)

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[T]) -> T:
        if not len(seq):
            raise IndexError("Cannot choose from an empty sequence")
        return seq[self._below(len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for last in range(len(x) - 1, 0, -1):
            other = self._below(last + 1)
            x[last], x[other] = x[other], x[last]

    def sample(self, population: Sequence[T], k: int, *, counts: Iterable[int] | None = None) -> list[T]:
        if not isinstance(population, Sequence):
            raise TypeError("Population must be a sequence.  For dicts or sets, use sorted(d).")
        if counts is None:
            return [population[index] for index in self._distinct(len(population), k)]
        totals = _running_totals(counts)
        if len(totals) != len(population):
            raise ValueError("The number of counts does not match the population")
        if totals[-1] <= 0:
            raise ValueError("Total of counts must be greater than zero")
        return [population[bisect_right(totals, index)] for index in self._distinct(totals[-1], k)]

    def _distinct(self, size: int, count: int) -> list[int]:
        if not 0 <= count <= size:
            raise ValueError("Sample larger than population or is negative")
        # The size at which CPython changes method, and with it the numbers that a seed gives.
        table = 0 if count <= 5 else 4 ** (((3 * count - 1).bit_length() + 1) // 2)
        if size > 21 + table:
            drawn: dict[int, None] = {}
            while len(drawn) < count:
                drawn[self._below(size)] = None
            return list(drawn)
        pool = list(range(size))
        taken = []
        for left in range(size, size - count, -1):
            index = self._below(left)
            taken.append(pool[index])
            pool[index] = pool[left - 1]
        return taken

    def choices(
        self,
        population: Sequence[T],
        weights: Iterable[float] | None = None,
        *,
        cum_weights: Sequence[float] | None = None,
        k: int = 1,
    ) -> list[T]:
        size = len(population)
        if weights is not None:
            if cum_weights is not None:
                raise TypeError("Cannot specify both weights and cumulative weights")
            cum_weights = _running_totals(weights)
        if cum_weights is None:
            return [population[int(self.random() * size)] for _ in range(k)]
        if len(cum_weights) != size:
            raise ValueError("The number of weights does not match the population")
        total = cum_weights[-1] + 0.0
        if total <= 0:
            raise ValueError("Total of weights must be greater than zero")
        if total - total != 0:
            raise ValueError("Total of weights must be finite")
        return [population[bisect_right(cum_weights, self.random() * total, 0, size - 1)] for _ in range(k)]


class Random(Generator):
    def __init__(self, x: float | str | bytes | None = None) -> None:
        self.seed(x)


class SystemRandom(Random):
    def seed(self, a: object = None, version: int = 2) -> None:
        """Does nothing: the system's generator takes no seed."""

    def _word(self) -> int:
        return digests.random_bits(32)

    def getstate(self) -> tuple[Any, ...]:
        raise NotImplementedError("System entropy source does not have state.")

    def setstate(self, state: tuple[Any, ...]) -> None:
        self.getstate()


def _seed_number(seed: float | str | bytes) -> int:
    if isinstance(seed, int):
        return abs(seed)
    if isinstance(seed, float):
        # CPython's hash of the float, as an unsigned 64-bit number.
        numerator, denominator = abs(seed).as_integer_ratio()
        hashed = (numerator << (1 - denominator.bit_length()) % 61) % ((1 << 61) - 1)
        return hashed if seed >= 0 else (1 << 64) - max(hashed, 2)
    if not isinstance(seed, (str, bytes, bytearray)):
        raise TypeError("The only supported seed types are: None,\nint, float, str, bytes, and bytearray.")
    data = seed.encode() if isinstance(seed, str) else bytes(seed)
    return int(data.hex() + hashlib.sha512(data).hexdigest(), 16)


def _whole(number: Any) -> int:
    if int(number) != number:
        raise ValueError("non-integer argument for randrange()")
    return int(number)


def _running_totals(amounts: Iterable[Any]) -> list[Any]:
    totals = list(amounts)
    for index in range(1, len(totals)):
        totals[index] = totals[index - 1] + totals[index]
    return totals
