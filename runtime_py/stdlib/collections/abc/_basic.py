"""The abstract classes that any class with the right methods belongs to."""

from abc import ABCMeta, abstractmethod
from typing import Any, Self

from runtime_py.native import kernel
from runtime_py.stdlib._structural import offers_abstract_methods


def _by_methods(*also: str) -> Any:
    """A `__subclasshook__` for one class: its subclasses must not inherit the leniency."""

    def hook(cls: type, other: type) -> Any:
        if "__subclasshook__" not in kernel.own_members(cls):
            return NotImplemented
        for name in also:
            if kernel.class_member(other, name) is None:
                return NotImplemented
        return offers_abstract_methods(other, cls)

    return classmethod(hook)


subscriptable: Any = classmethod(lambda cls, parameters: kernel.generic_alias(cls, parameters))


class Hashable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = _by_methods()

    @abstractmethod
    def __hash__(self) -> int:
        return 0


class Callable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = _by_methods()
    __class_getitem__ = subscriptable

    @abstractmethod
    def __call__(self, *args: Any, **kwds: Any) -> Any:
        return False


class Sized(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = _by_methods()

    @abstractmethod
    def __len__(self) -> int:
        return 0


class Container(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = _by_methods()
    __class_getitem__ = subscriptable

    @abstractmethod
    def __contains__(self, value: Any) -> bool:
        return False


class Iterable(metaclass=ABCMeta):
    __slots__ = ()
    __subclasshook__ = _by_methods()
    __class_getitem__ = subscriptable

    @abstractmethod
    def __iter__(self) -> Any:
        return iter(())


class Iterator(Iterable):
    __slots__ = ()
    __subclasshook__ = _by_methods("__iter__")

    @abstractmethod
    def __next__(self) -> Any:
        raise StopIteration

    def __iter__(self) -> Self:
        return self


class Reversible(Iterable):
    __slots__ = ()
    __subclasshook__ = _by_methods()

    @abstractmethod
    def __reversed__(self) -> Any:
        return iter(())


class Collection(Sized, Iterable, Container):
    __slots__ = ()
    __subclasshook__ = _by_methods()


class Generator(Iterator):
    __slots__ = ()
    __subclasshook__ = _by_methods("__iter__", "__next__")

    def __next__(self) -> Any:
        return self.send(None)

    @abstractmethod
    def send(self, value: Any) -> Any:
        raise StopIteration

    @abstractmethod
    def throw(self, typ: Any, val: Any = None, tb: Any = None) -> Any:
        raise typ if val is None else val

    def close(self) -> None:
        try:
            self.throw(GeneratorExit)
        except (GeneratorExit, StopIteration):
            return
        raise RuntimeError("generator ignored GeneratorExit")
