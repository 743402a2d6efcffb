"""Binary search in a sorted sequence."""

from collections.abc import Callable, MutableSequence, Sequence
from typing import Any

from runtime_py.native import kernel

_Key = Callable[[Any], Any] | None


@kernel.builtin_function
def bisect_left(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    return _search(a, x, lo, hi, key, False)


@kernel.builtin_function
def bisect_right(a: Sequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> int:
    return _search(a, x, lo, hi, key, True)


@kernel.builtin_function
def insort_left(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(_search(a, x if key is None else key(x), lo, hi, key, False), x)


@kernel.builtin_function
def insort_right(a: MutableSequence[Any], x: Any, lo: int = 0, hi: int | None = None, *, key: _Key = None) -> None:
    a.insert(_search(a, x if key is None else key(x), lo, hi, key, True), x)


bisect = bisect_right
insort = insort_right


def _search(items: Sequence[Any], target: Any, low: int, high: int | None, key: _Key, past_equals: bool) -> int:
    if low < 0:
        raise ValueError("lo must be non-negative")
    if high is None or high == -1:
        high = len(items)
    while low < high:
        middle = (low + high) // 2
        value = items[middle] if key is None else key(items[middle])
        if not target < value if past_equals else value < target:
            low = middle + 1
        else:
            high = middle
    return low
