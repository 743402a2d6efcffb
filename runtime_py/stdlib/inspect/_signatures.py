from collections import OrderedDict
from collections.abc import Iterable
from enum import IntEnum
from types import GenericAlias, MappingProxyType
from typing import Any

from runtime_py.native import kernel

from ._objects import isfunction, ismethod, unwrap


class _empty:
    pass


class _ParameterKind(IntEnum):
    POSITIONAL_ONLY = 0
    POSITIONAL_OR_KEYWORD = 1
    VAR_POSITIONAL = 2
    KEYWORD_ONLY = 3
    VAR_KEYWORD = 4

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)


def _hint_text(hint: Any) -> str:
    if isinstance(hint, type) and not isinstance(hint, GenericAlias):
        return hint.__qualname__ if hint.__module__ == "builtins" else f"{hint.__module__}.{hint.__qualname__}"
    return repr(hint).replace("typing.", "") if repr(hint).startswith("typing.") else repr(hint)


class Parameter:
    empty = _empty
    POSITIONAL_ONLY, POSITIONAL_OR_KEYWORD, VAR_POSITIONAL, KEYWORD_ONLY, VAR_KEYWORD = _ParameterKind

    def __init__(self, name: str, kind: int, *, default: object = _empty, annotation: object = _empty) -> None:
        self.name = name
        self.kind = _ParameterKind(kind)
        self.default = default
        self.annotation = annotation

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parameter) and vars(self) == vars(other)

    def __str__(self) -> str:
        text = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}.get(self.kind, "") + self.name
        if self.annotation is not _empty:
            text += ": " + _hint_text(self.annotation)
        if self.default is not _empty:
            text += ("=" if self.annotation is _empty else " = ") + repr(self.default)
        return text

    def __repr__(self) -> str:
        return f'<Parameter "{self}">'


class Signature:
    empty = _empty

    def __init__(self, parameters: Iterable[Parameter] | None = None, *, return_annotation: object = _empty) -> None:
        self.parameters = MappingProxyType(OrderedDict([(each.name, each) for each in parameters or ()]))
        self.return_annotation = return_annotation

    def bind(self, /, *args: object, **kwargs: object) -> "BoundArguments":
        return self._bind(list(args), kwargs, is_partial=False)

    def bind_partial(self, /, *args: object, **kwargs: object) -> "BoundArguments":
        return self._bind(list(args), kwargs, is_partial=True)

    def _bind(self, args: list[object], kwargs: dict[str, object], is_partial: bool) -> "BoundArguments":
        bound: dict[str, Any] = {}
        for name, parameter in self.parameters.items():
            kind = parameter.kind
            if args and kind == Parameter.VAR_POSITIONAL:
                bound[name], args = tuple(args), []
            elif args and kind < Parameter.VAR_POSITIONAL:
                if name in kwargs and kind != Parameter.POSITIONAL_ONLY:
                    raise TypeError(f"multiple values for argument {name!r}")
                bound[name] = args.pop(0)
            elif args:
                break
            elif kind == Parameter.VAR_KEYWORD:
                if kwargs:
                    bound[name], kwargs = kwargs, {}
            elif name in kwargs and kind in (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY):
                bound[name] = kwargs.pop(name)
            elif kind != Parameter.VAR_POSITIONAL and parameter.default is _empty and not is_partial:
                raise TypeError(f"missing a required argument: {name!r}")
        if args:
            raise TypeError("too many positional arguments")
        if kwargs:
            raise TypeError(f"got an unexpected keyword argument {next(iter(kwargs))!r}")
        return BoundArguments(self, bound)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Signature) and vars(self) == vars(other)

    def __str__(self) -> str:
        kinds = [each.kind for each in self.parameters.values()]
        parts = [str(each) for each in self.parameters.values()]
        if Parameter.KEYWORD_ONLY in kinds and Parameter.VAR_POSITIONAL not in kinds:
            parts.insert(kinds.index(Parameter.KEYWORD_ONLY), "*")
        if Parameter.POSITIONAL_ONLY in kinds:
            parts.insert(kinds.count(Parameter.POSITIONAL_ONLY), "/")
        result = "" if self.return_annotation is _empty else " -> " + _hint_text(self.return_annotation)
        return f"({', '.join(parts)}){result}"

    def __repr__(self) -> str:
        return f"<Signature {self}>"


