"""Abstract base classes."""

from typing import Any

from runtime_py.native import kernel

__all__ = ["ABC", "ABCMeta", "abstractmethod", "abstractproperty", "update_abstractmethods"]

# For each abstract class, what `issubclass` has answered since the last `register`.
_answers: dict[type, dict[type, bool]] = {}


def abstractmethod(funcobj: Any) -> Any:
    funcobj.__isabstractmethod__ = True
    return funcobj


def abstractproperty(fget: Any) -> property:
    return property(abstractmethod(fget))


def update_abstractmethods(cls: Any) -> Any:
    if issubclass(type(cls), ABCMeta):
        names = list(kernel.own_members(cls))
        for base in cls.__bases__:
            names.extend(kernel.class_member(base, "__abstractmethods__", ()))
        cls.__abstractmethods__ = frozenset(
            [name for name in names if getattr(kernel.class_member(cls, name), "__isabstractmethod__", False)]
        )
    return cls


class ABCMeta(type):
    def __init__(cls, *definition: object) -> None:
        cls._abc_registry: list[type] = []
        update_abstractmethods(cls)

    def register(cls, subclass: Any) -> Any:
        if not isinstance(subclass, type):
            raise TypeError("Can only register classes")
        if issubclass(subclass, cls):
            return subclass
        if subclass in cls.__mro__:
            raise RuntimeError("Refusing to create an inheritance cycle")
        cls._abc_registry.append(subclass)
        _answers.clear()
        for pattern in ("__match_sequence__", "__match_mapping__"):
            if kernel.class_member(cls, pattern) and subclass.__module__ != "builtins":
                setattr(subclass, pattern, True)
        return subclass

    def __instancecheck__(cls, instance: object) -> bool:
        return _includes(cls, type(instance))

    def __subclasscheck__(cls, subclass: type) -> bool:
        if not isinstance(subclass, type):
            raise TypeError("issubclass() arg 1 must be a class")
        return _includes(cls, subclass)


def _includes(cls: ABCMeta, subclass: type) -> bool:
    answers = _answers.get(cls)
    if answers is None:
        answers = _answers[cls] = {}
    answer = answers.get(subclass)
    if answer is None:
        answer = answers[subclass] = _is_subclass(subclass, cls)
    return answer


def _is_subclass(subclass: type, cls: ABCMeta) -> bool:
    if kernel.class_member(cls, "__subclasshook__"):
        verdict = cls.__subclasshook__(subclass)
        if verdict is not NotImplemented:
            return verdict
    if cls in subclass.__mro__:
        return True
    heirs: list[Any] = type.__subclasses__(cls)
    return issubclass(subclass, tuple(cls._abc_registry)) or any(_includes(heir, subclass) for heir in heirs)


class ABC(metaclass=ABCMeta):
    __slots__ = ()
