"""Callable objects, not functions, so that one kept on a class is not bound as a method."""

from collections.abc import Iterable
from typing import Any


def _repr(getter: object, arguments: Iterable[object], *more: str) -> str:
    return f"operator.{type(getter).__name__}({', '.join([*[repr(each) for each in arguments], *more])})"


class itemgetter:
    def __init__(self, item: object, /, *items: object) -> None:
        self._item = item
        self._items = [item, *items] if items else None

    def __call__(self, obj: Any, /) -> Any:
        return obj[self._item] if self._items is None else tuple([obj[item] for item in self._items])

    def __repr__(self) -> str:
        return _repr(self, self._items or [self._item])


def _follow(obj: object, path: list[str]) -> Any:
    for name in path:
        obj = getattr(obj, name)
    return obj


class attrgetter:
    def __init__(self, attr: str, /, *attrs: str) -> None:
        if not all(isinstance(name, str) for name in (attr, *attrs)):
            raise TypeError("attribute name must be a string")
        self._paths = [name.split(".") for name in (attr, *attrs)]

    def __call__(self, obj: object, /) -> Any:
        paths = self._paths
        return _follow(obj, paths[0]) if len(paths) == 1 else tuple([_follow(obj, path) for path in paths])

    def __repr__(self) -> str:
        return _repr(self, [".".join(path) for path in self._paths])


class methodcaller:
    def __init__(self, name: str, /, *args: object, **kwargs: object) -> None:
        if not isinstance(name, str):
            raise TypeError("method name must be a string")
        self._name = name
        self._args = args
        self._kwargs = kwargs

    def __call__(self, obj: object, /) -> Any:
        return getattr(obj, self._name)(*self._args, **self._kwargs)

    def __repr__(self) -> str:
        return _repr(self, [self._name, *self._args], *[f"{name}={value!r}" for name, value in self._kwargs.items()])
