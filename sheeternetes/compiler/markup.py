"""Generated JavaScript before linking: text with marks for symbols, source lines and optional sections.

A symbol is a kernel declaration's name, or one of:

    V$module$name   a module's variable        G$x, S$x   the accessors that get and set attribute x
    U$module$name   a use of an import         M$x$n      the accessor for calling method x with n arguments
    I$module        a module's loader          B$name     a kernel function as a Python value
    O$module        a module as a value        $x         the attribute x is used somewhere
    P$module        the same, public names only    T$PyInt    Python code holds this built-in type
                                               D$__x__    Python code defines or spells this special name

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
