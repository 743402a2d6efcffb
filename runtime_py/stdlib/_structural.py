"""How the library's abstract classes recognise classes that do not inherit from them."""

from typing import Any

from runtime_py.native import kernel

_STANDARD_MODULES = ("builtins", "collections", "types", "decimal", "fractions")


def offers_abstract_methods(other: type, abstract: Any) -> Any:
    """The verdict of a `__subclasshook__`. A method set to None is not offered."""
    for name in abstract.__abstractmethods__:
        if kernel.class_member(other, name) is None:
            return NotImplemented
    return True


def by_names(names: str) -> Any:
    """The `__subclasshook__` of a class that standard types belong to. They go by name so as not to be linked."""

    def hook(cls: type, other: type) -> Any:
        for base in other.__mro__ if "__subclasshook__" in kernel.own_members(cls) else ():
            if base.__module__ in _STANDARD_MODULES and f" {base.__name__} " in f" {names} ":
                return True
        return NotImplemented

    return classmethod(hook)
