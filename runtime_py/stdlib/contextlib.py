"""Helpers for the `with` statement."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator
from functools import wraps
from typing import Any, Self

from runtime_py.native import kernel
from runtime_py.stdlib._structural import offers_abstract_methods


class AbstractContextManager(ABC):
    def __enter__(self) -> Any:
        return self

    @abstractmethod
    def __exit__(self, exc_type: Any, exc_value: Any, traceback: Any) -> bool | None:
        return None

    @classmethod
    def __subclasshook__(cls, other: type) -> Any:
        is_ours = cls is AbstractContextManager and getattr(other, "__enter__", None)
        return offers_abstract_methods(other, cls) if is_ours else NotImplemented

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)


class ContextDecorator:
    def _recreate_cm(self) -> Any:
        return self

    def __call__(self, func: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(func)
        def inner(*args: Any, **kwargs: Any) -> Any:
            with self._recreate_cm():
                return func(*args, **kwargs)

        return inner


class _GeneratorContextManager(ContextDecorator):
    def __init__(self, start: Callable[[], Generator[Any, None, None]]) -> None:
        self._start = start
        self.gen = start()

    def _recreate_cm(self) -> Any:
        return _GeneratorContextManager(self._start)

    def __enter__(self) -> Any:
        del self._start
        value = next(self.gen, self)
        if value is self:
            raise RuntimeError("generator didn't yield")
        return value

    def __exit__(self, kind: Any, error: BaseException | None, traceback: object) -> bool:
        if kind is None:
            if next(self.gen, self) is self:
                return False
            problem = "generator didn't stop"
        else:
            error = kind() if error is None else error
            try:
                self.gen.throw(error)
            except StopIteration as stop:
                return stop is not error
            except BaseException as raised:
                # A StopIteration that leaves a generator comes out wrapped in a RuntimeError.
                if raised is error or (isinstance(error, StopIteration) and raised.__cause__ is error):
                    return False
                raise
            problem = "generator didn't stop after throw()"
        try:
            raise RuntimeError(problem)
        finally:
            self.gen.close()


def contextmanager(func: Callable[..., Generator[Any, None, None]]) -> Callable[..., Any]:
    @wraps(func)
    def helper(*args: Any, **kwargs: Any) -> Any:
        return _GeneratorContextManager(lambda: func(*args, **kwargs))

    return helper


class _Manager:
    """AbstractContextManager recognises these by their methods, so they need not link it."""

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)


class closing(_Manager):
    def __init__(self, thing: Any) -> None:
        self.thing = thing

    def __enter__(self) -> Any:
        return self.thing

    def __exit__(self, *details: object) -> None:
        self.thing.close()


class nullcontext(_Manager):
    def __init__(self, enter_result: object = None) -> None:
        self.enter_result = enter_result

    def __enter__(self) -> object:
        return self.enter_result

    def __exit__(self, *details: object) -> None:
        pass


class suppress(_Manager):
    def __init__(self, *exceptions: type[BaseException]) -> None:
        self._exceptions = exceptions

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type | None, error: object, traceback: object) -> bool:
        return kind is not None and issubclass(kind, self._exceptions)


class _Redirection(_Manager):
    def __init__(self, new_target: Any) -> None:
        self._target = new_target
        self._replaced: list[Any] = []


class redirect_stdout(_Redirection):
    def __enter__(self) -> Any:
        self._replaced.append(sys.stdout)
        sys.stdout = self._target
        return self._target

    def __exit__(self, *details: object) -> None:
        sys.stdout = self._replaced.pop()


class redirect_stderr(_Redirection):
    def __enter__(self) -> Any:
        self._replaced.append(sys.stderr)
        sys.stderr = self._target
        return self._target

    def __exit__(self, *details: object) -> None:
        sys.stderr = self._replaced.pop()


class ExitStack(_Manager):
    def __init__(self) -> None:
        self._exits: list[Callable[..., Any]] = []

    def enter_context(self, cm: Any) -> Any:
        cls = type(cm)
        if not hasattr(cls, "__enter__") or not hasattr(cls, "__exit__"):
            name = f"{cls.__module__}.{cls.__qualname__}"
            raise TypeError(f"'{name}' object does not support the context manager protocol")
        value = cls.__enter__(cm)
        self.push(cm)
        return value

    def push(self, exit: Any) -> Any:
        method = getattr(type(exit), "__exit__", None)
        self._exits.append(exit if method is None else lambda *details: method(exit, *details))
        return exit

    def callback(self, callback: Callable[..., Any], /, *args: Any, **kwds: Any) -> Callable[..., Any]:
        def run(*details: object) -> None:
            callback(*args, **kwds)

        self._exits.append(run)
        return callback

    def pop_all(self) -> Self:
        other = type(self)()
        other._exits, self._exits = self._exits, []
        return other

    def close(self) -> None:
        self.__exit__(None, None, None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: Any, error: BaseException | None, traceback: object) -> bool:
        outer = kernel.current_exception()
        pending = error
        while self._exits:
            details = (None, None, None) if pending is None else (type(pending), pending, pending.__traceback__)
            try:
                if self._exits.pop()(*details):
                    pending = None
            except BaseException as raised:
                _chain_as_if_nested(raised, pending, outer)
                pending = raised
        if pending is None or pending is error:
            return pending is not error
        context = pending.__context__
        try:
            raise pending
        finally:
            pending.__context__ = context


def _chain_as_if_nested(raised: BaseException, pending: BaseException | None, outer: BaseException | None) -> None:
    """Every exit runs while `outer` is being handled; in nested `with` blocks it would be `pending`."""
    link = raised
    while link is not pending and link.__context__ is not None and link.__context__ is not pending:
        if link.__context__ is outer:
            link.__context__ = pending
            return
        link = link.__context__
