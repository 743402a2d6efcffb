"""Functions that choose an implementation by the type of their first argument."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any

from runtime_py.native import kernel

from ._wrapping import update_wrapper


def _classes(hint: Any) -> list[type]:
    """The classes that a class or a union stands for; none if it is anything else."""
    if isinstance(hint, type) or hint is None:
        return [type(None) if hint is None else hint]
    members = hint.__args__ if type(hint).__name__ in ("UnionType", "_UnionAlias") else ()
    return list(members) if all(isinstance(member, type) for member in members) else []


def _closest(cls: type, candidates: list[type]) -> type:
    """An abstract class that `cls` only resembles ranks just after the furthest base that resembles it too."""
    mro = cls.__mro__

    def distance(candidate: type) -> float:
        if candidate in mro:
            return mro.index(candidate)
        return max(position for position in range(len(mro)) if issubclass(mro[position], candidate)) + 0.5

    matching = [each for each in candidates if issubclass(cls, each)]
    matching = [each for each in matching if not any(each in other.__mro__[1:] for other in matching)]
    ranked = sorted(matching, key=distance)
    if len(ranked) > 1 and distance(ranked[0]) == distance(ranked[1]):
        raise RuntimeError(f"Ambiguous dispatch: {ranked[0]} or {ranked[1]}")
    return ranked[0]


def singledispatch(func: Any) -> Any:
    registry: dict[type, Any] = {object: func}
    chosen: dict[type, Any] = {}

    def dispatch(cls: type) -> Any:
        if cls not in chosen:
            chosen[cls] = registry[_closest(cls, list(registry))]
        return chosen[cls]

    def register(cls: Any, func: Any = None) -> Any:
        if not _classes(cls) and func is None:
            annotations = getattr(getattr(cls, "__func__", cls), "__annotations__", {})
            cls, func = next(iter(annotations.values()), cls), cls
            while isinstance(cls, str):
                cls = kernel.resolve_reference(getattr(func, "__func__", func).__module__, cls)
        if not _classes(cls):
            raise TypeError(f"Invalid first argument to `register()`: {cls!r} is not a class or a union of classes.")
        if func is None:
            return lambda implementation: register(cls, implementation)
        for each in _classes(cls):
            registry[each] = func
        chosen.clear()
        return func

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if not args:
            raise TypeError(f"{getattr(func, '__name__', 'function')} requires at least 1 positional argument")
        return dispatch(type(args[0]))(*args, **kwargs)

    result = update_wrapper(wrapper, func)
    result.register, result.dispatch, result.registry = register, dispatch, MappingProxyType(registry)
    return result


class singledispatchmethod:
    def __init__(self, func: Any) -> None:
        self.dispatcher = singledispatch(func)
        self.func = func

    def register(self, cls: Any, method: Any = None) -> Any:
        return self.dispatcher.register(cls, method)

    def __get__(self, obj: object, cls: type | None = None) -> Callable[..., Any]:
        def method(*args: Any, **kwargs: Any) -> Any:
            return self.dispatcher.dispatch(type(args[0])).__get__(obj, cls)(*args, **kwargs)

        result: Any = update_wrapper(method, self.func)
        result.register = self.register
        return method
