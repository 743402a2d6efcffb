"""Special forms, type variables, and what subscripting them gives."""

import typing
from types import GenericAlias, NoneType, UnionType

from runtime_py.native import kernel


class _AnyMeta(type):
    def __instancecheck__(cls, instance: object) -> bool:
        if cls is Any:
            raise TypeError("typing.Any cannot be used with isinstance()")
        return cls in type(instance).__mro__

    def __repr__(cls) -> str:
        return "typing.Any" if cls is Any else super().__repr__()


class Any(metaclass=_AnyMeta):
    def __new__(cls, *args: object, **kwargs: object) -> "Any":
        if cls is Any:
            raise TypeError("Any cannot be instantiated")
        return super().__new__(cls)


class Hint:
    """Anything that `|` makes a Union of."""

    def __or__(self, other: object) -> typing.Any:
        return union_of((self, other))

    def __ror__(self, other: object) -> typing.Any:
        return union_of((other, self))

    def __instancecheck__(self, instance: object) -> bool:
        return self.__subclasscheck__(type(instance))

    def __subclasscheck__(self, cls: type) -> bool:
        raise TypeError(f"{self!r} cannot be used with class and instance checks")


class ForwardRef(Hint):
    def __init__(self, arg: str) -> None:
        self.__forward_arg__ = arg

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ForwardRef) and self.__forward_arg__ == other.__forward_arg__

    def __hash__(self) -> int:
        return hash(self.__forward_arg__)

    def __repr__(self) -> str:
        return f"ForwardRef({self.__forward_arg__!r})"


def as_hint(value: typing.Any) -> typing.Any:
    return NoneType if value is None else ForwardRef(value) if isinstance(value, str) else value


def as_tuple(parameters: typing.Any) -> tuple[typing.Any, ...]:
    return parameters if isinstance(parameters, tuple) else (parameters,)


def hint_repr(value: typing.Any) -> str:
    if isinstance(value, type):
        return value.__qualname__ if value.__module__ == "builtins" else f"{value.__module__}.{value.__qualname__}"
    return "..." if value is ... else repr(value)


def variables_in(hints: typing.Any) -> tuple[typing.Any, ...]:
    found: list[object] = []
    for hint in hints:
        inner = variables_in(hint.__args__) if isinstance(hint, (Alias, GenericAlias, UnionType)) else ()
        for variable in (hint,) if isinstance(hint, _Variable) else inner:
            if variable not in found:
                found.append(variable)
    return tuple(found)


def _substituted(hint: typing.Any, values: dict[object, object]) -> typing.Any:
    if isinstance(hint, _Variable):
        return values[hint]
    variables = variables_in([hint])
    return hint[tuple([values[each] for each in variables])] if variables else hint


class Alias(Hint):
    """A subscripted form or class, such as `List[int]`. `title` is how its repr starts."""

    def __init__(self, title: str, origin: typing.Any, args: tuple[typing.Any, ...]) -> None:
        self._title = title
        self.__origin__ = origin
        self.__args__ = args

    @property
    def __parameters__(self) -> tuple[typing.Any, ...]:
        return variables_in(self.__args__)

    def _with(self, args: tuple[typing.Any, ...]) -> typing.Any:
        return type(self)(self._title, self.__origin__, args)

    def _identity(self) -> object:
        return self.__origin__, self.__args__

    def _arguments_text(self) -> str:
        return ", ".join([hint_repr(each) for each in self.__args__]) or "()"

    def __getitem__(self, parameters: object) -> typing.Any:
        variables, given = self.__parameters__, as_tuple(parameters)
        if [each for each in variables if not isinstance(each, TypeVar)]:
            kernel.unsupported("substituting for a ParamSpec or a TypeVarTuple")
        if len(variables) != len(given):
            raise TypeError(f"{self!r} takes {len(variables)} type arguments")
        values = {variables[position]: as_hint(given[position]) for position in range(len(given))}
        return self._with(tuple([_substituted(each, values) for each in self.__args__]))

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Alias):
            return type(self) is type(other) and self._identity() == other._identity()
        return NotImplemented

    def __hash__(self) -> int:
        return len(self.__args__)

    def __repr__(self) -> str:
        return f"{self._title}[{self._arguments_text()}]"

    def __call__(self, *args: object, **kwargs: object) -> object:
        raise TypeError(f"Cannot instantiate {self._title}")


class _UnionAlias(Alias):
    def _with(self, args: tuple[typing.Any, ...]) -> typing.Any:
        return union_of(args)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (_UnionAlias, UnionType)):
            return NotImplemented
        return len(self.__args__) == len(other.__args__) and all(each in other.__args__ for each in self.__args__)

    __hash__ = Alias.__hash__

    def __subclasscheck__(self, cls: type) -> bool:
        return issubclass(cls, self.__args__)

    def __repr__(self) -> str:
        if len(self.__args__) == 2 and NoneType in self.__args__:
            return f"typing.Optional[{hint_repr(self.__args__[self.__args__[0] is NoneType])}]"
        return super().__repr__()


def union_of(parameters: tuple[typing.Any, ...]) -> typing.Any:
    members: list[object] = []
    for parameter in parameters:
        for member in parameter.__args__ if isinstance(parameter, (_UnionAlias, UnionType)) else [as_hint(parameter)]:
            if member not in members:
                members.append(member)
    if not members:
        raise TypeError("Cannot take a Union of no types.")
    return members[0] if len(members) == 1 else _UnionAlias("typing.Union", Union, tuple(members))


