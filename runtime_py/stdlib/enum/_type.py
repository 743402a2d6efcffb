"""The type of enumerations."""

from collections.abc import Iterator
from types import MappingProxyType
from typing import Any

from runtime_py.native import kernel

from ._members import create_members, member_with_value


def _data_type(cls: type) -> type:
    """The class mixed in to hold each member's value, such as int."""
    for base in cls.__bases__:
        found = kernel.class_member(base, "_member_type_", base)
        for ancestor in found.__mro__[:-1]:
            own = kernel.own_members(ancestor)
            if "__new__" in own or "__dataclass_fields__" in own or ancestor.__module__ == "builtins":
                return found  # type: ignore[no-any-return]
    return object


def _keep_enum_text(cls: Any, own: dict[str, Any]) -> None:
    """The data type comes first in the MRO, but must not replace how the enumeration shows its members."""
    data_type, parent = cls._member_type_, cls.__bases__[-1]
    methods = {}
    for name in ("__repr__", "__str__", "__format__"):
        if kernel.class_member(cls, name) is kernel.class_member(data_type, name):
            methods[name] = kernel.class_member(parent, name)
    if "ReprEnum" in [base.__name__ for base in cls.__bases__]:
        text = kernel.class_member(data_type, "__str__")
        methods["__str__"] = data_type.__repr__ if text is object.__str__ else text
        methods["__format__"] = kernel.class_member(data_type, "__format__")
    for name, method in methods.items():
        if name not in own and method is not None:
            setattr(cls, name, method)


class EnumType(type):
    def __init__(cls: Any, *definition: object) -> None:
        for base in cls.__bases__:
            if kernel.class_member(base, "_member_map_"):
                raise TypeError(f"<enum {cls.__name__!r}> cannot extend {base!r}")
        if not isinstance(cls.__bases__[-1], EnumType) and cls.__module__ != "enum":
            raise TypeError("the last base of an enumeration must be an enumeration")
        own = kernel.own_members(cls)
        cls._member_map_: dict[str, Any] = {}
        cls._member_names_: list[str] = []
        cls._value2member_map_: dict[object, Any] = {}
        cls._member_type_ = _data_type(cls)
        if cls._member_type_ is not object:
            _keep_enum_text(cls, own)
        if cls.__module__ != "enum" or cls.__name__ == "FlagBoundary":
            create_members(cls, own)
        order = own.get("_order_", cls._member_names_)
        names = order.replace(",", " ").split() if isinstance(order, str) else order
        if [name for name in names if name in cls._member_names_ or name not in cls._member_map_] != cls._member_names_:
            raise TypeError("member order does not match _order_")

    def __call__(cls: Any, value: Any, names: Any = None, **options: Any) -> Any:
        if names is not None:
            return _define(cls, value, names, **options)
        if type(value) is cls:
            return value
        found = member_with_value(cls, value)
        if found is None:
            found = cls._missing_(value)
            if found is None:
                raise ValueError(f"{value!r} is not a valid {cls.__qualname__}")
            if not isinstance(found, cls) and kernel.class_member(cls, "_boundary_") != "eject":
                raise TypeError(f"error in {cls.__name__}._missing_: {found!r} is neither None nor a member")
        return found

    def __getitem__(cls: Any, name: str) -> Any:
        return cls._member_map_[name]

    def __iter__(cls: Any) -> Iterator[Any]:
        return iter([cls._member_map_[name] for name in cls._member_names_])

    def __reversed__(cls) -> Iterator[Any]:
        return iter(list(cls)[::-1])

    def __len__(cls: Any) -> int:
        return len(cls._member_names_)

    def __bool__(cls) -> bool:
        return True

    def __contains__(cls: Any, member: Any) -> bool:
        if not isinstance(type(member), EnumType):
            raise TypeError(f"unsupported operand type(s) for 'in': '{type(member).__qualname__}' and 'EnumType'")
        return isinstance(member, cls) and member._name_ in cls._member_map_

    @property
    def __members__(cls: Any) -> Any:
        return MappingProxyType(cls._member_map_)

    def __setattr__(cls, name: str, value: object) -> None:
        if name in kernel.class_member(cls, "_member_map_", ()):
            raise AttributeError(f"cannot reassign member {name!r}")
        object.__setattr__(cls, name, value)

    def __delattr__(cls: Any, name: str) -> None:
        if name in cls._member_map_:
            raise AttributeError(f"{cls.__name__!r} cannot delete member {name!r}.")
        object.__delattr__(cls, name)

    def __repr__(cls) -> str:
        return f"<{'flag' if hasattr(cls, '_boundary_') else 'enum'} {cls.__name__!r}>"


EnumMeta = EnumType


def _define(
    base: Any,
    title: str,
    names: Any,
    *,
    module: str = "__main__",
    qualname: str | None = None,
    type: Any = None,
    start: int = 1,
    boundary: object = None,
) -> Any:
    """The functional API."""
    items = names.replace(",", " ").split() if isinstance(names, str) else names
    members: dict[str, object] = {}
    for item in items:
        if not isinstance(item, str):
            name, value = item
        elif isinstance(items, (list, tuple)):
            name, value = item, base._generate_next_value_(item, start, len(members), list(members.values()))
        else:
            name, value = item, items[item]
        if name in members:
            raise TypeError(f"{name!r} already defined as {members[name]!r}")
        members[name] = value
    cls = kernel.new_class(module, title, [base] if type is None else [type, base], members)
    cls.__qualname__ = qualname or title
    if boundary is not None:
        cls._boundary_ = boundary
    return cls
