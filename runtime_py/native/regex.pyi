"""What runs a regular expression: the engine's RegExp, and a slower machine that backtracks as CPython does.

Positions are in UTF-16 units unless a function says otherwise. Bytes are matched as Latin-1 text.
"""

from collections.abc import Callable
from typing import Any, AnyStr

class Engine: ...
class Scan: ...

# The start, the end, then each group's text or None, from group 0.
Hit = list[Any]

def engine(
    source: Callable[[bool], str] | None,
    slots: list[int] | None,
    steps: Callable[[], list[list[Any]]],
    groups: int,
    is_bytes: bool,
    /,
) -> Engine:
    """`source(for_ascii_text)` is the RegExp, if one finds the same matches. `slots` has its number for each group, if
    it also captures the same. `steps()` is the machine's program."""

def scan(engine: Engine, subject: object, pos: int, endpos: int, /) -> Scan:
    """`pos` and `endpos` are in code points."""

def advance(scan: Scan, mode: int, /) -> Hit | None:
    """The next match: anywhere (mode 0), just here (1), or from here to the end (2)."""

def marks(scan: Scan, hit: Hit, /) -> list[int]:
    """The last group to close or -1, the end of the match, then each group's start and end, or -1, from group 1."""

def piece(scan: Scan, start: int, end: int | None, /) -> Any: ...
def in_points(scan: Scan, position: int, /) -> int: ...
def bounds(scan: Scan, /) -> tuple[int, int]:
    """`pos` and `endpos` in code points, brought within the subject."""

def text_of(value: object, /) -> str | None:
    """None unless the value is a str, bytes or a bytearray."""

def like(model: AnyStr, text: str, /) -> AnyStr:
    """The reverse of `text_of`."""

def other_cases(first: int, last: int, only_ascii: bool, /) -> list[int]:
    """The code points outside a range that match one inside it when case is ignored."""
