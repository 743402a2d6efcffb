"""Reading and writing JSON text."""

from collections.abc import Callable
from typing import Any

_Hook = Callable[[Any], Any] | None

def document(source: object, /) -> str:
    """The text that `loads` reads from a str, bytes or bytearray."""

def locate(text: str, position: int, /) -> tuple[int, int]:
    """The line and column of a position."""

def parse(
    text: str,
    start: int | None,
    error: Callable[[str, str, int], Exception],
    strict: bool = ...,
    object_hook: _Hook = ...,
    parse_float: _Hook = ...,
    parse_int: _Hook = ...,
    parse_constant: _Hook = ...,
    object_pairs_hook: _Hook = ...,
    /,
) -> Any:
    """The whole text's value; or, given `start`, the value that begins there and the position of its end."""

def key_text(key: object, skipkeys: bool, allow_nan: bool, /) -> str | None:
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
    sort_keys: bool,
    /,
) -> str: ...
