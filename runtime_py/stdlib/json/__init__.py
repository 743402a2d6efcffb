"""JSON."""

from typing import Any

from runtime_py.native import json as native

from .decoder import JSONDecodeError

__all__ = ["JSONDecodeError", "dumps", "loads"]


def loads(s: str | bytes) -> Any:
    return native.parse(native.document(s), None, JSONDecodeError)


def dumps(
    obj: object,
    *,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    check_circular: bool = True,
    allow_nan: bool = True,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: Any = None,
    sort_keys: bool = False,
) -> str:
    return native.write(obj, skipkeys, ensure_ascii, check_circular, allow_nan, indent, separators, default, sort_keys)
