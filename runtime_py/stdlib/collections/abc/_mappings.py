"""Mappings and their views, built on `__getitem__`, `__iter__` and `__len__`."""

from abc import abstractmethod
from typing import Any

from runtime_py.stdlib._structural import by_names

from ._basic import Collection, Sized, subscriptable
from ._sets import Set

_ABSENT = object()


class MappingView(Sized):
    __class_getitem__ = subscriptable

    def __init__(self, mapping: Any) -> None:
        self._mapping = mapping

    def __len__(self) -> int:
        return len(self._mapping)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._mapping!r})"


class KeysView(MappingView, Set):
    __subclasshook__ = by_names("dict_keys")

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, key: object) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        return (key for key in self._mapping)


class ItemsView(MappingView, Set):
    __subclasshook__ = by_names("dict_items")

    @classmethod
    def _from_iterable(cls, it: Any) -> Any:
        return set(it)

    def __contains__(self, item: Any) -> bool:
        key, value = item
        found = _found(self._mapping, key, _ABSENT)
        return found is not _ABSENT and (found is value or found == value)

    def __iter__(self) -> Any:
        return ((key, self._mapping[key]) for key in self._mapping)


class ValuesView(MappingView, Collection):
    __subclasshook__ = by_names("dict_values")

    def __contains__(self, value: object) -> bool:
        return any(found is value or found == value for found in self)

    def __iter__(self) -> Any:
        return (self._mapping[key] for key in self._mapping)


def _found(mapping: Any, key: object, default: object) -> Any:
    try:
        return mapping[key]
    except KeyError:
        return default


class Mapping(Collection):
    __slots__ = ()
    __subclasshook__ = by_names("dict mappingproxy")
    __match_mapping__ = True
    __reversed__ = None

    @abstractmethod
    def __getitem__(self, key: Any) -> Any:
        raise KeyError

    def get(self, key: object, default: object = None) -> Any:
        return _found(self, key, default)

    def __contains__(self, key: object) -> bool:
        return _found(self, key, _ABSENT) is not _ABSENT

    def keys(self) -> KeysView:
        return KeysView(self)

    def items(self) -> ItemsView:
        return ItemsView(self)

    def values(self) -> ValuesView:
        return ValuesView(self)

    def __eq__(self, other: object) -> bool:
        return dict(self.items()) == dict(other.items()) if isinstance(other, Mapping) else NotImplemented


class MutableMapping(Mapping):
    __slots__ = ()
    __subclasshook__ = by_names("dict")

    @abstractmethod
    def __setitem__(self, key: Any, value: Any) -> None:
        raise KeyError

    @abstractmethod
    def __delitem__(self, key: Any) -> None:
        raise KeyError

    def pop(self, key: object, default: object = _ABSENT) -> Any:
        value = self[key] if default is _ABSENT else _found(self, key, _ABSENT)
        if value is _ABSENT:
            return default
        del self[key]
        return value

    def popitem(self) -> tuple[Any, Any]:
        for key in self:
            value = self[key]
            del self[key]
            return key, value
        raise KeyError

    def clear(self) -> None:
        try:
            while True:
                self.popitem()
        except KeyError:
            pass

    def update(self, other: Any = (), /, **kwds: Any) -> None:
        if hasattr(other, "keys"):
            for key in other if isinstance(other, Mapping) else other.keys():
                self[key] = other[key]
        else:
            for key, value in other:
                self[key] = value
        for key, value in kwds.items():
            self[key] = value

    def setdefault(self, key: object, default: object = None) -> Any:
        value = _found(self, key, _ABSENT)
        if value is _ABSENT:
            self[key] = value = default
        return value
