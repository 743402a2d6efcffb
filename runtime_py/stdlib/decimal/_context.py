from collections.abc import Iterable
from typing import Any

from runtime_py.native import kernel

from ._number import NAN, ROUND_HALF_EVEN, Number, checked_rounding, compare
from ._signals import SIGNALS, DivisionByZero, Inexact, InvalidOperation, Overflow, Rounded, Signal

_current: "Context | None" = None


class Context:
    def __init__(
        self,
        prec: int | None = None,
        rounding: str | None = None,
        Emin: int | None = None,
        Emax: int | None = None,
        capitals: int | None = None,
        clamp: int | None = None,
        flags: Iterable[Signal] | None = None,
        traps: Iterable[Signal] | None = None,
    ) -> None:
        self.prec = 28 if prec is None else prec
        self.rounding = ROUND_HALF_EVEN if rounding is None else rounding
        self.Emin = -999999 if Emin is None else Emin
        self.Emax = 999999 if Emax is None else Emax
        self.capitals = 1 if capitals is None else capitals
        self.clamp = clamp or 0
        self.flags = _switches([] if flags is None else flags)
        self.traps = _switches([InvalidOperation, DivisionByZero, Overflow] if traps is None else traps)

    @property
    def prec(self) -> int:
        return self._precision

    @prec.setter
    def prec(self, digits: int) -> None:
        if not isinstance(digits, int):
            raise TypeError("an integer is required")
        if digits < 1:
            raise ValueError("valid range for prec is [1, MAX_PREC]")
        self._precision = digits

    @property
    def rounding(self) -> str:
        return self._rounding

    @rounding.setter
    def rounding(self, mode: str) -> None:
        self._rounding = checked_rounding(mode)

    def copy(self) -> "Context":
        return self._changed({})

    def _changed(self, changes: dict[str, Any]) -> "Context":
        names = ("prec", "rounding", "Emin", "Emax", "capitals", "clamp", "flags", "traps")
        values = (self.prec, self.rounding, self.Emin, self.Emax, self.capitals, self.clamp, self.flags, self.traps)
        return Context(**{**dict(zip(names, values, strict=True)), **changes})

    def clear_flags(self) -> None:
        self.flags.update(_switches([]))

    def clear_traps(self) -> None:
        self.traps.update(_switches([]))

    def create_decimal(self, num: Any = "0", /) -> Any:
        return _decimal(num)._rounded_to(self)

    def create_decimal_from_float(self, f: float, /) -> Any:
        return _decimal(0).from_float(f)._rounded_to(self)

    def add(self, a: Any, b: Any, /) -> Any:
        with _Using(self):
            return _operand(a) + b

    def subtract(self, a: Any, b: Any, /) -> Any:
        with _Using(self):
            return _operand(a) - b

    def multiply(self, a: Any, b: Any, /) -> Any:
        with _Using(self):
            return _operand(a) * b

    def divide(self, a: Any, b: Any, /) -> Any:
        with _Using(self):
            return _operand(a) / b

    def power(self, a: Any, b: Any) -> Any:
        with _Using(self):
            return _operand(a) ** b

    def plus(self, a: Any, /) -> Any:
        with _Using(self):
            return +_operand(a)

    def quantize(self, a: Any, b: Any, /) -> Any:
        return _operand(a).quantize(b, context=self)

    def sqrt(self, a: Any, /) -> Any:
        return _operand(a).sqrt(self)

    def __repr__(self) -> str:
        flags, traps = [", ".join([s.__name__ for s in SIGNALS if on[s]]) for on in (self.flags, self.traps)]
        return (
            f"Context(prec={self.prec}, rounding={self.rounding}, Emin={self.Emin}, Emax={self.Emax}, "
            f"capitals={self.capitals}, clamp={self.clamp}, flags=[{flags}], traps=[{traps}])"
        )

    def _signal(self, *signals: Signal) -> None:
        for signal in signals:
            self.flags[signal] = True
        trapped = [signal for signal in signals if self.traps[signal]]
        if trapped:
            raise trapped[0](trapped)

    def _invalid(self, condition: Signal = InvalidOperation) -> Number:
        self.flags[InvalidOperation] = True
        if self.traps[InvalidOperation]:
            raise InvalidOperation([condition])
        return Number(False, 0, 0, NAN)

    def _fit(self, exact: Number) -> Number:
        """The result of an operation, rounded to the precision."""
        if exact.special:
            return exact
        result = exact.shortened(self._precision, self._rounding)
        self._check_range(result)
        if result is not exact:
            self._report_rounding(exact, result)
        return result

    def _check_range(self, number: Number) -> None:
        if self.clamp or not self.Emin <= number.adjusted() <= self.Emax:
            kernel.unsupported("a Decimal past the context's Emin or Emax, or a context that clamps")

    def _report_rounding(self, exact: Number, result: Number) -> None:
        if compare(exact, result):
            self._signal(Inexact, Rounded)
        else:
            self._signal(Rounded)


class _Using:
    """Makes a context the current one for the length of a `with`."""

    def __init__(self, context: Context) -> None:
        self._context = context

    def __enter__(self) -> Context:
        self._outer = getcontext()
        setcontext(self._context)
        return self._context

    def __exit__(self, *exception: object) -> None:
        setcontext(self._outer)


def getcontext() -> Context:
    global _current
    if _current is None:
        _current = Context()
    return _current


def setcontext(context: Context, /) -> None:
    global _current
    if not isinstance(context, Context):
        raise TypeError("argument must be a context")
    _current = context


def localcontext(ctx: Context | None = None, **changes: Any) -> _Using:
    return _Using((ctx or getcontext())._changed(changes))


def _switches(signals: Iterable[Signal]) -> dict[Signal, bool]:
    on = [signal for signal in signals if not isinstance(signals, dict) or signals[signal]]
    return {signal: signal in on for signal in SIGNALS}


def _decimal(value: Any) -> Any:
    from ._decimal import Decimal

    return Decimal(value)


def _operand(value: Any) -> Any:
    if isinstance(value, (str, float, tuple)):
        raise TypeError(f"conversion from {type(value).__name__} to Decimal is not supported")
    return _decimal(value)
