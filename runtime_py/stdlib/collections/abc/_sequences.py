"""Sequences, built on `__getitem__` and `__len__`."""

from abc import abstractmethod
from typing import Any, Self

from runtime_py.stdlib._structural import by_names

from ._basic import Collection, Reversible


class Sequence(Reversible, Collection):
    __slots__ = ()
    __subclasshook__ = by_names("list tuple str range bytes bytearray deque")
    __match_sequence__ = True

    @abstractmethod
    def __getitem__(self, index: Any) -> Any:
        raise IndexError

    def __iter__(self) -> Any:
        position = 0
        while True:
            try:
                item = self[position]
            except IndexError:
                return
            yield item
            position += 1

    def __contains__(self, value: object) -> bool:
        return any(item is value or item == value for item in self)

    def __reversed__(self) -> Any:
        for position in range(len(self) - 1, -1, -1):
            yield self[position]

    def index(self, value: object, start: int | None = 0, stop: int | None = None) -> int:
        position = max(len(self) + start, 0) if start and start < 0 else start or 0
        if stop is not None and stop < 0:
            stop += len(self)
        while stop is None or position < stop:
            try:
                item = self[position]
            except IndexError:
                break
            if item is value or item == value:
                return position
            position += 1
        raise ValueError

    def count(self, value: object) -> int:
        return len([item for item in self if item is value or item == value])


class MutableSequence(Sequence):
    __slots__ = ()
    __subclasshook__ = by_names("list bytearray deque")

    @abstractmethod
    def __setitem__(self, index: Any, value: Any) -> None:
        raise IndexError

    @abstractmethod
    def __delitem__(self, index: Any) -> None:
        raise IndexError

    @abstractmethod
    def insert(self, index: int, value: Any) -> None:
        raise IndexError

    def append(self, value: object) -> None:
        self.insert(len(self), value)

    def extend(self, values: Any) -> None:
        for value in list(values) if values is self else values:
            self.append(value)

    def pop(self, index: int = -1) -> Any:
        value = self[index]
        del self[index]
        return value

    def remove(self, value: object) -> None:
        del self[self.index(value)]

    def clear(self) -> None:
        while len(self):
            self.pop()

    def reverse(self) -> None:
        low, high = 0, len(self) - 1
        while low < high:
            self[low], self[high] = self[high], self[low]
            low, high = low + 1, high - 1

    def __iadd__(self, values: Any) -> Self:
        self.extend(values)
        return self
