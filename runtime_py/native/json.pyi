"""Reading and writing JSON text. `options` are the keyword arguments of `json.loads` or `json.dumps`."""

from collections.abc import Callable
from typing import Any

_Error = Callable[[str, str, int], Exception]

def loads(source: object, error: _Error, options: dict[str, Any], /) -> Any: ...
def parse(text: str, error: _Error, options: dict[str, Any], start: int, /) -> tuple[Any, int]:
    """The value that begins at `start`, and its end, both in UTF-16 units."""

def locate(text: str, position: int, /) -> tuple[int, int]:
    """The line and column of a position."""

def dumps(value: object, options: dict[str, Any], /) -> str: ...
def key_text(key: object, skipkeys: bool, allow_nan: bool, names_value: bool, /) -> str | None:
    """The string that stands for a dict's key, or None to skip the item."""