class BoundArguments:
    def __init__(self, signature: Signature, arguments: dict[str, Any]) -> None:
        self.signature = signature
        self.arguments = arguments

    def _split(self) -> tuple[tuple[Any, ...], dict[str, Any]]:
        args: list[Any] = []
        kwargs: dict[str, Any] = {}
        by_position = True
        for name, parameter in self.signature.parameters.items():
            by_position = by_position and name in self.arguments and parameter.kind <= Parameter.VAR_POSITIONAL
            if name in self.arguments:
                value = self.arguments[name]
                if by_position:
                    args += value if parameter.kind == Parameter.VAR_POSITIONAL else [value]
                else:
                    kwargs.update(value if parameter.kind == Parameter.VAR_KEYWORD else {name: value})
        return tuple(args), kwargs

    @property
    def args(self) -> tuple[Any, ...]:
        return self._split()[0]

    @property
    def kwargs(self) -> dict[str, Any]:
        return self._split()[1]

    def apply_defaults(self) -> None:
        nothing: dict[int, object] = {Parameter.VAR_POSITIONAL: (), Parameter.VAR_KEYWORD: {}}
        parameters = self.signature.parameters.values()
        values = {each.name: self.arguments.get(each.name, nothing.get(each.kind, each.default)) for each in parameters}
        self.arguments = {name: value for name, value in values.items() if value is not _empty}

    def __repr__(self) -> str:
        return f"<BoundArguments ({', '.join([f'{name}={value!r}' for name, value in self.arguments.items()])})>"


def signature(obj: Any, *, follow_wrapped: bool = True) -> Signature:
    if not callable(obj):
        raise TypeError(f"{obj!r} is not a callable object")
    function: Any = unwrap(obj) if follow_wrapped and not ismethod(obj) else obj
    if isfunction(function):
        return _of_function(function)
    if ismethod(function):
        method = function.__func__
    elif not isinstance(function, type):
        method = kernel.class_member(type(function), "__call__")
    else:
        has_own_new = kernel.class_member(function, "__new__") is not kernel.class_member(object, "__new__")
        method = None if has_own_new else kernel.class_member(function, "__init__")
    if not isfunction(method):
        kernel.unsupported("inspect.signature of that callable")
    whole = signature(method, follow_wrapped=follow_wrapped)
    parameters = list(whole.parameters.values())
    takes_self = bool(parameters) and parameters[0].kind < Parameter.VAR_POSITIONAL
    return Signature(parameters[takes_self:], return_annotation=whole.return_annotation)


def _of_function(function: Any) -> Signature:
    if not function.__module__:
        kernel.unsupported("inspect.signature of a function from the library")
    listed = kernel.parameter_list(function)
    optional = [part[:-1] for part in listed if part.endswith("=")]
    defaults = dict(zip(optional, function.__defaults__ or (), strict=False)) | (function.__kwdefaults__ or {})
    hints = function.__annotations__ if function.__name__ != "<lambda>" else {}
    kind = Parameter.POSITIONAL_ONLY if "/" in listed else Parameter.POSITIONAL_OR_KEYWORD
    parameters = []
    for part in listed:
        name = part.strip("*/=")
        if part[0] in "*/":
            kind = Parameter.POSITIONAL_OR_KEYWORD if part == "/" else Parameter.KEYWORD_ONLY
        if name:
            own_kind = (kind, Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)[part.count("*")]
            default, hint = defaults.get(name, _empty), hints.get(name, _empty)
            parameters.append(Parameter(name, own_kind, default=default, annotation=hint))
    return Signature(parameters, return_annotation=hints.get("return", _empty))
