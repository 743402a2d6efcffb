"""Names for the types that are not built-in names, and two small containers."""

from typing import Any

from runtime_py.native import kernel


def _traceback_type() -> type:
    try:
        raise ValueError
    except ValueError as error:
        return type(error.__traceback__)


NoneType = type(None)
EllipsisType = type(...)
NotImplementedType = type(NotImplemented)
FunctionType = type(lambda: None)
LambdaType = FunctionType
BuiltinFunctionType = type(len)
GeneratorType = type(item for item in [None])
GenericAlias = type(list[int])
UnionType = type(int | str)
TracebackType = _traceback_type()
MethodType = kernel.method_type()


class SimpleNamespace:
    def __init__(self, /, **kwargs: object) -> None:
        for name, value in kwargs.items():
            object.__setattr__(self, name, value)

    def __eq__(self, other: object) -> bool:
        return vars(self) == vars(other) if isinstance(other, SimpleNamespace) else NotImplemented

    def __repr__(self) -> str:
        name = "namespace" if type(self) is SimpleNamespace else type(self).__name__

        def render() -> str:
            return f"{name}({', '.join([f'{key}={value!r}' for key, value in vars(self).items()])})"

        return kernel.container_repr(self, name + "(...)", render)


class mappingproxy:
    __slots__ = ("_mapping",)
    __match_mapping__ = True

    def __init__(self, mapping: Any) -> None:
        if isinstance(mapping, (list, tuple)) or not hasattr(mapping, "__getitem__"):
            raise TypeError(f"mappingproxy() argument must be a mapping, not {type(mapping).__name__}")
        self._mapping = mapping

    def __getitem__(self, key: object) -> Any:
        return self._mapping[key]

    def __contains__(self, key: object) -> bool:
        return key in self._mapping

    def __iter__(self) -> Any:
        return iter(self._mapping)

    def __reversed__(self) -> Any:
        return reversed(self._mapping)

    def __len__(self) -> int:
        return len(self._mapping)

    def get(self, key: object, default: object = None, /) -> Any:
        return self._mapping.get(key, default)

    def keys(self) -> Any:
        return self._mapping.keys()

    def values(self) -> Any:
        return self._mapping.values()

    def items(self) -> Any:
        return self._mapping.items()

    def copy(self) -> Any:
        return self._mapping.copy()

    def __eq__(self, other: object) -> Any:
        return self._mapping == other

    def __or__(self, other: object) -> Any:
        return self._mapping | (other._mapping if isinstance(other, mappingproxy) else other)

    def __ror__(self, other: object) -> Any:
        return other | self._mapping

    def __ior__(self, other: object) -> Any:
        raise TypeError("'|=' is not supported by mappingproxy; use '|' instead")

    def __str__(self) -> str:
        return str(self._mapping)

    def __repr__(self) -> str:
        return f"mappingproxy({self._mapping!r})"

    def __class_getitem__(cls, parameters: object) -> Any:
        return kernel.generic_alias(cls, parameters)


MappingProxyType = mappingproxy

__all__ = [
    "BuiltinFunctionType",
    "EllipsisType",
    "FunctionType",
    "GeneratorType",
    "GenericAlias",
    "LambdaType",
    "MappingProxyType",
    "MethodType",
    "NoneType",
    "NotImplementedType",
    "SimpleNamespace",
    "TracebackType",
    "UnionType",
]
