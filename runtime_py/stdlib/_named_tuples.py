"""What `collections.namedtuple` and `typing.NamedTuple` give a subclass of tuple."""

from collections.abc import Iterable
from typing import Any

from runtime_py.native import kernel

_KEYWORDS = (
    " False None True and as assert async await break class continue def del elif else except finally for from global"
    " if import in is lambda nonlocal not or pass raise return try while with yield "
)


def name_problem(name: str) -> str:
    if not name.isidentifier():
        return "must be valid identifiers"
    return "cannot be a keyword" if f" {name} " in _KEYWORDS else ""


def add_fields(cls: Any, names: tuple[str, ...], defaults: tuple[object, ...]) -> None:
    required = len(names) - len(defaults)
    parameters = ["_cls", *names[:required], *[name + "=" for name in names[required:]]]
    kernel.set_slots(cls, ())
    cls.__new__ = staticmethod(kernel.tuple_new(f"{cls.__name__}.__new__({','.join(parameters)})", defaults))
    cls._fields = cls.__match_args__ = names  # type: ignore[misc]
    cls._field_defaults = {names[required + position]: defaults[position] for position in range(len(defaults))}
    for position in range(len(names)):
        setattr(cls, names[position], property(kernel.tuple_item(position), _refuse_change))
    own = kernel.own_members(cls)
    doc = f"{cls.__name__}({', '.join(names)}{',' if len(names) == 1 else ''})"
    for name, member in {**kernel.own_members(_Methods), "__doc__": doc}.items():
        if own.get(name) is None:
            setattr(cls, name, member)


def _refuse_change(self: object, value: object) -> None:
    raise AttributeError("can't set attribute")


class _Methods:
    """Copied, not inherited: a named tuple's only base is tuple."""

    @classmethod
    def _make(cls: Any, iterable: Iterable[object]) -> Any:
        result = tuple.__new__(cls, iterable)
        if len(result) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(result)}")
        return result

    def _replace(self: Any, /, **changes: object) -> Any:
        result = self._make([changes.pop(name, value) for name, value in zip(self._fields, self, strict=False)])
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)!r}")
        return result

    def _asdict(self: Any) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=False))

    def __repr__(self: Any) -> str:
        shown = [f"{name}={value!r}" for name, value in zip(self._fields, self, strict=False)]
        return f"{type(self).__name__}({', '.join(shown)})"
