"""Sets, built on `__contains__`, `__iter__` and `__len__`."""

from abc import abstractmethod
from typing import Any, Self

from runtime_py.stdlib._structural import by_names

from ._basic import Collection, Iterable


def _within(small: Any, large: Any) -> bool:
    return len(small) <= len(large) and all(item in large for item in small)


class Set(Collection):
    __slots__ = ()
    __subclasshook__ = by_names("set frozenset dict_keys dict_items")

    @classmethod
    def _from_iterable(cls: Any, it: Any) -> Any:
        return cls(it)

    def _as_set(self, other: Any) -> Any:
        return other if isinstance(other, Set) else self._from_iterable(other)

    def _hash(self) -> int:
        return hash(frozenset(self))

    def __le__(self, other: object) -> bool:
        return _within(self, other) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: object) -> bool:
        return _within(other, self) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: object) -> bool:
        return len(self) < len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def __gt__(self, other: object) -> bool:
        return len(self) > len(other) and self.__ge__(other) if isinstance(other, Set) else NotImplemented

    def __eq__(self, other: object) -> bool:
        return len(self) == len(other) and self.__le__(other) if isinstance(other, Set) else NotImplemented

    def isdisjoint(self, other: Any) -> bool:
        return not any(item in self for item in other)

    def __and__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in other if item in self)

    def __or__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in [*self, *other])

    def __sub__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        unwanted = self._as_set(other)
        return self._from_iterable(item for item in self if item not in unwanted)

    def __rsub__(self, other: object) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        return self._from_iterable(item for item in self._as_set(other) if item not in self)

    def __xor__(self, other: Any) -> Any:
        if not isinstance(other, Iterable):
            return NotImplemented
        theirs = self._as_set(other)
        return (self - theirs) | (theirs - self)

    def __rand__(self, other: object) -> Any:
        return Set.__and__(self, other)

    def __ror__(self, other: object) -> Any:
        return Set.__or__(self, other)

    def __rxor__(self, other: object) -> Any:
        return Set.__xor__(self, other)


class MutableSet(Set):
    __slots__ = ()
    __subclasshook__ = by_names("set")

    @abstractmethod
    def add(self, value: Any) -> None:
        raise NotImplementedError

    @abstractmethod
    def discard(self, value: Any) -> None:
        raise NotImplementedError

    def remove(self, value: object) -> None:
        if value not in self:
            raise KeyError(value)
        self.discard(value)

    def pop(self) -> Any:
        for value in self:
            self.discard(value)
            return value
        raise KeyError

    def clear(self) -> None:
        while len(self):
            self.pop()

    def __ior__(self, other: Any) -> Self:
        for value in other:
            self.add(value)
        return self

    def __iand__(self, other: Any) -> Self:
        for value in self - other:
            self.discard(value)
        return self

    def __isub__(self, other: Any) -> Self:
        for value in list(other) if other is self else other:
            self.discard(value)
        return self

    def __ixor__(self, other: Any) -> Self:
        for value in list(self._as_set(other)):
            if value in self:
                self.discard(value)
            else:
                self.add(value)
        return self
