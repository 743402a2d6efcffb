"""What the datetime classes share."""

from collections.abc import Callable
from typing import Any, Self


class Constant:
    """A class attribute that is an instance of the class itself, made on first use."""

    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make
        self._value: object = None

    def __get__(self, instance: object, owner: object = None) -> Any:
        if self._value is None:
            self._value = self._make()
        return self._value


class Ordered:
    """An immutable value, with the four orderings from one method."""

    def _minus(self, other: object) -> int | None:
        """A number with the sign of `self - other`, or None if they do not compare."""
        raise NotImplementedError

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __lt__(self, other: object) -> bool:
        difference = self._minus(other)
        return NotImplemented if difference is None else difference < 0

    def __le__(self, other: object) -> bool:
        difference = self._minus(other)
        return NotImplemented if difference is None else difference <= 0

    def __gt__(self, other: object) -> bool:
        difference = self._minus(other)
        return NotImplemented if difference is None else difference > 0

    def __ge__(self, other: object) -> bool:
        difference = self._minus(other)
        return NotImplemented if difference is None else difference >= 0


def integer(value: Any) -> int:
    if not isinstance(value, int):
        raise TypeError(f"'{type(value).__name__}' object cannot be interpreted as an integer")
    return int(value)


def in_range(value: int, least: int, greatest: int, name: str) -> int:
    if type(value) is not int:
        value = integer(value)
    if value < least or value > greatest:
        raise ValueError(f"{name} must be in {least}..{greatest}")
    return value


def class_name(instance: object, base: type) -> str:
    """The name in a repr: qualified for our own classes, and bare for a subclass."""
    return ("datetime." if type(instance) is base else "") + type(instance).__name__
