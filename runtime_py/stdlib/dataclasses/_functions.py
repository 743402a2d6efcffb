"""The functions that work on any dataclass."""

from collections.abc import Callable, Iterable
from copy import deepcopy
from typing import Any

from runtime_py.native import kernel

from ._decorator import dataclass
from ._fields import MISSING, Field


def _table(cls: type) -> Any:
    return kernel.class_member(cls, "__dataclass_fields__")


def is_dataclass(obj: object) -> bool:
    return _table(obj if isinstance(obj, type) else type(obj)) is not None


def fields(class_or_instance: Any) -> tuple[Field, ...]:
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple([each for each in class_or_instance.__dataclass_fields__.values() if not each._marker])


def _require_instance(obj: object, function: str) -> None:
    if _table(type(obj)) is None:
        raise TypeError(f"{function}() should be called on dataclass instances")


def replace(obj: Any, /, **changes: Any) -> Any:
    _require_instance(obj, "replace")
    for name, each in obj.__dataclass_fields__.items():
        if each._marker == "ClassVar":
            continue
        if name in changes:
            if not each.init:
                raise ValueError(f"field {name} is declared with init=False, it cannot be specified with replace()")
        elif each.init:
            if each._marker and each.default is MISSING:
                raise ValueError(f"InitVar {name!r} must be specified with replace()")
            changes[name] = kernel.read_field(obj, name)
    return type(obj)(**changes)


def asdict(obj: object, *, dict_factory: Callable[[Any], Any] = dict) -> Any:
    _require_instance(obj, "asdict")
    return _plain(obj, dict_factory)


def astuple(obj: object, *, tuple_factory: Callable[[Any], Any] = tuple) -> Any:
    _require_instance(obj, "astuple")
    return _plain(obj, lambda pairs: tuple_factory([value for _, value in pairs]))


def _plain(value: Any, build: Callable[[list[tuple[str, Any]]], Any]) -> Any:
    """A deep copy in which `build` replaces each dataclass instance."""
    cls = type(value)
    if cls is str or cls is int or value is None:
        return value
    if _table(cls) is not None:
        return build([(each.name, _plain(kernel.read_field(value, each.name), build)) for each in fields(cls)])
    if isinstance(value, (list, tuple)):
        items = [_plain(item, build) for item in value]
        return cls(*items) if isinstance(value, tuple) and hasattr(value, "_fields") else cls(items)
    if isinstance(value, dict):
        return cls((_plain(key, build), _plain(item, build)) for key, item in value.items())
    return deepcopy(value)


def make_dataclass(
    cls_name: str,
    fields: Iterable[Any],
    *,
    bases: tuple[type, ...] = (),
    namespace: dict[str, object] | None = None,
    **options: bool,
) -> Any:
    members = dict(namespace or {})
    annotations: dict[str, Any] = {}
    for item in fields:
        if not isinstance(item, str) and len(item) not in (2, 3):
            raise TypeError(f"Invalid field: {item!r}")
        name, annotation, *default = (item, "typing.Any") if isinstance(item, str) else item
        if not isinstance(name, str) or not name.isidentifier():
            raise TypeError(f"Field names must be valid identifiers: {name!r}")
        if name in annotations:
            raise TypeError(f"Field name duplicated: {name!r}")
        annotations[name] = annotation
        if default:
            members[name] = default[0]
    cls = kernel.new_class("types", cls_name, bases, members)
    for name, annotation in annotations.items():
        kernel.annotate(cls, name, annotation)
    return dataclass(cls, **options)
