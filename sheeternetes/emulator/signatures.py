"""Checks a script's arguments against a service method's annotations, as Google checks them against Java's."""

import inspect
import math
import types
from array import array
from collections.abc import Callable
from datetime import datetime
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from .errors import ServiceError, Unmodelled
from .services.base import Remote, WrongArguments
from .wire import Opaque

_Choices = tuple[Any, ...]


def invoke(target: Remote, method: str, arguments: list[Any]) -> object:
    function = target.find_method(method)
    if function is None:
        raise Unmodelled(f"{target.class_name}.{method}")
    required, parameters, takes_rest = _signature(function)
    if len(arguments) > len(parameters) and not takes_rest:
        raise Unmodelled(f"{target.class_name}.{method} with {len(arguments)} argument(s)")
    try:
        if len(arguments) < required:
            raise WrongArguments
        converted = [_convert(value, choices) for value, choices in zip(arguments, parameters, strict=False)]
        return function(target, *converted, *arguments[len(parameters) :])
    except WrongArguments:
        given = ",".join(map(_type_name, arguments))
        raise ServiceError(
            f"The parameters ({given}) don't match the method signature for {target.class_name}.{method}."
        ) from None


@cache
def _signature(function: Callable[..., object]) -> tuple[int, list[_Choices], bool]:
    hints = get_type_hints(function)
    _, *parameters = inspect.signature(function).parameters.values()
    named = [parameter for parameter in parameters if parameter.kind is not parameter.VAR_POSITIONAL]
    required = sum(parameter.default is parameter.empty for parameter in named)
    return required, [_choices(hints[parameter.name]) for parameter in named], len(named) < len(parameters)


def _choices(hint: Any) -> _Choices:
    members = get_args(hint) if isinstance(hint, types.UnionType) else (hint,)
    return tuple(get_origin(member) or member for member in members)


def _convert(value: Any, choices: _Choices) -> object:
    if object in choices or type(value) in choices or (isinstance(value, Remote) and isinstance(value, choices)):
        return value
    if type(value) is float and int in choices and math.isfinite(value):
        return int(value)
    if isinstance(value, list) and bytes in choices:
        return signed_bytes(value)
    raise WrongArguments


def signed_bytes(values: list[Any]) -> bytes:
    try:
        return array("b", values).tobytes()
    except (OverflowError, TypeError):
        raise ServiceError("Cannot convert Array to byte[]: each item must be from -128 to 127.") from None


def _type_name(value: object) -> str:
    if isinstance(value, Remote):
        return value.class_name
    if isinstance(value, Opaque):
        return value.kind
    names = {str: "String", int: "number", float: "number", bool: "Boolean", list: "number[]", datetime: "Date"}
    return "null" if value is None else names.get(type(value), "(class)")
