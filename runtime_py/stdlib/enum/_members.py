"""Turning the names in a class's body into members."""

from collections.abc import Callable
from typing import Any

from runtime_py.native import kernel

_UNSET: Any = object()
_HOOKS = ("_order_", "_generate_next_value_", "_missing_", "_ignore_", "_boundary_")


class member:
    def __init__(self, value: object) -> None:
        self.value = value


class nonmember:
    def __init__(self, value: object) -> None:
        self.value = value


class _Pending:
    """A value that is known only once the body has run, such as that of `BOTH = READ | WRITE` after two autos."""

    def __init__(self, compute: Callable[[], object]) -> None:
        self._compute = compute

    def __or__(self, other: object) -> Any:
        return _Pending(lambda: _settled(self) | _settled(other))

    def __ror__(self, other: object) -> Any:
        return self | other

    def __and__(self, other: object) -> Any:
        return _Pending(lambda: _settled(self) & _settled(other))

    def __xor__(self, other: object) -> Any:
        return _Pending(lambda: _settled(self) ^ _settled(other))

    def __add__(self, other: object) -> Any:
        return _Pending(lambda: _settled(self) + _settled(other))

    def __repr__(self) -> str:
        kernel.unsupported("this use of an auto() member inside its class's body")


class auto(_Pending):
    def __init__(self, value: object = _UNSET) -> None:
        self.value = value

    def _compute(self) -> object:
        return self.value


def _settled(value: Any) -> Any:
    return value._compute() if isinstance(value, _Pending) else value


class _MemberAndProperty:
    """A member called `name` or `value`: the class gives the member, and each member its own name or value."""

    def __init__(self, member: object, inherited: property) -> None:
        self._member = member
        self._inherited = inherited

    def __get__(self, instance: object, owner: type | None = None) -> object:
        return self._member if instance is None else self._inherited.__get__(instance)


def create_members(cls: Any, namespace: dict[str, Any]) -> None:
    ignored = namespace.get("_ignore_", [])
    ignored = ignored.replace(",", " ").split() if isinstance(ignored, str) else ignored
    declared = {}
    for name, value in namespace.items():
        if name in ignored or _is_member(cls, name, value):
            delattr(cls, name)
            if name not in ignored:
                declared[name] = value.value if isinstance(value, member) else value
        elif isinstance(value, nonmember):
            setattr(cls, name, _settled(value.value))
    values: list[object] = []
    for name, value in declared.items():
        parts = list(value) if type(value) is tuple else [value]
        generated = [part for part in parts if isinstance(part, auto) and part.value is _UNSET]
        for part in generated:
            part.value = cls._generate_next_value_(name, 1, len(cls._member_map_), values[:])
            values.append(part.value)
        value = tuple([_settled(part) for part in parts]) if type(value) is tuple else _settled(value)
        if not generated:
            values.append(value)
        _add(cls, name, _new_member(cls, name, value))


def _is_member(cls: type, name: str, value: object) -> bool:
    if name.startswith(f"_{cls.__name__}__") or (name.startswith("__") and name.endswith("__")):
        return False
    if len(name) > 2 and name[0] == name[-1] == "_":
        if name not in _HOOKS:
            raise ValueError(f"_sunder_ names, such as {name!r}, are reserved for future Enum use")
        return False
    if name == "mro":
        raise ValueError("invalid enum member name(s) 'mro'")
    return not isinstance(value, nonmember) and (isinstance(value, type) or not hasattr(value, "__get__"))


def _new_member(cls: Any, name: str, value: Any) -> Any:
    args = value if isinstance(value, tuple) and cls._member_type_ is not tuple else (value,)
    result = cls.__new__(cls, *args)
    if not hasattr(result, "_value_"):
        result._value_ = value if cls._member_type_ is object else cls._member_type_(*args)
    result._name_ = name
    if kernel.class_member(cls, "__init__") is not kernel.class_member(object, "__init__"):
        result.__init__(*args)
    return result


def _add(cls: Any, name: str, created: Any) -> None:
    found = member_with_value(cls, created._value_)
    if found is None:
        found = created
        if cls._is_canonical_(created._value_):
            cls._member_names_.append(name)
        if _is_hashable(created._value_):
            cls._value2member_map_[created._value_] = created
    inherited = kernel.class_member(cls, name)
    setattr(cls, name, _MemberAndProperty(found, inherited) if isinstance(inherited, property) else found)
    cls._member_map_[name] = found


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def member_with_value(cls: Any, value: object) -> Any:
    try:
        return cls._value2member_map_.get(value)
    except TypeError:
        pass
    for candidate in cls._member_map_.values():
        if candidate._value_ == value:
            return candidate
    return None
