import types
from collections.abc import Callable
from typing import Any

from runtime_py.native import kernel


def isclass(object: object) -> bool:
    return isinstance(object, type)


def isfunction(object: object) -> bool:
    return isinstance(object, types.FunctionType)


def ismethod(object: object) -> bool:
    return type(object) is types.MethodType


def isgenerator(object: object) -> bool:
    return isinstance(object, types.GeneratorType)


def iscoroutinefunction(obj: object) -> bool:
    """A program that has one does not build."""
    return False


def isabstract(object: object) -> bool:
    return isclass(object) and bool(getattr(object, "__abstractmethods__", ()))


def getmro(cls: type) -> tuple[type, ...]:
    return cls.__mro__


def unwrap(func: Any) -> Any:
    while hasattr(func, "__wrapped__"):
        func = func.__wrapped__
    return func


def getmembers(object: object, predicate: Callable[[Any], object] | None = None) -> list[tuple[str, Any]]:
    if predicate not in (isfunction, ismethod):
        kernel.unsupported("inspect.getmembers with a predicate other than isfunction or ismethod")
    # What a built-in class supplies is neither.
    owners = (object if isinstance(object, type) else type(object)).__mro__
    written = [kernel.own_members(owner) for owner in owners if owner.__module__ != "builtins"]
    written.append(getattr(object, "__dict__", {}))
    members = [(name, getattr(object, name, None)) for name in dir(object) if any(name in each for each in written)]
    return [(name, value) for name, value in members if predicate(value)]


def cleandoc(doc: str) -> str:
    first, *rest = doc.expandtabs().split("\n")
    margin = min([len(line) - len(line.lstrip()) for line in rest if line.strip()], default=0)
    return "\n".join([first.lstrip(), *[line[margin:] for line in rest]]).strip("\n")


def getdoc(object: Any) -> str | None:
    doc = object.__doc__
    if doc is None and (not isfunction(object) or "." in object.__qualname__.rpartition("<locals>.")[2]):
        kernel.unsupported("inspect.getdoc of what may inherit its docstring")
    return None if doc is None else cleandoc(doc)
