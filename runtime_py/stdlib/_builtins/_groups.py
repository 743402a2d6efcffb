"""Exception groups, and what an `except*` statement runs on."""

from collections.abc import Callable, Sequence
from typing import Any

from runtime_py.native import kernel


class BaseExceptionGroup(BaseException):
    _message: str
    _exceptions: tuple[BaseException, ...]

    def __new__(cls, message: str, exceptions: Sequence[BaseException], /) -> Any:
        if not isinstance(message, str) or not hasattr(exceptions, "__getitem__"):
            raise TypeError("an exception group takes a str and a sequence of exceptions")
        if not exceptions:
            raise ValueError("second argument (exceptions) must be a non-empty sequence")
        for index, each in enumerate(exceptions):
            if not isinstance(each, BaseException):
                raise ValueError(f"Item {index} of second argument (exceptions) is not an exception")
        are_ordinary = all(isinstance(each, Exception) for each in exceptions)
        if issubclass(cls, Exception) and not are_ordinary:
            raise TypeError("Cannot nest BaseExceptions in an ExceptionGroup")
        self = super().__new__(ExceptionGroup if cls is BaseExceptionGroup and are_ordinary else cls)
        self.args = (message, exceptions)
        self._message, self._exceptions = message, tuple(exceptions)
        return self

    @property
    def message(self) -> str:
        return self._message

    @property
    def exceptions(self) -> tuple[BaseException, ...]:
        return self._exceptions

    def derive(self, excs: Sequence[BaseException], /) -> Any:
        return BaseExceptionGroup(self._message, excs)

    def subgroup(self, condition: Any, /) -> Any:
        return self.split(condition)[0]

    def split(self, condition: Any, /) -> tuple[Any, Any]:
        is_test = callable(condition) and not isinstance(condition, type)
        return _split(self, condition if is_test else lambda error: isinstance(error, condition))

    def __str__(self) -> str:
        count = len(self._exceptions)
        return f"{self._message} ({count} sub-exception{'s' * (count > 1)})"

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)


class ExceptionGroup(BaseExceptionGroup, Exception):
    pass


def _split(error: BaseException, matches: Callable[[BaseException], object]) -> tuple[Any, Any]:
    if matches(error):
        return error, None
    if not isinstance(error, BaseExceptionGroup):
        return None, error
    halves = [_split(each, matches) for each in error._exceptions]
    return _part(error, [half[0] for half in halves]), _part(error, [half[1] for half in halves])


def _part(whole: BaseExceptionGroup, members: list[Any]) -> BaseExceptionGroup | None:
    kept = [each for each in members if each is not None]
    if not kept:
        return None
    part: BaseExceptionGroup = whole.derive(kept).with_traceback(whole.__traceback__)
    part.__cause__, part.__context__ = whole.__cause__, whole.__context__
    for note in getattr(whole, "__notes__", ()):
        part.add_note(note)
    return part


def _leaves(error: BaseException | None) -> list[BaseException]:
    if isinstance(error, BaseExceptionGroup):
        return [leaf for each in error._exceptions for leaf in _leaves(each)]
    return [] if error is None else [error]


class Clauses:
    """Shares the exception being handled among the clauses of one `except*`. Each runs in a `with` on this."""

    def __init__(self) -> None:
        self._whole: Any = kernel.current_exception()
        self._rest: Any = self._whole
        self._raised: list[BaseException] = []
        self._passed_on: list[BaseException] = []
        self.matched: Any = None

    def takes(self, wanted: Any) -> bool:
        if any(issubclass(cls, BaseExceptionGroup) for cls in (wanted if isinstance(wanted, tuple) else [wanted])):
            raise TypeError("catching ExceptionGroups with except* is not allowed. Use except instead.")
        self.matched, rest = _split(self._rest, lambda error: isinstance(error, wanted))
        if self.matched is None:
            return False
        if not isinstance(self.matched, BaseExceptionGroup):
            self.matched = BaseExceptionGroup("", (self.matched,))
        self._rest = rest
        return True

    def __enter__(self) -> None:
        self._context = self.matched.__context__

    def restore_context(self) -> None:
        """Raising the clause's share made the whole its context."""
        self.matched.__context__ = self._context

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if error is self.matched and isinstance(self._whole, BaseExceptionGroup):
            self._passed_on += _leaves(error)
        elif error is not None:
            self._raised.append(error)
        return True

    def finish(self) -> None:
        left = self._passed_on + _leaves(self._rest)
        rest = _split(self._whole, lambda error: any(error is each for each in left))[0]
        errors = self._raised + ([] if rest is None else [rest])
        if errors:
            error = errors[0] if len(errors) == 1 else BaseExceptionGroup("", errors)
            context = error.__context__
            try:
                raise error
            finally:
                error.__context__ = context
