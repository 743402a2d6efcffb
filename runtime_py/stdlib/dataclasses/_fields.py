"""Fields, and how a class body declares them."""

from types import MappingProxyType
from typing import Any

from runtime_py.native import kernel


class _MISSING_TYPE:
    pass


class _KW_ONLY_TYPE:
    pass


MISSING: Any = _MISSING_TYPE()
KW_ONLY = _KW_ONLY_TYPE()


class InitVar:
    def __init__(self, type: object) -> None:
        self.type = type

    def __class_getitem__(cls, type: object) -> "InitVar":
        return InitVar(type)

    def __repr__(self) -> str:
        return f"dataclasses.InitVar[{self.type.__name__ if isinstance(self.type, type) else repr(self.type)}]"


class Field:
    def __init__(
        self,
        default: Any,
        default_factory: Any = MISSING,
        init: bool = True,
        repr: bool = True,
        hash: bool | None = None,
        compare: bool = True,
        metadata: Any = None,
        kw_only: Any = MISSING,
    ) -> None:
        self.name: Any = None
        self.default = default
        self.default_factory = default_factory
        self.init = init
        self.repr = repr
        self.hash = hash
        self.compare = compare
        self.kw_only = kw_only
        self._metadata = metadata
        self._owner: Any = None
        # "ClassVar", "InitVar", or empty for a real field.
        self._marker = ""

    @property
    def metadata(self) -> Any:
        return MappingProxyType({} if self._metadata is None else self._metadata)

    @property
    def type(self) -> Any:
        return self._owner and self._owner.__annotations__[self.name]

    def __set_name__(self, owner: Any, name: str) -> None:
        if hasattr(type(self.default), "__set_name__"):
            self.default.__set_name__(owner, name)

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)

    def __repr__(self) -> str:
        kernel.unsupported("the repr of a dataclass's Field")


def field(
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    init: bool = True,
    repr: bool = True,
    hash: bool | None = None,
    compare: bool = True,
    metadata: Any = None,
    kw_only: Any = MISSING,
) -> Any:
    if default is not MISSING and default_factory is not MISSING:
        raise ValueError("cannot specify both default and default_factory")
    return Field(default, default_factory, init, repr, hash, compare, metadata, kw_only)


def declared_fields(cls: type, kw_only: bool) -> dict[str, Field]:
    """The fields of the class's own body. Each `field()` there gives way to its default."""
    declared: dict[str, Field] = {}
    seen_kw_only = False
    for name, marker in kernel.annotations(cls):
        if marker == "KW_ONLY":
            if seen_kw_only:
                raise TypeError(f"{name!r} is KW_ONLY, but KW_ONLY has already been specified")
            kw_only = seen_kw_only = True
        else:
            declared[name] = _declare(cls, name, marker if marker in ("ClassVar", "InitVar") else "", kw_only)
    for name, member in kernel.own_members(cls).items():
        if isinstance(member, Field):
            if name not in declared:
                raise TypeError(f"{name!r} is a field but has no type annotation")
            if member.default is MISSING:
                delattr(cls, name)
            else:
                setattr(cls, name, member.default)
    return declared


def _declare(cls: type, name: str, marker: str, kw_only: bool) -> Field:
    default = kernel.class_member(cls, name, MISSING)
    if hasattr(type(default), "__get__"):
        default = kernel.read_field(cls, name, MISSING)
    declared = default if isinstance(default, Field) else Field(default)
    declared.name, declared._owner, declared._marker = name, cls, marker
    if marker and declared.default_factory is not MISSING:
        raise TypeError(f"field {name} cannot have a default factory")
    if declared.kw_only is MISSING:
        declared.kw_only = MISSING if marker == "ClassVar" else kw_only
    elif marker == "ClassVar":
        raise TypeError(f"field {name} is a ClassVar but specifies kw_only")
    if not marker and type(declared.default).__hash__ is None:
        raise ValueError(
            f"mutable default {type(declared.default)} for field {name} is not allowed: use default_factory"
        )
    return declared
