"""Remembered results."""

from collections.abc import Callable
from typing import Any, NamedTuple

from runtime_py.native import kernel

from ._wrapping import update_wrapper

_ABSENT = object()


class CacheInfo(NamedTuple):
    hits: int
    misses: int
    maxsize: int | None
    currsize: int


def _key(args: tuple[Any, ...], kwargs: dict[str, Any], typed: bool) -> object:
    if not kwargs and not typed:
        return args[0] if len(args) == 1 and (type(args[0]) is int or type(args[0]) is str) else args
    types = [type(value) for value in (*args, *kwargs.values())] if typed else []
    return (*args, _ABSENT, *kwargs.items(), *types)


class _Cache:
    """Its methods become the wrapper's attributes, so that those which nobody calls are not linked."""

    def __init__(self, maxsize: int | None, typed: bool) -> None:
        self.maxsize = maxsize
        self.typed = typed
        self.results: dict[object, Any] = {}
        self.hits = self.misses = 0

    def cache_info(self) -> CacheInfo:
        return CacheInfo(self.hits, self.misses, self.maxsize, len(self.results))

    def cache_clear(self) -> None:
        self.results.clear()
        self.hits = self.misses = 0

    def cache_parameters(self) -> dict[str, object]:
        return {"maxsize": self.maxsize, "typed": self.typed}


def _cached(function: Callable[..., Any], maxsize: int | None, typed: bool) -> Any:
    state = _Cache(maxsize, typed)
    results = state.results

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if maxsize == 0:
            state.misses += 1
            return function(*args, **kwargs)
        key = _key(args, kwargs, typed)
        result = results.get(key, _ABSENT)
        if result is not _ABSENT:
            state.hits += 1
            if maxsize is not None:
                kernel.move_key(results, key, True)
            return result
        state.misses += 1
        results[key] = result = function(*args, **kwargs) if kwargs else function(*args)
        if maxsize is not None and len(results) > maxsize:
            kernel.pop_oldest(results)
        return result

    update_wrapper(wrapper, function)
    for name in ("cache_info", "cache_clear", "cache_parameters"):
        setattr(wrapper, name, kernel.read_field(state, name, None))
    return wrapper


def lru_cache(maxsize: Any = 128, typed: bool = False) -> Any:
    if callable(maxsize):
        return _cached(maxsize, 128, typed)
    if maxsize is not None and not isinstance(maxsize, int):
        raise TypeError("Expected first argument to be an integer, a callable, or None")
    return lambda function: _cached(function, 0 if maxsize is not None and maxsize < 0 else maxsize, typed)


def cache(user_function: Callable[..., Any], /) -> Any:
    return _cached(user_function, None, False)


class cached_property:
    def __init__(self, func: Callable[[Any], Any]) -> None:
        self.func = func
        self.attrname: str | None = None
        self.__doc__ = kernel.read_field(func, "__doc__", None)

    def __set_name__(self, owner: type, name: str) -> None:
        if self.attrname not in (None, name):
            raise TypeError("Cannot assign the same cached_property to two different names")
        self.attrname = name

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if self.attrname is None:
            raise TypeError("Cannot use cached_property instance without calling __set_name__ on it.")
        if not hasattr(instance, "__dict__"):
            name = type(instance).__name__
            raise TypeError(f"No '__dict__' attribute on {name!r} instance to cache {self.attrname!r} property.")
        attributes = instance.__dict__
        if self.attrname not in attributes:
            attributes[self.attrname] = self.func(instance)
        return attributes[self.attrname]

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)
