"""A binary min-heap in a list, laid out as CPython lays it out."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from runtime_py.native import kernel

T = TypeVar("T")


@kernel.builtin_function
def heappush(heap: list[T], item: T, /) -> None:
    _checked(heap).append(item)
    _rise(heap, len(heap) - 1, 0, item)


@kernel.builtin_function
def heappop(heap: list[T], /) -> T:
    if not _checked(heap):
        raise IndexError("index out of range")
    last = heap.pop()
    return heapreplace(heap, last) if heap else last


@kernel.builtin_function
def heapreplace(heap: list[T], item: T, /) -> T:
    if not _checked(heap):
        raise IndexError("index out of range")
    least = heap[0]
    _sink(heap, 0, item)
    return least


@kernel.builtin_function
def heappushpop(heap: list[Any], item: Any, /) -> Any:
    return heapreplace(heap, item) if _checked(heap) and heap[0] < item else item


@kernel.builtin_function
def heapify(heap: list[Any], /) -> None:
    for index in range(len(_checked(heap)) // 2 - 1, -1, -1):
        _sink(heap, index, heap[index])


def nsmallest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted(iterable, key=key)[:n] if n > 0 else []


def nlargest(n: int, iterable: Iterable[Any], key: Callable[[Any], Any] | None = None) -> list[Any]:
    return sorted(iterable, key=key, reverse=True)[:n] if n > 0 else []


def merge(*iterables: Iterable[T], key: Callable[[T], Any] | None = None, reverse: bool = False) -> Iterator[T]:
    heads: list[tuple[Any, int, T, Iterator[T]]] = []

    def advance(order: int, source: Iterator[T]) -> None:
        for item in source:
            rank = item if key is None else key(item)
            heappush(heads, (_Reversed(rank) if reverse else rank, order, item, source))
            return

    for order, iterable in enumerate(iterables):
        advance(order, iter(iterable))
    while heads:
        _, order, item, source = heappop(heads)
        yield item
        advance(order, source)


class _Reversed:
    def __init__(self, value: Any) -> None:
        self.value = value

    def __eq__(self, other: Any) -> Any:
        return self.value == other.value

    def __lt__(self, other: "_Reversed") -> Any:
        return other.value < self.value


def _checked(heap: list[T]) -> list[T]:
    if not isinstance(heap, list):
        raise TypeError(f"heap argument must be list, not {type(heap).__name__}")
    return heap


def _rise(heap: list[Any], hole: int, top: int, item: Any) -> None:
    """Put `item` in the hole, or above it up to `top`."""
    heap[hole] = item
    while hole > top:
        parent = (hole - 1) // 2
        if not item < heap[parent]:
            return
        heap[hole] = heap[parent]
        heap[parent] = item
        hole = parent


def _sink(heap: list[Any], top: int, item: Any) -> None:
    """Floyd's way to place `item` at `top`: move the hole down to a leaf, then let the item rise."""
    size = len(heap)
    hole = top
    heap[hole] = item
    child = 2 * hole + 1
    while child < size:
        if child + 1 < size and not heap[child] < heap[child + 1]:
            child += 1
        heap[hole] = heap[child]
        heap[child] = item
        hole = child
        child = 2 * hole + 1
    _rise(heap, hole, top, item)
