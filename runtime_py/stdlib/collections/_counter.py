"""Counter."""

from collections.abc import Callable, Iterator
from typing import Any, NoReturn, Self

from runtime_py.native import kernel

from ._dicts import AnyDict


def _is_mapping(source: object) -> bool:
    """`isinstance(source, Mapping)`, without linking the abstract classes."""
    return bool(kernel.class_member(type(source), "__match_mapping__")) or isinstance(source, dict)


class Counter(AnyDict):
    def __init__(self, iterable: Any = None, /, **kwds: Any) -> None:
        self.update(iterable, **kwds)

    def __missing__(self, key: object) -> int:
        return 0

    def __delitem__(self, key: object) -> None:
        dict.pop(self, key, None)

    @classmethod
    def fromkeys(cls, iterable: Any, v: Any = None) -> NoReturn:
        raise NotImplementedError("Counter.fromkeys() is undefined.  Use Counter(iterable) instead.")

    def update(self, iterable: Any = None, /, **kwds: Any) -> None:
        if _is_mapping(iterable):
            if self:
                for key, count in iterable.items():
                    self[key] = count + self.get(key, 0)
            else:
                dict.update(self, iterable)
        elif iterable is not None:
            kernel.count_items(self, iterable)
        if kwds:
            self.update(kwds)

    def subtract(self, iterable: Any = None, /, **kwds: Any) -> None:
        if iterable is not None:
            for key, count in iterable.items() if _is_mapping(iterable) else ((key, 1) for key in iterable):
                self[key] = self.get(key, 0) - count
        if kwds:
            self.subtract(kwds)

    def total(self) -> Any:
        return sum(self.values())

    def most_common(self, n: int | None = None) -> list[tuple[Any, Any]]:
        if n == 1 and self:
            return [max(self.items(), key=lambda item: item[1])]
        ranked = sorted(self.items(), key=lambda item: item[1], reverse=True)
        return ranked if n is None else ranked[: max(n, 0)]

    def elements(self) -> Iterator[Any]:
        return (key for key, count in self.items() for _ in range(count))

    def copy(self) -> Self:
        return type(self)(self)

    def __repr__(self) -> str:
        if not self:
            return type(self).__name__ + "()"
        try:
            shown = dict(self.most_common())
        except TypeError:
            shown = dict(self)
        return f"{type(self).__name__}({shown!r})"

    def _holds_for_all(self, other: object, holds: Callable[[Any, Any], bool]) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        return all(holds(self[key], other[key]) for key in [*self, *other])

    def __eq__(self, other: object) -> Any:
        return self._holds_for_all(other, lambda ours, theirs: ours == theirs)

    def __ne__(self, other: object) -> Any:
        same = self.__eq__(other)
        return same if same is NotImplemented else not same

    def __le__(self, other: object) -> Any:
        return self._holds_for_all(other, lambda ours, theirs: ours <= theirs)

    def __ge__(self, other: object) -> Any:
        return self._holds_for_all(other, lambda ours, theirs: ours >= theirs)

    def __lt__(self, other: object) -> Any:
        return self <= other and self != other if isinstance(other, Counter) else NotImplemented

    def __gt__(self, other: object) -> Any:
        return self >= other and self != other if isinstance(other, Counter) else NotImplemented

    def _combined(self, other: object, combine: Callable[[Any, Any], Any]) -> Any:
        if not isinstance(other, Counter):
            return NotImplemented
        result = Counter()
        for key in [*self, *[key for key in other if key not in self]]:
            count = combine(self[key], other[key])
            if count > 0:
                result[key] = count
        return result

    def __add__(self, other: Any) -> Any:
        return self._combined(other, lambda ours, theirs: ours + theirs)

    def __sub__(self, other: Any) -> Any:
        return self._combined(other, lambda ours, theirs: ours - theirs)

    def __or__(self, other: Any) -> Any:
        return self._combined(other, lambda ours, theirs: theirs if ours < theirs else ours)

    def __and__(self, other: Any) -> Any:
        return self._combined(other, lambda ours, theirs: ours if ours < theirs else theirs)

    def __pos__(self) -> Any:
        return Counter({key: count for key, count in self.items() if count > 0})

    def __neg__(self) -> Any:
        return Counter({key: 0 - count for key, count in self.items() if count < 0})

    def _changed(self, counts: dict[Any, Any]) -> Self:
        for key in counts:
            self[key] = counts[key]
        for key in [key for key, count in self.items() if not count > 0]:
            del self[key]
        return self

    def __iadd__(self, other: Any) -> Any:
        return self._changed({key: self[key] + count for key, count in other.items()})

    def __isub__(self, other: Any) -> Any:
        return self._changed({key: self[key] - count for key, count in other.items()})

    def __ior__(self, other: Any) -> Any:
        return self._changed({key: count for key, count in other.items() if count > self[key]})

    def __iand__(self, other: Any) -> Any:
        return self._changed({key: other[key] for key, count in self.items() if other[key] < count})
