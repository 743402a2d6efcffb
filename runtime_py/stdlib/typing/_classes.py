"""Generic classes, and the aliases that stand for classes."""

from typing import Any

from runtime_py.native import kernel

from ._forms import Alias, AnyStr, Hint, TypeVar, as_hint, as_tuple, hint_repr, variables_in


class ClassAlias(Alias):
    """A subscripted class, which can stand in for the class."""

    def __call__(self, *args: object, **kwargs: object) -> object:
        if self.__origin__.__module__ == "builtins":
            name = self._title.partition(".")[2]
            raise TypeError(f"Type {name} cannot be instantiated; use {self.__origin__.__name__}() instead")
        return self.__origin__(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name not in ("__name__", "__qualname__"):
            raise AttributeError(name)
        return kernel.read_field(self.__origin__, name)

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        later = [base for base in bases[bases.index(self) + 1 :] if isinstance(base, ClassAlias)]
        if self.__origin__ is Generic:
            return () if later or [base for base in bases if _is_protocol_root(base)] else (Generic,)
        is_covered = later or Generic in self.__origin__.__mro__
        return (self.__origin__,) if is_covered else (self.__origin__, Generic)


def _is_protocol_root(base: object) -> bool:
    # By name, so that Generic does not link Protocol.
    return isinstance(base, type) and hint_repr(base) == "typing.Protocol"


class _Parameters:
    def __get__(self, instance: object, owner: type) -> tuple[object, ...]:
        bases = kernel.own_members(owner).get("__orig_bases__", ())
        for base in bases:
            if isinstance(base, ClassAlias) and (base.__origin__ is Generic or _is_protocol_root(base.__origin__)):
                return base.__parameters__
        return variables_in(bases)


class Generic:
    __slots__ = ()
    __parameters__ = _Parameters()

    def __class_getitem__(cls, parameters: object) -> Any:
        given = tuple([as_hint(each) for each in as_tuple(parameters)])
        if cls is Generic or _is_protocol_root(cls):
            if len(variables_in(given)) != len(given):
                raise TypeError(f"Parameters to {cls.__name__}[...] must all be unique type variables")
        elif len(given) != len(cls.__parameters__) and all(isinstance(each, TypeVar) for each in cls.__parameters__):
            raise TypeError(f"{cls!r} takes {len(cls.__parameters__)} type arguments, not {len(given)}")
        return ClassAlias(hint_repr(cls), cls, given)


class _CallableAlias(ClassAlias):
    def _arguments_text(self) -> str:
        *parameters, result = [hint_repr(each) for each in self.__args__]
        return f"{parameters[0] if self._is_open() else '[' + ', '.join(parameters) + ']'}, {result}"

    def _is_open(self) -> bool:
        """Whether `...` or a ParamSpec stands in for the list of parameters."""
        first = self.__args__[0]
        is_variable = type(first).__name__ == "ParamSpec" or repr(first).startswith("typing.Concatenate")
        return len(self.__args__) == 2 and (first is ... or is_variable)


class BareAlias(Hint):
    """`List` and the like. `count` is the number of type arguments, if that is fixed."""

    def __init__(self, name: str, origin: Any, count: int | None = 1) -> None:
        self._name = self.__name__ = name
        self.__origin__ = origin
        self._count = count

    def __getitem__(self, parameters: object) -> ClassAlias:
        given = as_tuple(parameters)
        if self._count is not None and len(given) != self._count:
            problem = "many" if len(given) > self._count else "few"
            raise TypeError(f"Too {problem} arguments for {self!r}; actual {len(given)}, expected {self._count}")
        if self._name == "Callable" and isinstance(given[0], list):
            given = (*given[0], given[1])
        alias = _CallableAlias if self._name == "Callable" else ClassAlias
        return alias(repr(self), self.__origin__, tuple([as_hint(each) for each in given]))

    def __call__(self, *args: object, **kwargs: object) -> object:
        return ClassAlias(repr(self), self.__origin__, ())(*args, **kwargs)

    def __mro_entries__(self, bases: tuple[Any, ...]) -> tuple[Any, ...]:
        alias = ClassAlias(repr(self), self.__origin__, ())
        return alias.__mro_entries__(tuple([alias if base is self else base for base in bases]))

    def __subclasscheck__(self, cls: type) -> bool:
        return issubclass(cls, self.__origin__)

    def __repr__(self) -> str:
        return "typing." + self._name


class IO(Generic):
    __parameters__: Any = (AnyStr,)


class TextIO(IO):
    pass


class BinaryIO(IO):
    pass
