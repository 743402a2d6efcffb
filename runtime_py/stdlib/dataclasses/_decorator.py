"""The `dataclass` decorator and the methods that it adds."""

from collections.abc import Callable
from typing import Any

from runtime_py.native import kernel

from ._fields import MISSING, Field, declared_fields


class FrozenInstanceError(AttributeError):
    pass


class _DataclassParams:
    def __init__(self, init: bool, repr: bool, eq: bool, order: bool, unsafe_hash: bool, frozen: bool) -> None:
        self.init = init
        self.repr = repr
        self.eq = eq
        self.order = order
        self.unsafe_hash = unsafe_hash
        self.frozen = frozen


def dataclass(
    cls: Any = None,
    /,
    *,
    init: bool = True,
    repr: bool = True,
    eq: bool = True,
    order: bool = False,
    unsafe_hash: bool = False,
    frozen: bool = False,
    match_args: bool = True,
    kw_only: bool = False,
    slots: bool = False,
    weakref_slot: bool = False,
) -> Any:
    def decorate(cls: Any) -> Any:
        if order and not eq:
            raise ValueError("eq must be true if order is true")
        if weakref_slot and not slots:
            raise TypeError("weakref_slot is True but slots is False")
        cls.__dataclass_fields__ = {**_inherited_fields(cls, frozen), **declared_fields(cls, kw_only)}
        cls.__dataclass_params__ = _DataclassParams(init, repr, eq, order, unsafe_hash, frozen)
        fields = [each for each in cls.__dataclass_fields__.values() if each._marker != "ClassVar"]
        stored = [each for each in fields if not each._marker]
        compared = [each.name for each in stored if each.compare]
        own = kernel.own_members(cls)

        # The class's own definitions win over `offered`, and clash with `imposed`.
        offered: dict[str, object] = {}
        imposed: dict[str, object] = {}
        if init:
            offered["__init__"] = _init(cls, fields, frozen, slots)
        if repr:
            offered["__repr__"] = _repr([each.name for each in stored if each.repr])
        if match_args:
            offered["__match_args__"] = tuple([each.name for each in fields if each.init and not each.kw_only])
        if eq:
            offered["__eq__"] = kernel.record_comparison(compared, lambda left, right: False, True)
        if order:
            imposed["__lt__"] = kernel.record_comparison(compared, lambda left, right: left < right, False)
            imposed["__le__"] = kernel.record_comparison(compared, lambda left, right: left <= right, True)
            imposed["__gt__"] = kernel.record_comparison(compared, lambda left, right: left > right, False)
            imposed["__ge__"] = kernel.record_comparison(compared, lambda left, right: left >= right, True)
        if frozen:
            imposed.update(_freezers(cls, [each.name for each in stored]))
        if "__eq__" in own and own["__hash__"] is None:
            # Python set it, not the class's author.
            del own["__hash__"]
        if unsafe_hash or eq:
            (imposed if unsafe_hash else offered)["__hash__"] = _hash(stored) if unsafe_hash or frozen else None

        for name, member in {**offered, **imposed}.items():
            if name not in own:
                setattr(cls, name, member)
            elif name in imposed:
                advice = ". Consider using functools.total_ordering" if name[2] in "lg" else ""
                raise TypeError(f"Cannot overwrite attribute {name} in class {cls.__name__}{advice}")
        if slots:
            _use_slots(cls, [each.name for each in stored], own)
        if hasattr(cls, "_abc_registry"):
            type(cls).__init__(cls)
        return cls

    return decorate if cls is None else decorate(cls)


def _inherited_fields(cls: type, frozen: bool) -> dict[str, Field]:
    fields: dict[str, Field] = {}
    frozen_bases = []
    for base in cls.__mro__[:0:-1]:
        if params := kernel.class_member(base, "__dataclass_params__"):
            fields.update(kernel.class_member(base, "__dataclass_fields__"))
            frozen_bases.append(bool(params.frozen))
    if frozen_bases and (True in frozen_bases) != bool(frozen):
        ours, theirs = ("frozen", "non-frozen") if frozen else ("non-frozen", "frozen")
        raise TypeError(f"cannot inherit {ours} dataclass from a {theirs} one")
    return fields


def _init(cls: type, fields: list[Field], frozen: bool, slots: bool) -> object:
    positional = ["__dataclass_self__"]
    by_keyword = ["*"]
    steps = []
    seen_default = False
    for each in fields:
        make = _default_maker(each)
        if each.init and not each.kw_only:
            if seen_default and make is None:
                raise TypeError(f"non-default argument {each.name!r} follows default argument")
            seen_default = make is not None
        if each.init:
            (by_keyword if each.kw_only else positional).append(each.name if make is None else each.name + "=")
        # Otherwise the class's attribute serves as the default.
        if each.init or each.default_factory is not MISSING or (make is not None and (slots or each._marker)):
            steps.append((each.name, make, not each._marker))
    signature = f"{cls.__qualname__}.__init__({','.join(positional + by_keyword)})"
    finish = (lambda self, *values: self.__post_init__(*values)) if hasattr(cls, "__post_init__") else None
    return kernel.record_init(signature, steps, bool(frozen), finish)


def _default_maker(field: Field) -> Callable[[], object] | None:
    default, factory = field.default, field.default_factory
    if default is not MISSING:
        return lambda: default
    return None if factory is MISSING else factory


def _repr(names: list[str]) -> object:
    def render(self: object) -> str:
        shown = [f"{name}={kernel.read_field(self, name)!r}" for name in names]
        return f"{type(self).__qualname__}({', '.join(shown)})"

    return lambda self: kernel.container_repr(self, "...", lambda: render(self))


def _hash(fields: list[Field]) -> object:
    values = kernel.field_reader([each.name for each in fields if (each.compare if each.hash is None else each.hash)])
    return lambda self: hash(values(self))


def _freezers(cls: Any, names: list[str]) -> dict[str, object]:
    def __setattr__(self: Any, name: str, value: object) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        super(cls, self).__setattr__(name, value)

    def __delattr__(self: Any, name: str) -> None:
        if type(self) is cls or name in names:
            raise FrozenInstanceError(f"cannot delete field {name!r}")
        super(cls, self).__delattr__(name)

    return {"__setattr__": __setattr__, "__delattr__": __delattr__}


def _use_slots(cls: type, names: list[str], own: dict[str, object]) -> None:
    if "__slots__" in own:
        raise TypeError(f"{cls.__name__} already specifies __slots__")
    for name in names:
        if name in own:
            delattr(cls, name)
    inherited = [name for base in cls.__mro__[1:] for name in kernel.own_members(base).get("__slots__", ())]
    kernel.set_slots(cls, tuple([name for name in names if name not in inherited]))
