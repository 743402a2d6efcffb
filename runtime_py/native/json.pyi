"""Reading and writing JSON text."""

from collections.abc import Callable
from typing import Any

_Hook = Callable[[Any], Any] | None
_Error = Callable[[str, str, int], Exception]

def document(source: object, error: _Error, /) -> str:
    """The text that `loads` reads from a str, bytes or bytearray."""

def locate(text: str, position: int, /) -> tuple[int, int]:
    """The line and column of a position."""

def parse(
    text: str,
    error: _Error,
    strict: bool,
    objects: _Hook,
    floats: _Hook,
    ints: _Hook,
    constants: _Hook,
    pairs: _Hook,
    start: int | None,
    /,
) -> Any:
    """The whole text's value; or, given `start`, the value that begins there and its end, both in UTF-16 units."""

def key_text(key: object, skipkeys: bool, allow_nan: bool, names_value: bool, /) -> str | None:
    """The string that stands for a dict's key, or None to skip the item."""

def write(
    value: object,
    skipkeys: bool,
    ensure_ascii: bool,
    check_circular: bool,
    allow_nan: bool,
    indent: int | str | None,
    separators: tuple[str, str] | None,
    default: _Hook,
    sort: bool,
    /,
) -> str: ...
