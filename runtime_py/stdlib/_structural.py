"""How the library's abstract classes recognise classes that do not inherit from them."""

from typing import Any

from runtime_py.native import kernel


def offers_abstract_methods(other: type, abstract: Any) -> Any:
    """The verdict of a `__subclasshook__`. A method set to None is not offered."""
    for name in abstract.__abstractmethods__:
        if kernel.class_member(other, name) is None:
            return NotImplemented
    return True


def is_one_of(other: type, names: str) -> Any:
    """The same for built-in types, which go by name so that asking does not link them."""
    for base in other.__mro__:
        if base.__module__ in ("builtins", "collections", "types", "decimal", "fractions") and (
            f" {base.__name__} " in f" {names} "
        ):
            return True
    return NotImplemented
