"""Generated JavaScript before linking: text with marks for symbols, source lines and optional sections.

A symbol is a kernel declaration's name, or one of:

    V$module$name   a module's variable
    U$module$name   a use of an import
    I$module        a module's loader
    O$module        a module as a value; P$module has only its public names
    G$x, S$x        the accessors that get and set the attribute x
    M$x$n           the accessor for calling the method x with n arguments
    B$name          a kernel function as a Python value
    T$PyInt         Python code holds this built-in type
    $x              the attribute x is used somewhere
    D$x             Python code sets the attribute x, passes the keyword x (or `**`), or defines x in a class
    .x              one of the kernel's own fields

String literals are ASCII with control characters escaped, so they never hold a mark.
"""

import re
from typing import NamedTuple

SYMBOL = "\0"
PLACE = "\1"
_NEED = "\5"
END_SECTION = "\4"

# The name of every compiled function: how it refers to itself, and how a traceback tells it from other code.
FUNCTION_TAG = "Q$"
# Any attribute may be asked for by a name that is only known at run time.
EVERY_ATTRIBUTE = "$*"

# The kernel's busiest fields. JavaScript itself reads none of them, so the linker may shorten their names.
_OWN_FIELDS = {
    *("adapted", "anchor", "args", "array", "bases", "boxed", "buckets", "cls", "defaults", "deleter"),
    *("exception", "fewest", "firstNamed", "forward", "getter", "Instance", "items", "layout", "left"),
    *("makesPairs", "method", "mro", "names", "octets", "open", "optional", "origin", "outer", "own", "owner"),
    *("parameters", "plainInit", "positional", "qualifiedName", "receiver", "result", "setter", "signature"),
    *("slotNames", "step", "stride", "subclasses", "table", "takesKeywords", "takesRest", "target", "title"),
    *("typeName", "wrapped"),
}


def field(name: str) -> str:
    return symbol(f".{name}") if name in _OWN_FIELDS else name


def symbol(name: str) -> str:
    return f"{SYMBOL}{name}{SYMBOL}"


def need(name: str) -> str:
    """Links `name` without writing it."""
    return f"{_NEED}{name}{_NEED}"


def place(function: str, line: int) -> str:
    """What follows comes from this source line. Line 0 keeps it out of tracebacks."""
    return f"{PLACE}{function}:{line}{PLACE}"


def begin_section(guards: list[str]) -> str:
    """What follows is linked only if one of these symbols is."""
    return f"\2{' '.join(guards)}\3"


class Section(NamedTuple):
    guards: tuple[str, ...]
    parts: "list[str | Section]"
    needs: set[str]


def parse_sections(text: str) -> Section:
    stack = [Section((), [], set())]
    for piece in re.split("(\2[^\3]*\3|\4)", text):
        if piece == END_SECTION:
            stack.pop()
        elif piece.startswith("\2"):
            section = Section(tuple(piece[1:-1].split()), [], set())
            stack[-1].parts.append(section)
            stack.append(section)
        elif piece:
            stack[-1].needs.update(piece.split(SYMBOL)[1::2], piece.split(_NEED)[1::2])
            stack[-1].parts.append(without_needs(piece))
    return stack[0]


def without_needs(text: str) -> str:
    return "".join(text.split(_NEED)[::2])


def local_name(index: int) -> str:
    """The shortest names: a to z, then a1. No symbol or keyword looks like one."""
    round_, letter = divmod(index, 26)
    return chr(ord("a") + letter) + (str(round_) if round_ else "")
