"""Whole orderings from one comparison."""

from collections.abc import Callable
from typing import Any

from runtime_py.native import kernel

_ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")


def total_ordering(cls: type) -> type:
    defined = [name for name in _ORDERINGS if kernel.class_member(cls, name) is not None]
    if not defined:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    for name in _ORDERINGS:
        if name not in defined:
            setattr(cls, name, _derived(name, defined[0]))
    return cls


def _derived(wanted: str, known: str) -> Callable[[Any, Any], Any]:
    same_direction = wanted[2] == known[2]
    includes_equal = wanted[3] == "e"
    is_complement = not same_direction and wanted[3] != known[3]

    def compare(self: Any, other: Any) -> Any:
        result = kernel.class_member(type(self), known)(self, other)
        if result is NotImplemented:
            return result
        if is_complement:
            return not result
        # This is now right except for equal values.
        result = result if same_direction else not result
        return (result or self == other) if includes_equal else (result and self != other)

    return compare


class KeyWrapper:
    def __init__(self, compare: Callable[[Any, Any], Any], obj: object) -> None:
        self._compare = compare
        self.obj = obj

    def _against(self, other: object) -> Any:
        if not isinstance(other, KeyWrapper):
            raise TypeError("other argument must be K instance")
        return self._compare(self.obj, other.obj)

    def __lt__(self, other: object) -> Any:
        return self._against(other) < 0

    def __le__(self, other: object) -> Any:
        return self._against(other) <= 0

    def __gt__(self, other: object) -> Any:
        return self._against(other) > 0

    def __ge__(self, other: object) -> Any:
        return self._against(other) >= 0

    def __eq__(self, other: object) -> Any:
        return self._against(other) == 0


def cmp_to_key(mycmp: Callable[[Any, Any], Any]) -> Callable[[object], KeyWrapper]:
    return lambda obj: KeyWrapper(mycmp, obj)
