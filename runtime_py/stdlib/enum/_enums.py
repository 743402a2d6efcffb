"""Enum, and its kinds whose members are also ints or strings."""

from typing import Any, Self

from runtime_py.native import kernel

from ._type import EnumType


class Enum(metaclass=EnumType):
    @property
    def name(self: Any) -> Any:
        return self._name_

    @property
    def value(self: Any) -> Any:
        return self._value_

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        for value in last_values:
            if not isinstance(value, (int, float)):
                kernel.unsupported("auto() after a value that is not a number")
        return max(last_values) + 1 if last_values else start

    @classmethod
    def _missing_(cls, value: Any) -> Any:
        return None

    @staticmethod
    def _is_canonical_(value: Any) -> bool:
        return True

    def __repr__(self: Any) -> str:
        return f"<{type(self).__name__}.{self._name_}: {self._value_!r}>"

    def __str__(self: Any) -> str:
        return f"{type(self).__name__}.{self._name_}"

    def __format__(self, format_spec: str) -> str:
        return format(str(self), format_spec)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class ReprEnum(Enum):
    pass


class IntEnum(int, ReprEnum):
    pass


class StrEnum(str, ReprEnum):
    def __new__(cls, *values: Any) -> Self:
        if len(values) == 1 and not isinstance(values[0], str):
            raise TypeError(f"{values[0]!r} is not a string")
        return str.__new__(cls, *values)

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return name.lower()


def unique(enumeration: Any) -> Any:
    aliases = [f"{name} -> {each._name_}" for name, each in enumeration._member_map_.items() if name != each._name_]
    if aliases:
        raise ValueError(f"duplicate values found in {enumeration!r}: {', '.join(aliases)}")
    return enumeration