class _LiteralAlias(Alias):
    def _identity(self) -> object:
        return {(type(value), value) for value in self.__args__}


def _literal_of(parameters: tuple[typing.Any, ...]) -> Alias:
    typed: list[tuple[type, object]] = []
    for parameter in parameters:
        for value in parameter.__args__ if isinstance(parameter, _LiteralAlias) else [parameter]:
            if (type(value), value) not in typed:
                typed.append((type(value), value))
    return _LiteralAlias("typing.Literal", Literal, tuple([value for _, value in typed]))


class AnnotatedAlias(Alias):
    def __init__(self, hint: typing.Any, metadata: tuple[object, ...]) -> None:
        if isinstance(hint, AnnotatedAlias):
            hint, metadata = hint.__origin__, hint.__metadata__ + metadata
        super().__init__("typing.Annotated", hint, (hint,))
        self.__metadata__: tuple[object, ...] = metadata

    def _with(self, args: tuple[typing.Any, ...]) -> typing.Any:
        return AnnotatedAlias(args[0], self.__metadata__)

    def _identity(self) -> object:
        return self.__origin__, self.__metadata__

    def _arguments_text(self) -> str:
        return ", ".join([hint_repr(self.__origin__), *[repr(each) for each in self.__metadata__]])

    def __call__(self, *args: object, **kwargs: object) -> object:
        return self.__origin__(*args, **kwargs)


def _annotated(parameters: tuple[typing.Any, ...]) -> Alias:
    if len(parameters) < 2:
        raise TypeError("Annotated[...] should be used with at least two arguments (a type and an annotation).")
    return AnnotatedAlias(as_hint(parameters[0]), parameters[1:])


class _SpecialForm(Hint):
    """`subscript` makes the alias; True stands for a form of one type, and False for one that takes none."""

    def __init__(self, name: str, subscript: typing.Any) -> None:
        self._name = self.__name__ = name
        self._subscript = subscript

    def __getitem__(self, parameters: object) -> typing.Any:
        if self._subscript is False:
            raise TypeError(f"{self!r} is not subscriptable")
        if self._subscript is not True:
            return self._subscript(as_tuple(parameters))
        return Alias(repr(self), self, (_single(self, as_tuple(parameters)),))

    def __repr__(self) -> str:
        return "typing." + self._name


def _single(form: object, parameters: tuple[typing.Any, ...]) -> object:
    if len(parameters) != 1:
        raise TypeError(f"{form!r} accepts only single type. Got {parameters!r}.")
    return as_hint(parameters[0])


Union: typing.Any = _SpecialForm("Union", union_of)
Optional: typing.Any = _SpecialForm("Optional", lambda parameters: union_of((_single(Optional, parameters), None)))
Literal: typing.Any = _SpecialForm("Literal", _literal_of)
Annotated = _SpecialForm("Annotated", _annotated)
Concatenate: typing.Any = _SpecialForm("Concatenate", lambda hints: Alias("typing.Concatenate", Concatenate, hints))
ClassVar = _SpecialForm("ClassVar", True)
Final = _SpecialForm("Final", True)
Required = _SpecialForm("Required", True)
NotRequired = _SpecialForm("NotRequired", True)
TypeGuard = _SpecialForm("TypeGuard", True)
Unpack = _SpecialForm("Unpack", True)
LiteralString = _SpecialForm("LiteralString", False)
Never = _SpecialForm("Never", False)
NoReturn = _SpecialForm("NoReturn", False)
Self = _SpecialForm("Self", False)
TypeAlias = _SpecialForm("TypeAlias", False)


class _Variable(Hint):
    def __init__(
        self, name: str, *, bound: object = None, covariant: bool = False, contravariant: bool = False
    ) -> None:
        if covariant and contravariant:
            raise ValueError("Bivariant types are not supported.")
        self.__name__ = name
        self.__bound__ = None if bound is None else as_hint(bound)
        self.__covariant__ = covariant
        self.__contravariant__ = contravariant

    def __repr__(self) -> str:
        return ("+" if self.__covariant__ else "-" if self.__contravariant__ else "~") + self.__name__


class TypeVar(_Variable):
    def __init__(self, name: str, *constraints: object, **options: typing.Any) -> None:
        super().__init__(name, **options)
        if constraints and self.__bound__ is not None:
            raise TypeError("Constraints cannot be combined with bound=...")
        if len(constraints) == 1:
            raise TypeError("A single constraint is not allowed")
        self.__constraints__ = tuple([as_hint(each) for each in constraints])


class _ParameterGroup(_SpecialForm):
    def __repr__(self) -> str:
        return self._name


class ParamSpec(_Variable):
    @property
    def args(self) -> object:
        return _ParameterGroup(self.__name__ + ".args", False)

    @property
    def kwargs(self) -> object:
        return _ParameterGroup(self.__name__ + ".kwargs", False)


class TypeVarTuple(_Variable):
    def __iter__(self) -> typing.Any:
        return iter([Unpack[self]])

    def __repr__(self) -> str:
        return self.__name__


AnyStr = TypeVar("AnyStr", bytes, str)


class NewType(Hint):
    def __init__(self, name: str, tp: object) -> None:
        self.__name__ = self.__qualname__ = name
        self.__supertype__ = tp

    def __call__(self, value: object, /) -> object:
        return value

    def __repr__(self) -> str:
        return "__main__." + self.__name__
