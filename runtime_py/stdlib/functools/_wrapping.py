"""Wrappers, partial application and `reduce`."""

from collections.abc import Callable, Iterable
from typing import Any

from runtime_py.native import kernel

WRAPPER_ASSIGNMENTS = ("__module__", "__name__", "__qualname__", "__doc__", "__annotations__")
WRAPPER_UPDATES = ("__dict__",)

_ABSENT: Any = object()


def update_wrapper(
    wrapper: Any,
    wrapped: Any,
    assigned: Iterable[str] = WRAPPER_ASSIGNMENTS,
    updated: Iterable[str] = WRAPPER_UPDATES,
) -> Any:
    source = getattr(wrapped, "__func__", wrapped)
    cls = source if isinstance(source, type) else type(source)
    for name in assigned:
        # Built-in things carry no docs. Annotations are read through `__wrapped__`.
        if name in ("__doc__", "__module__") and kernel.class_member(cls, name, _ABSENT) is _ABSENT:
            continue
        # What the linker dropped is something that the program never reads.
        value = _ABSENT if name == "__annotations__" else kernel.read_field(source, name, _ABSENT)
        if value is not _ABSENT:
            setattr(wrapper, name, value)
    for name in updated:
        if name == "__dict__":
            kernel.copy_attributes(source, wrapper)
        else:
            kernel.read_field(wrapper, name).update(kernel.read_field(wrapped, name, {}))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(
    wrapped: Any, assigned: Iterable[str] = WRAPPER_ASSIGNMENTS, updated: Iterable[str] = WRAPPER_UPDATES
) -> Callable[[Any], Any]:
    return lambda wrapper: update_wrapper(wrapper, wrapped, assigned, updated)


class partial:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        if not callable(func):
            raise TypeError("the first argument must be callable")
        if type(func) is partial:
            func, args, keywords = func.func, func.args + args, func.keywords | keywords
        self.func: Any = func
        self.args: tuple[Any, ...] = args
        self.keywords: dict[str, Any] = keywords

    def __call__(self, /, *args: Any, **keywords: Any) -> Any:
        if keywords or self.keywords:
            return self.func(*self.args, *args, **(self.keywords | keywords))
        return self.func(*self.args, *args)

    def __repr__(self) -> str:
        shown = [repr(each) for each in (self.func, *self.args)]
        shown += [f"{name}={value!r}" for name, value in self.keywords.items()]
        return f"{'functools.partial' if type(self) is partial else type(self).__name__}({', '.join(shown)})"

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)


class partialmethod:
    def __init__(self, func: Any, /, *args: Any, **keywords: Any) -> None:
        if not callable(func) and not hasattr(func, "__get__"):
            raise TypeError(f"{func!r} is not callable or a descriptor")
        self.func = func
        self.args = args
        self.keywords = keywords

    def __get__(self, obj: object, cls: type | None = None) -> Any:
        bound = self.func.__get__(obj, cls) if hasattr(self.func, "__get__") else self.func
        if bound is not self.func:
            return partial(bound, *self.args, **self.keywords)
        if obj is not None:
            return partial(self.func, obj, *self.args, **self.keywords)
        return lambda receiver, /, *args, **keywords: self.__get__(receiver, cls)(*args, **keywords)


@kernel.builtin_function
def reduce(function: Callable[[Any, Any], Any], iterable: Iterable[Any], initial: Any = _ABSENT, /) -> Any:
    result = initial
    for item in iterable:
        result = item if result is _ABSENT else function(result, item)
    if result is _ABSENT:
        raise TypeError("reduce() of empty iterable with no initial value")
    return result
