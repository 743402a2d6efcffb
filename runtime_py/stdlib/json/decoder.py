"""Reading JSON."""

from collections.abc import Callable
from typing import Any

from runtime_py.native import json as native
from runtime_py.native import positions
from runtime_py.native.kernel import index

__all__ = ["JSONDecodeError", "JSONDecoder"]

Hook = Callable[[Any], Any] | None


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno, self.colno = native.locate(doc, pos)
        self.args = (f"{msg}: line {self.lineno} column {self.colno} (char {pos})",)


class JSONDecoder:
    def __init__(
        self,
        *,
        object_hook: Hook = None,
        parse_float: Hook = None,
        parse_int: Hook = None,
        parse_constant: Hook = None,
        strict: bool = True,
        object_pairs_hook: Hook = None,
    ) -> None:
        self.object_hook = object_hook
        self.parse_float = parse_float or float
        self.parse_int = parse_int or int
        self.parse_constant = parse_constant or float
        self.strict = strict
        self.object_pairs_hook = object_pairs_hook
        # As in CPython, assigning to the attributes above changes nothing.
        self._options = {
            "strict": strict,
            "object_hook": object_hook,
            "parse_float": parse_float,
            "parse_int": parse_int,
            "parse_constant": parse_constant,
            "object_pairs_hook": object_pairs_hook,
        }
        _ = self.decode  # Links the method, which `loads` calls without naming it.

    def decode(self, s: str) -> Any:
        value, end = self.raw_decode(s, idx=_after_space(_as_text(s), 0))
        end = _after_space(s, end)
        if end != len(s):
            raise JSONDecodeError("Extra data", s, end)
        return value

    def raw_decode(self, s: str, idx: int = 0) -> tuple[Any, int]:
        text, start = _as_text(s), index(idx)
        if start < 0:
            raise ValueError("idx cannot be negative")
        if start > len(text):
            raise JSONDecodeError("Expecting value", s, start)
        value, end = native.parse(text, JSONDecodeError, self._options, positions.in_units(text, start))
        return value, positions.in_points(text, end)


def _as_text(source: object) -> str:
    if not isinstance(source, str):
        raise TypeError(f"first argument must be a string, not {type(source).__name__}")
    return str.__str__(source)


def _after_space(text: str, position: int) -> int:
    while position < len(text) and text[position] in " \t\n\r":
        position += 1
    return position
