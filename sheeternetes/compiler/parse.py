"""From a file's bytes to a syntax tree that CPython itself would compile."""

import ast
import importlib.util
import warnings
from types import CodeType
from typing import NamedTuple

from sheeternetes.compiler import subset
from sheeternetes.compiler.diagnostics import Refusal, Refused
from sheeternetes.compiler.sources import Source


class Parsed(NamedTuple):
    source: Source
    tree: ast.Module
    data: bytes
    # As CPython compiles it; None for the library.
    code: CodeType | None

    def refusal(self, node: ast.AST, problem: str, fix: str) -> Refusal:
        line: int = getattr(node, "lineno", 1)
        text = importlib.util.decode_source(self.data).split("\n")[line - 1]
        column = len(text.encode()[: getattr(node, "col_offset", 0)].decode(errors="ignore"))
        return Refusal(self.source.display, line, column, text, problem, fix)


def too_deep(source: Source, line: int = 1) -> Refused:
    problem = f"the code is nested more than {subset.MAX_NESTING} levels deep"
    return Refused([Refusal(source.display, line, 0, "", problem, "Split it into several statements or functions.")])


def parse(source: Source, data: bytes) -> Parsed:
    def refuse(problem: str, fix: str, line: int = 1, column: int = 0, text: str = "") -> Refused:
        return Refused([Refusal(source.display, line, column, text, problem, fix)])

    if len(data) > subset.MAX_SOURCE_BYTES:
        problem = f"the file is larger than {subset.MAX_SOURCE_BYTES:,} bytes"
        raise refuse(problem, "Split it into modules, and keep data in a volume.")
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(data, source.display, feature_version=(3, 11))
            # Some errors, such as `return` outside a function, come only from the later stages.
            code = None if source.is_library else compile(data, source.display, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        if not isinstance(error, SyntaxError) or "null bytes" in error.msg or "decode" in error.msg:
            raise refuse("the file is not UTF-8 text", "Save it as UTF-8.", getattr(error, "lineno", 1) or 1) from None
        line = error.lineno or 1
        text = "".join(data.decode("utf-8-sig", "replace").splitlines()[line - 1 : line])
        raise refuse(error.msg, "Write valid Python 3.11.", line, max((error.offset or 1) - 1, 0), text) from None
    except (RecursionError, MemoryError):
        raise too_deep(source) from None
    return Parsed(source, tree, data, code)
