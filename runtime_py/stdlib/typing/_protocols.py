"""Protocols."""

from abc import ABCMeta, abstractmethod
from typing import Any

from runtime_py.native import kernel
from runtime_py.stdlib._structural import offers_abstract_methods

from ._classes import Generic


class _ProtocolMeta(ABCMeta):
    def __instancecheck__(cls: Any, instance: object) -> Any:
        return (cls._is_protocol and _runtime_check(cls)(instance)) or super().__instancecheck__(instance)

    def __subclasscheck__(cls: Any, subclass: type) -> Any:
        resembles = cls._is_protocol and _runtime_check(cls)(subclass, of_class=True)
        return resembles or super().__subclasscheck__(subclass)


def _runtime_check(cls: Any) -> Any:
    if cls._runtime_check is None:
        raise TypeError("Instance and class checks can only be used with @runtime_checkable protocols")
    return cls._runtime_check


class Protocol(Generic, metaclass=_ProtocolMeta):
    __slots__ = ()
    _is_protocol = True
    _runtime_check = None

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        cls._is_protocol = Protocol in cls.__bases__
        for base in cls.__bases__ if cls._is_protocol else ():
            is_standard = base.__module__ in ("typing", "collections.abc", "contextlib")
            if not is_standard and not kernel.class_member(base, "_is_protocol"):
                raise TypeError(f"Protocols can only inherit from other protocols, got {base!r}")

    def __init__(self, *args: object, **kwargs: object) -> None:
        if self._is_protocol:
            raise TypeError("Protocols cannot be instantiated")
        super().__init__(*args, **kwargs)


_NOT_MEMBERS = (
    "__abstractmethods__ __annotations__ __class_getitem__ __doc__ __init__ __match_args__ __module__ __new__ "
    "__orig_bases__ __slots__ __subclasshook__ _abc_registry _is_protocol _runtime_check"
)


def runtime_checkable(cls: Any) -> Any:
    if not kernel.class_member(cls, "_is_protocol"):
        raise TypeError(f"@runtime_checkable can be only applied to protocol classes, got {cls!r}")
    names: list[str] = []
    for base in cls.__mro__:
        if base not in (Protocol, Generic, object):
            names += [*kernel.own_members(base), *[name for name, _ in kernel.annotations(base)]]
    names = [name for name in names if name not in _NOT_MEMBERS.split()]
    methods = [name for name in names if callable(getattr(cls, name, None))]

    def check(subject: Any, of_class: bool = False) -> bool:
        if not of_class:
            return all(
                getattr(subject, name, None) is not None if name in methods else hasattr(subject, name)
                for name in names
            )
        if len(methods) < len(names):
            raise TypeError("Protocols with non-method members don't support issubclass()")
        return all(kernel.class_member(subject, name) is not None for name in names)

    cls._runtime_check = check
    return cls


def _checked_by_methods(cls: Any) -> Any:
    """`runtime_checkable` for a protocol of abstract methods, without keeping every method in the program."""

    def check(subject: Any, of_class: bool = False) -> bool:
        return offers_abstract_methods(subject if of_class else type(subject), cls) is True

    cls._runtime_check = check
    return cls


@_checked_by_methods
class SupportsInt(Protocol):
    @abstractmethod
    def __int__(self) -> int: ...


@_checked_by_methods
class SupportsFloat(Protocol):
    @abstractmethod
    def __float__(self) -> float: ...


@_checked_by_methods
class SupportsIndex(Protocol):
    @abstractmethod
    def __index__(self) -> int: ...


@_checked_by_methods
class SupportsAbs(Protocol):
    @abstractmethod
    def __abs__(self) -> Any: ...


@_checked_by_methods
class SupportsRound(Protocol):
    @abstractmethod
    def __round__(self, ndigits: int = 0) -> Any: ...
