"""defaultdict and OrderedDict."""

from typing import TYPE_CHECKING, Any, Self

from runtime_py.native import kernel

if TYPE_CHECKING:
    AnyDict = dict[Any, Any]
else:
    AnyDict = dict


class defaultdict(AnyDict):
    default_factory = None

    def __init__(self, default_factory: Any = None, /, *args: Any, **kwargs: Any) -> None:
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self.default_factory = default_factory
        if args or kwargs:
            dict.__init__(self, *args, **kwargs)

    def __missing__(self, key: object) -> Any:
        factory: Any = self.default_factory
        if factory is None:
            raise KeyError(key)
        self[key] = value = factory()
        return value

    def copy(self) -> Self:
        return type(self)(self.default_factory, self)

    def __or__(self, other: Any) -> Any:
        return merged(self.copy(), other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return merged(type(self)(self.default_factory, other), self) if isinstance(other, dict) else NotImplemented

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.default_factory!r}, {dict.__repr__(self)})"


def merged(target: Any, source: object) -> Any:
    target.update(source)
    return target


_EMPTY: Any = {}
_dict_keys: Any = type(_EMPTY.keys())
_dict_values: Any = type(_EMPTY.values())
_dict_items: Any = type(_EMPTY.items())


class odict_keys(_dict_keys):  # type: ignore[misc]
    pass


class odict_values(_dict_values):  # type: ignore[misc]
    pass


class odict_items(_dict_items):  # type: ignore[misc]
    pass


_ABSENT: Any = object()


class OrderedDict(AnyDict):
    """Unlike dict's, its methods go through a subclass's `__setitem__`."""

    def __init__(self, other: Any = (), /, **kwargs: Any) -> None:
        OrderedDict.update(self, other, **kwargs)

    def update(self, other: Any = (), /, **kwargs: Any) -> None:
        pairs = [(key, other[key]) for key in other.keys()] if hasattr(other, "keys") else other  # noqa: SIM118
        for key, value in pairs:
            self[key] = value
        for key in kwargs:
            self[key] = kwargs[key]

    def setdefault(self, key: Any, default: Any = None) -> Any:
        if key in self:
            return self[key]
        self[key] = default
        return default

    def pop(self, key: Any, default: Any = _ABSENT) -> Any:
        return dict.pop(self, key) if default is _ABSENT else dict.pop(self, key, default)

    def popitem(self, last: bool = True) -> tuple[Any, Any]:
        if not self:
            raise KeyError("dictionary is empty")
        return dict.popitem(self) if last else kernel.pop_oldest(self)

    def move_to_end(self, key: object, last: bool = True) -> None:
        kernel.move_key(self, key, bool(last))

    def keys(self) -> Any:
        return kernel.dict_view(odict_keys, self)

    def values(self) -> Any:
        return kernel.dict_view(odict_values, self)

    def items(self) -> Any:
        return kernel.dict_view(odict_items, self)

    def copy(self) -> Self:
        return merged(type(self)(), self)  # type: ignore[no-any-return]

    def __eq__(self, other: object) -> bool:
        same = dict.__eq__(self, other)
        return list(self) == list(other) if same is True and isinstance(other, OrderedDict) else same

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __or__(self, other: Any) -> Any:
        return merged(type(self)(self), other) if isinstance(other, dict) else NotImplemented

    def __ror__(self, other: Any) -> Any:
        return merged(type(self)(other), self) if isinstance(other, dict) else NotImplemented

    def __ior__(self, other: Any) -> Any:
        return merged(self, other)

    def __repr__(self) -> str:
        name = type(self).__name__
        return kernel.container_repr(self, "...", lambda: f"{name}({list(self.items())!r})") if self else name + "()"
