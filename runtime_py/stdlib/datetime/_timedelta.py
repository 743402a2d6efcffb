from typing import Any, Self

from ._common import Constant, Ordered, class_name

SECOND = 1000000
DAY = 86400000000
_UNITS = (1, 1000, SECOND, 60000000, 3600000000, DAY, 604800000000)


class timedelta(Ordered):
    min = Constant(lambda: timedelta(-999999999))
    max = Constant(lambda: timedelta(999999999, 86399, 999999))
    resolution = Constant(lambda: timedelta(0, 0, 1))

    _micros: int

    def __new__(
        cls,
        days: float = 0,
        seconds: float = 0,
        microseconds: float = 0,
        milliseconds: float = 0,
        minutes: float = 0,
        hours: float = 0,
        weeks: float = 0,
    ) -> Self:
        amounts = (microseconds, milliseconds, seconds, minutes, hours, days, weeks)
        total = 0
        fraction = 0.0
        for index in range(7):
            amount = amounts[index]
            if isinstance(amount, int):
                total += amount * _UNITS[index]
            elif isinstance(amount, float):
                part = (amount - int(amount)) * _UNITS[index]
                total += int(amount) * _UNITS[index] + int(part)
                fraction += part - int(part)
            else:
                raise TypeError(f"unsupported type for timedelta component: {type(amount).__name__}")
        if fraction:
            # A tie goes to the even total.
            total += round(fraction + total % 2) - total % 2 if fraction % 1 == 0.5 else round(fraction)
        self = object.__new__(cls)
        self._micros = _within_limits(total)
        return self

    @property
    def days(self) -> int:
        return self._micros // DAY

    @property
    def seconds(self) -> int:
        return self._micros % DAY // SECOND

    @property
    def microseconds(self) -> int:
        return self._micros % SECOND

    def total_seconds(self) -> float:
        return self._micros / SECOND

    def __repr__(self) -> str:
        parts = (("days", self.days), ("seconds", self.seconds), ("microseconds", self.microseconds))
        arguments = ", ".join([f"{name}={value}" for name, value in parts if value])
        return f"{class_name(self, timedelta)}({arguments or 0})"

    def __str__(self) -> str:
        days, seconds = self.days, self.seconds
        text = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        if self.microseconds:
            text += f".{self.microseconds:06}"
        return f"{days} day{'' if abs(days) == 1 else 's'}, {text}" if days else text

    def _minus(self, other: object) -> int | None:
        return self._micros - other._micros if isinstance(other, timedelta) else None

    def __eq__(self, other: object) -> bool:
        return self._micros == other._micros if isinstance(other, timedelta) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._micros)

    def __bool__(self) -> bool:
        return self._micros != 0

    def __neg__(self) -> "timedelta":
        return from_micros(-self._micros)

    def __pos__(self) -> "timedelta":
        return from_micros(self._micros)

    def __abs__(self) -> "timedelta":
        return from_micros(abs(self._micros))

    def __add__(self, other: "timedelta") -> "timedelta":
        return from_micros(self._micros + other._micros) if isinstance(other, timedelta) else NotImplemented

    def __sub__(self, other: "timedelta") -> "timedelta":
        return from_micros(self._micros - other._micros) if isinstance(other, timedelta) else NotImplemented

    def __mul__(self, other: float) -> "timedelta":
        if not isinstance(other, (int, float)):
            return NotImplemented
        numerator, denominator = other.as_integer_ratio()
        return _nearest(self._micros * numerator, denominator)

    def __rmul__(self, other: float) -> "timedelta":
        return self.__mul__(other)

    def __truediv__(self, other: "timedelta | float") -> Any:
        if isinstance(other, timedelta):
            return self._micros / other._micros
        if not isinstance(other, (int, float)):
            return NotImplemented
        numerator, denominator = other.as_integer_ratio()
        return _nearest(self._micros * denominator, numerator)

    def __floordiv__(self, other: "timedelta | int") -> Any:
        if isinstance(other, timedelta):
            return self._micros // other._micros
        return from_micros(self._micros // other) if isinstance(other, int) else NotImplemented

    def __mod__(self, other: "timedelta") -> "timedelta":
        return from_micros(self._micros % other._micros) if isinstance(other, timedelta) else NotImplemented

    def __divmod__(self, other: "timedelta") -> "tuple[int, timedelta]":
        return (self // other, self % other) if isinstance(other, timedelta) else NotImplemented


def from_micros(micros: int) -> timedelta:
    duration = object.__new__(timedelta)
    duration._micros = _within_limits(micros)
    return duration


def _within_limits(micros: int) -> int:
    if abs(micros // DAY) > 999999999:
        raise OverflowError(f"days={micros // DAY}; must have magnitude <= 999999999")
    return micros


def _nearest(numerator: int, denominator: int) -> timedelta:
    micros, remainder = divmod(numerator, denominator)
    excess = 2 * abs(remainder) - abs(denominator)
    return from_micros(micros + 1 if excess > 0 or (excess == 0 and micros % 2) else micros)
