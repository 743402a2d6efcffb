"""The functions of `typing`."""

from collections.abc import Callable
from types import GenericAlias, UnionType
from typing import Any, NoReturn

from runtime_py.native import kernel

from ._classes import BareAlias
from ._forms import Alias, Annotated, AnnotatedAlias, ForwardRef, as_hint


def cast(typ: object, val: object) -> object:
    return val


def assert_type(val: object, typ: object, /) -> object:
    return val


def assert_never(arg: object, /) -> NoReturn:
    text = repr(arg)
    raise AssertionError(f"Expected code to be unreachable, but got: {text[:100]}{'...' * (len(text) > 100)}")


def final(f: Any) -> Any:
    if not isinstance(f, property):
        f.__final__ = True
    return f


def no_type_check(arg: object) -> object:
    return arg


def dataclass_transform(**options: object) -> Callable[[object], object]:
    return lambda decorated: decorated


def _overloaded(*args: object, **kwds: object) -> NoReturn:
    raise NotImplementedError("A series of @overload functions must be followed by an implementation.")


def overload(func: object) -> object:
    return _overloaded


def get_origin(tp: Any) -> Any:
    if isinstance(tp, AnnotatedAlias):
        return Annotated
    if isinstance(tp, (Alias, BareAlias, GenericAlias)):
        return tp.__origin__
    return UnionType if isinstance(tp, UnionType) else None


def get_args(tp: Any) -> tuple[Any, ...]:
    if isinstance(tp, AnnotatedAlias):
        return (tp.__origin__, *tp.__metadata__)
    if isinstance(tp, Alias) and tp._title == "typing.Callable" and not tp._is_open():  # type: ignore[attr-defined]
        return list(tp.__args__[:-1]), tp.__args__[-1]
    return tp.__args__ if isinstance(tp, (Alias, GenericAlias, UnionType)) else ()


def get_type_hints(obj: Any, *, include_extras: bool = False) -> dict[str, Any]:
    hints: dict[str, Any] = {}
    for owner in obj.__mro__[::-1] if isinstance(obj, type) else [obj if callable(obj) else type(obj)]:
        for name, hint in owner.__annotations__.items():
            hints[name] = _resolved(as_hint(hint), owner.__module__, include_extras)
    return hints


def _resolved(hint: Any, module: str, include_extras: bool, within: tuple[str, ...] = ()) -> Any:
    if isinstance(hint, (str, ForwardRef)):
        text = hint if isinstance(hint, str) else hint.__forward_arg__
        if text in within:
            return ForwardRef(text)
        return _resolved(as_hint(kernel.resolve_reference(module, text)), module, include_extras, (*within, text))
    if not isinstance(hint, (Alias, GenericAlias)) or (isinstance(hint, Alias) and hint._title == "typing.Literal"):
        return hint
    args = tuple([_resolved(arg, module, include_extras, within) for arg in hint.__args__])
    if isinstance(hint, GenericAlias):
        return kernel.generic_alias(hint.__origin__, args)
    is_extra = hint._title in ("typing.Annotated", "typing.Required", "typing.NotRequired")
    return args[0] if is_extra and not include_extras else hint._with(args)
