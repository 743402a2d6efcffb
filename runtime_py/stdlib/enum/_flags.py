"""Enumerations whose members combine as bits."""

from collections.abc import Iterator
from typing import Any

from ._enums import Enum, ReprEnum, StrEnum


class FlagBoundary(StrEnum):
    """What a flag does with bits that no member has. Flags compare these as strings, so as not to link them."""

    STRICT = "strict"
    CONFORM = "conform"
    EJECT = "eject"
    KEEP = "keep"


STRICT = FlagBoundary.STRICT
CONFORM = FlagBoundary.CONFORM
EJECT = FlagBoundary.EJECT
KEEP = FlagBoundary.KEEP


def _bits_of(members: Any) -> int:
    bits = 0
    for member in members:
        bits |= member._value_
    return bits


def _operand(flag: Any, other: Any) -> Any:
    if isinstance(other, type(flag)):
        return other._value_
    return other if flag._member_type_ is not object and isinstance(other, flag._member_type_) else None


class Flag(Enum):
    _boundary_: object = "strict"

    def __init_subclass__(cls, boundary: object = None, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        if boundary is not None:
            cls._boundary_ = boundary

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[Any]) -> Any:
        return 1 << max(last_values).bit_length() if last_values else start

    @staticmethod
    def _is_canonical_(value: Any) -> bool:
        return isinstance(value, int) and value > 0 and value & (value - 1) == 0

    @classmethod
    def _missing_(cls: Any, value: Any) -> Any:
        if not isinstance(value, int):
            return None
        boundary = cls._boundary_
        known = _bits_of(cls._member_map_.values())
        span = 1 << known.bit_length()
        bits = value + max(span, 1 << value.bit_length() if value < -span else 0) if value < 0 else int(value)
        if bits & ~known or value < -span:
            if boundary == "strict":
                raise ValueError(f"{cls!r} invalid value {value!r}")
            if boundary == "eject":
                return value
            if boundary == "conform":
                bits &= known
        if bits not in cls._value2member_map_:
            cls._value2member_map_[bits] = _combination(cls, bits)
        return cls._value2member_map_[bits]

    def __iter__(self: Any) -> Iterator[Any]:
        return iter([member for member in type(self) if member._value_ & self._value_])

    def __len__(self: Any) -> Any:
        return self._value_.bit_count()

    def __bool__(self: Any) -> bool:
        return bool(self._value_)

    def __contains__(self: Any, other: Any) -> Any:
        if not isinstance(other, type(self)):
            names = f"{type(other).__qualname__!r} and {type(self).__qualname__!r}"
            raise TypeError("unsupported operand type(s) for 'in': " + names)
        return other._value_ & self._value_ == other._value_

    def __or__(self: Any, other: Any) -> Any:
        bits = _operand(self, other)
        return NotImplemented if bits is None else type(self)(self._value_ | bits)

    def __and__(self: Any, other: Any) -> Any:
        bits = _operand(self, other)
        return NotImplemented if bits is None else type(self)(self._value_ & bits)

    def __xor__(self: Any, other: Any) -> Any:
        bits = _operand(self, other)
        return NotImplemented if bits is None else type(self)(self._value_ ^ bits)

    def __invert__(self: Any) -> Any:
        cls = type(self)
        return cls(~self._value_ if cls._boundary_ in ("keep", "eject") else _bits_of(cls) & ~self._value_)

    __ror__ = __or__
    __rand__ = __and__
    __rxor__ = __xor__

    def __repr__(self: Any) -> str:
        return f"<{type(self).__name__}{'' if self._name_ is None else '.' + self._name_}: {self._value_!r}>"

    def __str__(self: Any) -> str:
        return type(self).__name__ + (f"({self._value_!r})" if self._name_ is None else "." + self._name_)


def _combination(cls: Any, bits: int) -> Any:
    result = cls._member_type_.__new__(cls, bits)
    result._value_ = bits
    parts = list(result)
    if bits & ~_bits_of(parts) & _bits_of(cls._member_map_.values()):
        wider = [each for each in cls._member_map_.values() if each._value_ and each._value_ & ~bits == 0]
        parts += [each for each in wider if each not in parts]
    names = [each._name_ for each in parts]
    unnamed = bits & ~_bits_of(parts)
    if unnamed and cls._boundary_ == "strict":
        raise ValueError(f"{cls!r}: no members with value {unnamed!r}")
    result._name_ = "|".join([*names, str(unnamed)] if unnamed else names) if names else None
    return result


class IntFlag(int, ReprEnum, Flag, boundary="keep"):
    __or__ = __ror__ = Flag.__or__
    __and__ = __rand__ = Flag.__and__
    __xor__ = __rxor__ = Flag.__xor__
    __invert__ = Flag.__invert__
