"""What CPython's own standard library has. Whatever ours lacks of that must stop a program, and never seem absent."""

import ast
import importlib
import warnings
from collections.abc import Iterator
from types import CodeType


def _imported(module: str) -> object:
    try:
        with warnings.catch_warnings(action="ignore"):
            return importlib.import_module(module)
    except ImportError:
        return None


def module_names(module: str) -> list[str]:
    return dir(_imported(module))


def class_names(module: str, name: str) -> list[str]:
    """What the class adds to its built-in bases. Nothing if CPython has no such class."""
    cls = getattr(_imported(module), name, None)
    owners = (
        [base for base in cls.__mro__ if base is cls or base.__module__ != "builtins"] if isinstance(cls, type) else []
    )
    return sorted({member for owner in owners for member in vars(owner)})


def function_code(module: CodeType, function: ast.FunctionDef | ast.Lambda) -> CodeType | None:
    """Its variables are in the order that `locals()` shows. None for dead code, or where lambdas share a line."""
    line = min(node.lineno for node in [function, *getattr(function, "decorator_list", [])])
    place = getattr(function, "name", "<lambda>"), line
    found = [code for code in _nested(module) if (code.co_name, code.co_firstlineno) == place]
    return found[0] if len(found) == 1 else None


def _nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _nested(constant)
