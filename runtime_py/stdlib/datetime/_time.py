from typing import Any, Self

from runtime_py.stdlib._strftime import format_fields

from ._clock import Clock
from ._common import Constant, Ordered, class_name
from ._iso import parse_time
from ._timedelta import timedelta
from ._tzinfo import tzinfo as Zone


class time(Ordered, Clock):
    min = Constant(lambda: time())
    max = Constant(lambda: time(23, 59, 59, 999999))
    resolution = Constant(lambda: timedelta.resolution)

    def __new__(
        cls,
        hour: int = 0,
        minute: int = 0,
        second: int = 0,
        microsecond: int = 0,
        tzinfo: Zone | None = None,
        *,
        fold: int = 0,
    ) -> Self:
        self = object.__new__(cls)
        self._set_clock(hour, minute, second, microsecond, tzinfo, fold)
        return self

    @classmethod
    def fromisoformat(cls, text: str, /) -> Self:
        return cls(*parse_time(text))

    def replace(
        self,
        hour: int | None = None,
        minute: int | None = None,
        second: int | None = None,
        microsecond: int | None = None,
        tzinfo: Any = True,
        *,
        fold: int | None = None,
    ) -> Self:
        return type(self)(
            self._hour if hour is None else hour,
            self._minute if minute is None else minute,
            self._second if second is None else second,
            self._microsecond if microsecond is None else microsecond,
            self._tzinfo if tzinfo is True else tzinfo,
            fold=self._fold if fold is None else fold,
        )

    def isoformat(self, timespec: str = "auto") -> str:
        return self._clock_text(timespec)

    def strftime(self, format: str) -> str:
        return format_fields(format, (1900, 1, 1, self._hour, self._minute, self._second, 0, 1), self._own_field)

    def __format__(self, spec: str) -> str:
        return self.strftime(spec) if spec else str(self)

    def __str__(self) -> str:
        return self.isoformat()

    def __repr__(self) -> str:
        zone, fold = self._keyword_arguments()
        return f"{class_name(self, time)}({self._clock_arguments()}{zone}{fold})"

    def _minus(self, other: object) -> int | None:
        if not isinstance(other, time):
            return None
        elapsed = self._elapsed_since(other)
        if elapsed is None:
            raise TypeError("can't compare offset-naive and offset-aware times")
        return elapsed

    def __eq__(self, other: object) -> bool:
        return self._elapsed_since(other) == 0 if isinstance(other, time) else NotImplemented

    def __hash__(self) -> int:
        offset = self.utcoffset()
        return hash(self._wall_micros() - (offset._micros if offset else 0))
