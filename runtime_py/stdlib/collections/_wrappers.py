"""UserDict and UserList, which keep their contents in `data`."""

from collections.abc import Iterable
from typing import Any, Self

from runtime_py.native import kernel

from .abc import MutableMapping, MutableSequence


def _with_own_data(wrapper: Any) -> Any:
    copy = kernel.shallow_copy(wrapper)
    copy.data = wrapper.data.copy()
    return copy


def _data(other: Any) -> Any:
    return other.data if isinstance(other, UserList) else other


class UserDict(MutableMapping):
    def __init__(self, dict: Any = None, /, **kwargs: Any) -> None:
        self.data: Any = {}
        if dict is not None:
            self.update(dict)
        if kwargs:
            self.update(kwargs)

    @classmethod
    def fromkeys(cls, iterable: Iterable[object], value: object = None) -> Self:
        result = cls()
        for key in iterable:
            result[key] = value
        return result

    def __getitem__(self: Any, key: object) -> Any:
        if key not in self.data and hasattr(type(self), "__missing__"):
            return self.__missing__(key)
        return self.data[key]

    def __setitem__(self, key: object, item: object) -> None:
        self.data[key] = item

    def __delitem__(self, key: object) -> None:
        del self.data[key]

    def __contains__(self, key: object) -> bool:
        return key in self.data

    def __iter__(self) -> Any:
        return iter(self.data)

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return repr(self.data)

    def __or__(self, other: object) -> Any:
        theirs = other.data if isinstance(other, UserDict) else other
        return type(self)(self.data | theirs) if isinstance(theirs, dict) else NotImplemented

    def __ror__(self, other: object) -> Any:
        return type(self)(other | self.data) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: object) -> Any:
        self.data |= other.data if isinstance(other, UserDict) else other
        return self

    def __copy__(self) -> Any:
        return _with_own_data(self)

    def copy(self) -> Any:
        copy = kernel.shallow_copy(self)
        copy.data = {}
        copy.update(self)
        return copy


class UserList(MutableSequence):
    def __init__(self, initlist: Any = None) -> None:
        self.data: Any = [] if initlist is None else list(_data(initlist))

    def __getitem__(self, i: Any) -> Any:
        return type(self)(self.data[i]) if isinstance(i, slice) else self.data[i]

    def __setitem__(self, i: Any, item: object) -> None:
        self.data[i] = item

    def __delitem__(self, i: Any) -> None:
        del self.data[i]

    def __contains__(self, item: object) -> bool:
        return item in self.data

    def __len__(self) -> int:
        return len(self.data)

    def __repr__(self) -> str:
        return repr(self.data)

    def __eq__(self, other: object) -> Any:
        return self.data == _data(other)

    def __lt__(self, other: object) -> Any:
        return self.data < _data(other)

    def __le__(self, other: object) -> Any:
        return self.data <= _data(other)

    def __gt__(self, other: object) -> Any:
        return self.data > _data(other)

    def __ge__(self, other: object) -> Any:
        return self.data >= _data(other)

    def __add__(self, other: object) -> Self:
        return type(self)([*self.data, *_data(other)])

    def __radd__(self, other: object) -> Self:
        return type(self)([*_data(other), *self.data])

    def __iadd__(self, other: object) -> Self:
        self.data += list(_data(other))
        return self

    def __mul__(self, n: int) -> Self:
        return type(self)(self.data * n)

    def __rmul__(self, n: int) -> Self:
        return self * n

    def __imul__(self, n: int) -> Self:
        self.data *= n
        return self

    def __copy__(self) -> Any:
        return _with_own_data(self)

    def copy(self) -> Self:
        return type(self)(self)

    def append(self, item: object) -> None:
        self.data.append(item)

    def insert(self, i: int, item: object) -> None:
        self.data.insert(i, item)

    def extend(self, other: object) -> None:
        self.data.extend(_data(other))

    def pop(self, i: int = -1) -> Any:
        return self.data.pop(i)

    def remove(self, item: object) -> None:
        self.data.remove(item)

    def clear(self) -> None:
        self.data.clear()

    def count(self, item: object) -> Any:
        return self.data.count(item)

    def index(self, item: object, *bounds: Any) -> Any:
        return self.data.index(item, *bounds)

    def reverse(self) -> None:
        self.data.reverse()

    def sort(self, /, **options: Any) -> None:
        self.data.sort(**options)
