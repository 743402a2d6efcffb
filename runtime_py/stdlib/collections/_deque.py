"""deque, as a ring whose capacity is a power of two."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from runtime_py.native import kernel


class deque:
    __match_sequence__ = True

    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        if maxlen is not None and not isinstance(maxlen, int):
            raise TypeError("an integer is required")
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self._limit = -1 if maxlen is None else int(maxlen)
        # Counts the changes of size or order, which end any iteration.
        self._changes = 0
        self._hold([])
        deque.extend(self, iterable)

    def _hold(self, items: list[Any]) -> None:
        capacity = 8
        while capacity <= len(items):
            capacity *= 2
        self._ring = items + [None] * (capacity - len(items))
        self._mask = capacity - 1
        self._head = 0
        self._size = len(items)
        self._changes += 1

    def _items(self) -> list[Any]:
        end = self._head + self._size
        return self._ring[self._head : end] + self._ring[: max(end - len(self._ring), 0)]

    @property
    def maxlen(self) -> int | None:
        return None if self._limit < 0 else self._limit

    def append(self, x: Any, /) -> None:
        self._ring[(self._head + self._size) & self._mask] = x
        self._size += 1
        self._changes += 1
        if 0 <= self._limit < self._size:
            deque.popleft(self)
        elif self._size > self._mask:
            self._hold(self._items())

    def appendleft(self, x: Any, /) -> None:
        self._head = (self._head - 1) & self._mask
        self._ring[self._head] = x
        self._size += 1
        self._changes += 1
        if 0 <= self._limit < self._size:
            deque.pop(self)
        elif self._size > self._mask:
            self._hold(self._items())

    def pop(self) -> Any:
        if self._size == 0:
            raise IndexError("pop from an empty deque")
        self._size -= 1
        self._changes += 1
        slot = (self._head + self._size) & self._mask
        item = self._ring[slot]
        self._ring[slot] = None
        return item

    def popleft(self) -> Any:
        if self._size == 0:
            raise IndexError("pop from an empty deque")
        item = self._ring[self._head]
        self._ring[self._head] = None
        self._head = (self._head + 1) & self._mask
        self._size -= 1
        self._changes += 1
        return item

    def extend(self, iterable: Iterable[Any], /) -> None:
        for item in self._items() if iterable is self else iterable:
            deque.append(self, item)

    def extendleft(self, iterable: Iterable[Any], /) -> None:
        for item in self._items() if iterable is self else iterable:
            deque.appendleft(self, item)

    def clear(self) -> None:
        self._hold([])

    def copy(self) -> Self:
        return type(self)(self) if self._limit < 0 else type(self)(self, self._limit)

    def __copy__(self) -> Self:
        return deque.copy(self)

    def rotate(self, n: int = 1, /) -> None:
        steps = kernel.index(n) % (self._size or 1)
        if steps * 2 <= self._size:
            for _ in range(steps):
                deque.appendleft(self, deque.pop(self))
        else:
            for _ in range(self._size - steps):
                deque.append(self, deque.popleft(self))

    def reverse(self) -> None:
        self._hold(self._items()[::-1])

    def count(self, x: object, /) -> int:
        return self._items().count(x)

    def index(self, x: object, /, *bounds: int) -> int:
        try:
            return self._items().index(x, *bounds)
        except ValueError:
            pass
        raise ValueError(f"{x!r} is not in deque")

    def insert(self, i: int, x: object, /) -> None:
        if self._size == self._limit:
            raise IndexError("deque already at its maximum size")
        items = self._items()
        items.insert(i, x)
        self._hold(items)

    def remove(self, value: object, /) -> None:
        deque.__delitem__(self, deque.index(self, value))

    def _position(self, index: Any) -> int:
        if type(index) is not int and not hasattr(index, "__index__"):
            raise TypeError(f"sequence index must be integer, not '{type(index).__name__}'")
        position = kernel.index(index)
        if not -self._size <= position < self._size:
            raise IndexError("deque index out of range")
        return position + self._size if position < 0 else position

    def __getitem__(self, index: int) -> Any:
        return self._ring[(self._head + self._position(index)) & self._mask]

    def __setitem__(self, index: int, value: object) -> None:
        self._ring[(self._head + self._position(index)) & self._mask] = value

    def __delitem__(self, index: int) -> None:
        position = self._position(index)
        deque.rotate(self, -position)
        deque.popleft(self)
        deque.rotate(self, position)

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return self._size > 0

    def _unchanged_item(self, position: int, changes: int) -> Any:
        if changes != self._changes:
            raise RuntimeError("deque mutated during iteration")
        return self._ring[(self._head + position) & self._mask]

    def __iter__(self) -> Iterator[Any]:
        return self._checked(self._changes, self._size)

    def _checked(self, changes: int, size: int) -> Iterator[Any]:
        for position in range(size):
            yield self._unchanged_item(position, changes)
        self._unchanged_item(0, changes)

    def __reversed__(self) -> Iterator[Any]:
        changes = self._changes
        return (self._unchanged_item(position, changes) for position in range(self._size - 1, -1, -1))

    def __contains__(self, x: object) -> bool:
        return x in self._items()

    def __eq__(self, other: object) -> bool:
        return self._items() == other._items() if isinstance(other, deque) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return self._items() < other._items() if isinstance(other, deque) else NotImplemented

    def __le__(self, other: object) -> bool:
        return self._items() <= other._items() if isinstance(other, deque) else NotImplemented

    def __gt__(self, other: object) -> bool:
        return self._items() > other._items() if isinstance(other, deque) else NotImplemented

    def __ge__(self, other: object) -> bool:
        return self._items() >= other._items() if isinstance(other, deque) else NotImplemented

    def __add__(self, other: Any) -> Self:
        if not isinstance(other, deque):
            raise TypeError(f'can only concatenate deque (not "{type(other).__name__}") to deque')
        return self.__copy__().__iadd__(other)

    def __iadd__(self, other: Any) -> Self:
        deque.extend(self, other)
        return self

    def __mul__(self, count: int) -> Self:
        return self.__copy__().__imul__(count)

    def __rmul__(self, count: int) -> Self:
        return self * count

    def __imul__(self, count: int) -> Self:
        items = self._items() * count
        self._hold([])
        return self.__iadd__(items)

    def __repr__(self) -> str:
        limit = "" if self._limit < 0 else f", maxlen={self._limit}"
        return kernel.container_repr(self, "[...]", lambda: f"{type(self).__name__}({self._items()!r}{limit})")

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)
