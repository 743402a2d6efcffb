"""NamedTuple and TypedDict. As a base, each gives way to a marker class that sets up the subclass."""

from collections import namedtuple
from typing import Any

from runtime_py.native import kernel
from runtime_py.stdlib._named_tuples import add_fields

_RESERVED = ("__new__", "__init__", "__slots__", "_fields", "_field_defaults", "_make", "_replace", "_asdict")


class _NamedTupleMarker(tuple):  # type: ignore[type-arg]
    __slots__ = ()

    def __init_subclass__(cls) -> None:
        kernel.remove_base(cls, _NamedTupleMarker)
        if [base for base in cls.__bases__ if base is not tuple and base.__name__ != "Generic"]:
            raise TypeError("can only inherit from a NamedTuple type and Generic")
        own = kernel.own_members(cls)
        for name in _RESERVED:
            if name in own:
                raise AttributeError("Cannot overwrite NamedTuple attribute " + name)
        names = tuple([name for name, _ in kernel.annotations(cls)])
        defaults = []
        for name in names:
            if name.startswith("_"):
                raise ValueError(f"Field names cannot start with an underscore: {name!r}")
            if name in own:
                defaults.append(own[name])
            elif defaults:
                raise TypeError(f"Non-default namedtuple field {name} cannot follow default fields")
        add_fields(cls, names, tuple(defaults))


class _NamedTuple:
    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (_NamedTupleMarker,)

    def __call__(self, typename: str, fields: Any = None, /, **kwargs: object) -> Any:
        if fields is not None and kwargs:
            raise TypeError("Either list of fields or keywords can be provided to NamedTuple, not both")
        pairs = list(kwargs.items() if fields is None else fields)
        cls = namedtuple(typename, [name for name, _ in pairs])  # type: ignore[misc]
        cls.__annotations__ = dict(pairs)
        return cls


NamedTuple = _NamedTuple()


class _TypedDictMeta(type):
    def __init__(cls: Any, *definition: object) -> None:
        # A TypedDict's keys come from its ancestors, but its instances are plain dicts.
        cls._ancestors = [base for base in cls.__mro__[::-1] if isinstance(base, _TypedDictMeta)]

    def __call__(cls, /, *args: Any, **kwargs: Any) -> dict[str, Any]:
        return dict(*args, **kwargs)

    def __instancecheck__(cls, instance: object) -> bool:
        raise TypeError("TypedDict does not support instance and class checks")

    __subclasscheck__ = __instancecheck__

    @property
    def __annotations__(cls: Any) -> dict[str, Any]:  # type: ignore[override]
        merged: dict[str, Any] = {}
        for base in cls._ancestors:
            merged |= kernel.class_member(type, "__annotations__").fget(base)
        return merged

    @property
    def __required_keys__(cls) -> frozenset[str]:
        return _keys(cls, required=True)

    @property
    def __optional_keys__(cls) -> frozenset[str]:
        return _keys(cls, required=False)


def _keys(cls: Any, required: bool) -> frozenset[str]:
    is_required: dict[str, bool] = {}
    for base in cls._ancestors:
        for name, marker in kernel.annotations(base):
            is_required[name] = marker == "Required" or (marker != "NotRequired" and base.__total__)
    return frozenset([name for name in is_required if is_required[name] == required])


class _TypedDictMarker(dict, metaclass=_TypedDictMeta):  # type: ignore[type-arg]
    __total__ = True

    def __init_subclass__(cls, total: bool = True) -> None:
        cls.__total__ = total


class _TypedDict:
    def __mro_entries__(self, bases: object) -> tuple[type]:
        return (_TypedDictMarker,)

    def __call__(self, typename: str, fields: Any = None, /, *, total: bool = True, **kwargs: object) -> Any:
        cls = kernel.new_class("__main__", typename, [_TypedDictMarker], {})
        cls.__total__ = total
        for name, hint in dict(kwargs if fields is None else fields).items():
            kernel.annotate(cls, name, hint)
        return cls


TypedDict = _TypedDict()


def is_typeddict(tp: object) -> bool:
    return isinstance(tp, _TypedDictMeta)
