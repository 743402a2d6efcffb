"""ChainMap."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from runtime_py.native import kernel

from ._dicts import merged
from .abc import Mapping, MutableMapping

_ABSENT = object()


class ChainMap(MutableMapping):
    def __init__(self, *maps: Any) -> None:
        self.maps = list(maps) or [{}]

    @classmethod
    def fromkeys(cls, iterable: Iterable[object], value: object = None, /) -> Self:
        return cls(dict.fromkeys(iterable, value))

    def new_child(self, m: Any = None, **kwargs: object) -> Self:
        child = kwargs if m is None else merged(m, kwargs) if kwargs else m
        return type(self)(child, *self.maps)

    @property
    def parents(self) -> Self:
        return type(self)(*self.maps[1:])

    def copy(self) -> Self:
        return type(self)(self.maps[0].copy(), *self.maps[1:])

    def __copy__(self) -> Self:
        return self.copy()

    def __missing__(self, key: object) -> Any:
        raise KeyError(key)

    def __getitem__(self, key: object) -> Any:
        for mapping in self.maps:
            if type(mapping) is dict and key not in mapping:
                continue
            try:
                return mapping[key]
            except KeyError:
                pass
        return self.__missing__(key)

    def get(self, key: object, default: object = None) -> Any:
        return self[key] if key in self else default  # noqa: SIM401

    def __contains__(self, key: object) -> bool:
        return any(key in mapping for mapping in self.maps)

    def _keys(self) -> dict[Any, None]:
        return {key: None for mapping in self.maps[::-1] for key in mapping}

    def __iter__(self) -> Iterator[Any]:
        return iter(self._keys())

    def __len__(self) -> int:
        return len(self._keys())

    def __bool__(self) -> bool:
        return any(self.maps)

    def __setitem__(self, key: object, value: object) -> None:
        self.maps[0][key] = value

    def __delitem__(self, key: object) -> None:
        self.pop(key)

    def pop(self, key: object, default: object = _ABSENT) -> Any:
        if key in self.maps[0]:
            return self.maps[0].pop(key)
        if default is _ABSENT:
            raise KeyError(f"Key not found in the first mapping: {key!r}")
        return default

    def popitem(self) -> Any:
        if not self.maps[0]:
            raise KeyError("No keys found in the first mapping.")
        return self.maps[0].popitem()

    def clear(self) -> None:
        self.maps[0].clear()

    def __or__(self, other: object) -> Any:
        return self.copy().__ior__(other) if isinstance(other, Mapping) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return type(self)(merged(dict(other), self)) if issubclass(type(other), Mapping) else NotImplemented

    def __ior__(self, other: object) -> Any:
        self.maps[0].update(other)
        return self

    def __repr__(self) -> str:
        return kernel.container_repr(self, "...", lambda: f"{type(self).__name__}({repr(self.maps)[1:-1]})")
