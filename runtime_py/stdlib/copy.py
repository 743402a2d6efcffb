"""Shallow and deep copies."""

from typing import Any

from runtime_py.native import kernel

__all__ = ["Error", "copy", "deepcopy"]

# Types whose instances are their own copies. They go by name so that copying does not link them.
_IMMUTABLE = (
    " NoneType bool int float str bytes range slice type function builtin_function_or_method property"
    " NotImplementedType ellipsis code"
    " GenericAlias UnionType date time datetime timedelta timezone ZoneInfo Decimal Fraction Pattern Match Logger"
    " RootLogger "
)
_THEIR_MODULES = " builtins datetime zoneinfo decimal fractions re logging "


class Error(Exception):
    pass


def _is_immutable(value: object) -> bool:
    cls = type(value)
    if cls is str or cls is int or isinstance(value, type) or cls.__module__ == "typing":
        return True
    return f" {cls.__module__} " in _THEIR_MODULES and f" {cls.__name__} " in _IMMUTABLE


def copy(x: Any) -> Any:
    cls = type(x)
    if cls is list or cls is dict or cls is set or _is_built_in(cls, "bytearray"):
        return x.copy()
    if cls is tuple or cls is frozenset or _is_immutable(x) or _is_built_in(cls, "method"):
        return x
    return cls.__copy__(x) if hasattr(cls, "__copy__") else _rebuilt(x, None)


def deepcopy(x: Any, memo: dict[int, Any] | None = None) -> Any:
    cls = type(x)
    if cls is not list and cls is not dict and _is_immutable(x):
        return x
    if memo is None:
        memo = {}
    key = id(x)
    if key in memo:
        return memo[key]
    result: Any
    if cls is list:
        result = memo[key] = []
        for item in x:
            result.append(deepcopy(item, memo))
    elif cls is dict:
        result = memo[key] = {}
        for name, item in x.items():
            result[deepcopy(name, memo)] = deepcopy(item, memo)
    elif cls is tuple:
        items = [deepcopy(item, memo) for item in x]
        is_unchanged = all(items[position] is x[position] for position in range(len(x)))
        result = memo.get(key, x if is_unchanged else tuple(items))
    elif cls is set or cls is frozenset:
        result = cls([deepcopy(item, memo) for item in x])
    elif _is_built_in(cls, "bytearray"):
        result = x.copy()
    elif _is_built_in(cls, "method"):
        result = kernel.method_type()(x.__func__, deepcopy(x.__self__, memo))
    elif hasattr(cls, "__deepcopy__"):
        result = x.__deepcopy__(memo)
    else:
        result = _rebuilt(x, memo)
    memo[key] = result
    return result


def _is_built_in(cls: type, name: str) -> bool:
    return cls.__name__ == name and cls.__module__ == "builtins"


def _rebuilt(x: Any, memo: dict[int, Any] | None) -> Any:
    """A copy of an instance, by pickling's protocol where its class takes part in that. A `memo` makes it deep."""
    cls: Any = type(x)

    def part(value: Any) -> Any:
        return value if memo is None else deepcopy(value, memo)

    if cls.__module__ == "builtins" and cls is not object and not isinstance(x, BaseException):
        if hasattr(x, "__next__") and cls.__name__ != "generator":
            kernel.unsupported("copying an iterator")
        raise TypeError(f"cannot pickle '{cls.__name__}' object")
    if _defines(cls, "__reduce_ex__") or _defines(cls, "__reduce__"):
        recipe = x.__reduce_ex__(4) if _defines(cls, "__reduce_ex__") else x.__reduce__()
        if isinstance(recipe, str):
            return x
        if len(recipe) > 3:
            kernel.unsupported("copying by a __reduce__ that gives items")
        result, state = recipe[0](*part(recipe[1])), (*recipe, None)[2]
    elif _defines(cls, "__getstate__") or _defines(cls, "__setstate__"):
        if isinstance(x, (list, dict, set, tuple)):
            kernel.unsupported("copying a container that has __getstate__ or __setstate__")
        result, state = cls.__new__(cls), x.__getstate__() if _defines(cls, "__getstate__") else vars(x) or None
    else:
        result, state = kernel.shallow_copy(x), None
        if memo is not None:
            memo[id(x)] = result
            kernel.replace_parts(result, part)
    if memo is not None:
        memo[id(x)] = result
    if state is not None:
        if _defines(cls, "__setstate__"):
            result.__setstate__(part(state))
        else:
            vars(result).update(part(state))
    return result


def _defines(cls: type, name: str) -> bool:
    return kernel.class_member(cls, name) is not None
