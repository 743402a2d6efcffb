"""Regular expressions.

A pattern is parsed as CPython parses it, and translated to a RegExp. Where JavaScript's rules would give another
answer, and for the positions of groups, a slower machine that follows Python's rules takes over.
"""

from collections.abc import Iterator
from typing import Any

from runtime_py.native import regex
from runtime_py.native.kernel import index

from ._flags import RegexFlag
from ._match import Match
from ._pattern import Pattern
from ._reader import error

__all__ = [
    "ASCII",
    "DEBUG",
    "DOTALL",
    "IGNORECASE",
    "LOCALE",
    "MULTILINE",
    "NOFLAG",
    "UNICODE",
    "VERBOSE",
    "A",
    "I",
    "L",
    "M",
    "Match",
    "Pattern",
    "RegexFlag",
    "S",
    "U",
    "X",
    "compile",
    "error",
    "escape",
    "findall",
    "finditer",
    "fullmatch",
    "match",
    "purge",
    "search",
    "split",
    "sub",
    "subn",
]

NOFLAG = RegexFlag.NOFLAG
A = ASCII = RegexFlag.ASCII
I = IGNORECASE = RegexFlag.IGNORECASE  # noqa: E741
L = LOCALE = RegexFlag.LOCALE
M = MULTILINE = RegexFlag.MULTILINE
S = DOTALL = RegexFlag.DOTALL
U = UNICODE = RegexFlag.UNICODE
X = VERBOSE = RegexFlag.VERBOSE
DEBUG = RegexFlag.DEBUG

_MOST_CACHED = 512
_SPECIAL = "()[]{}?*+-|^$\\.&~# \t\n\r\v\f"

# By flags, then by pattern.
_cache: dict[int, dict[Any, Pattern]] = {}


def compile(pattern: Any, flags: int = 0) -> Pattern:
    flags = index(flags)
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    known = _cache.get(flags)
    if known is None:
        known = _cache[flags] = {}
    compiled = known.get(pattern)
    if compiled is None:
        if regex.text_of(pattern) is None:
            raise TypeError("first argument must be string or compiled pattern")
        if len(known) >= _MOST_CACHED:
            del known[next(iter(known))]
        compiled = known[pattern] = Pattern(pattern, flags)
    return compiled


def purge() -> None:
    _cache.clear()


def search(pattern: Any, string: Any, flags: int = 0) -> Match | None:
    return compile(pattern, flags).search(string)


def match(pattern: Any, string: Any, flags: int = 0) -> Match | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: Any, string: Any, flags: int = 0) -> Match | None:
    return compile(pattern, flags).fullmatch(string)


def finditer(pattern: Any, string: Any, flags: int = 0) -> Iterator[Match]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: Any, string: Any, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def split(pattern: Any, string: Any, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: Any, repl: Any, string: Any, count: int = 0, flags: int = 0) -> Any:
    return compile(pattern, flags).sub(repl, string, count)


def subn(pattern: Any, repl: Any, string: Any, count: int = 0, flags: int = 0) -> tuple[Any, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: Any) -> Any:
    text = regex.text_of(pattern)
    if text is None:
        raise TypeError(f"decoding to str: need a bytes-like object, {type(pattern).__name__} found")
    return regex.like(pattern, "".join(["\\" + each if each in _SPECIAL else each for each in text]))
