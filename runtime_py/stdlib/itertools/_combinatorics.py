"""Products, permutations and combinations, in lexicographic order of positions."""

from collections.abc import Iterable, Iterator
from typing import Any

from runtime_py.native import kernel

Selections = Iterator[tuple[Any, ...]]


def _count(value: int, problem: str = "r must be non-negative") -> int:
    if kernel.index(value) < 0:
        raise ValueError(problem)
    return kernel.index(value)


@kernel.itertools_class
def product(*iterables: Iterable[Any], repeat: int = 1) -> Selections:
    times = _count(repeat, "repeat argument cannot be negative")
    return _product([list(each) for each in iterables] * times)


def _product(pools: list[list[Any]]) -> Selections:
    if not all(pools):
        return
    positions = [0] * len(pools)
    chosen = [pool[0] for pool in pools]
    while True:
        yield tuple(chosen)
        wheel = len(pools) - 1
        while wheel >= 0 and positions[wheel] == len(pools[wheel]) - 1:
            positions[wheel] = 0
            chosen[wheel] = pools[wheel][0]
            wheel -= 1
        if wheel < 0:
            return
        positions[wheel] += 1
        chosen[wheel] = pools[wheel][positions[wheel]]


@kernel.itertools_class
def combinations(iterable: Iterable[Any], r: int) -> Selections:
    return _ascending(list(iterable), _count(r), 1)


@kernel.itertools_class
def combinations_with_replacement(iterable: Iterable[Any], r: int) -> Selections:
    return _ascending(list(iterable), _count(r), 0)


def _ascending(pool: list[Any], size: int, gap: int) -> Selections:
    """Each position is at least `gap` past the one before it."""
    highest_first = len(pool) - 1 - gap * (size - 1)
    if size and highest_first < 0:
        return
    positions = [place * gap for place in range(size)]
    while True:
        yield tuple([pool[position] for position in positions])
        place = size - 1
        while place >= 0 and positions[place] == highest_first + place * gap:
            place -= 1
        if place < 0:
            return
        positions[place] += 1
        for later in range(place + 1, size):
            positions[later] = positions[later - 1] + gap


@kernel.itertools_class
def permutations(iterable: Iterable[Any], r: int | None = None) -> Selections:
    pool = list(iterable)
    return _permutations(pool, len(pool) if r is None else _count(r))


def _permutations(pool: list[Any], size: int) -> Selections:
    total = len(pool)
    if size > total:
        return
    taken = [False] * total
    positions: list[int] = []
    candidate = 0
    while True:
        if len(positions) == size:
            yield tuple([pool[position] for position in positions])
            candidate = total
        while candidate < total and taken[candidate]:
            candidate += 1
        if candidate < total:
            taken[candidate] = True
            positions.append(candidate)
            candidate = 0
        elif positions:
            candidate = positions.pop()
            taken[candidate] = False
            candidate += 1
        else:
            return
