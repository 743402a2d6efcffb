"""Writes the core as JavaScript, with Transcrypt's generator."""

import ast
import functools
import importlib
import importlib.util
import re
import sys
import warnings
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from sheeternetes.compiler import core, markup

_SWITCHES = ("kwargs", "opov", "iconv", "tconv", "keycheck", "anno", "docat", "xglobs", "jscall", "jskeys", "fcall")


def _import_generator() -> Any:
    """Transcrypt's compiler module, without its command line, minifier or type checker (which imports mypy)."""
    spec = importlib.util.find_spec("transcrypt")
    assert spec is not None and spec.submodule_search_locations is not None
    folder = Path(spec.submodule_search_locations[0], "modules", "org", "transcrypt")
    package = ModuleType("org.transcrypt")
    package.__path__ = [str(folder)]
    switches = SimpleNamespace(**dict.fromkeys(_SWITCHES, False), jsmod=True)
    utilities = SimpleNamespace(commandArgs=switches, Any=SimpleNamespace, enhanceException=_raise)
    vars(package).update(utils=utilities, sourcemaps=None, minify=None, static_check=None, type_check=None)
    sys.modules.update({"org": ModuleType("org"), "org.transcrypt": package})
    try:
        with warnings.catch_warnings(action="ignore"):
            return importlib.import_module("org.transcrypt.compiler").Generator
    finally:
        for name in ("org", "org.transcrypt", "org.transcrypt.compiler"):
            sys.modules.pop(name, None)


def _raise(error: Exception, **_details: object) -> None:
    raise error


@functools.cache
def _compact(fragment: str) -> str:
    return re.sub(r"(?<![a-z])\s|\s(?=\(|\{\{)|\n", "", fragment)


class _Everything:
    def __contains__(self, name: str) -> bool:
        return True


class _Generator(_import_generator()):  # type: ignore[misc]
    """Writes compactly, marks source lines, and adds the nodes of `core` that Python has no syntax for."""

    lineNrString = ""  # noqa: N815

    def __init__(self, tree: ast.expr) -> None:
        self._place: tuple[str, int] | None = None
        self._visitors = {node_type: getattr(self, f"visit_{node_type.__name__}") for node_type in _ACCEPTED}
        program = SimpleNamespace(envir=SimpleNamespace(transpiler_name="transcrypt"))
        super().__init__(SimpleNamespace(parseTree=tree, program=program))

    def visit(self, node: ast.AST) -> None:
        # Transcrypt would run an unknown node's children together; here it is a KeyError.
        self._visitors[type(node)](node)

    def emit(self, fragment: str, *values: object) -> None:
        self.targetFragments.append(_compact(fragment).format(*values))

    def filterId(self, name: str) -> str:
        return name

    def getTemp(self, name: str) -> str | None:
        temporary: str | None = super().getTemp(name)
        return core.THROWN if name == "except" else temporary

    def adaptLineNrString(self, node: object = None, offset: int = 0) -> None:
        place = getattr(node, "place", None)
        if place is not None and place != self._place:
            self._place = place
            self.targetFragments.append(markup.place(*place))

    def visit_Name(self, node: ast.Name) -> None:
        self.targetFragments.append(node.id)

    def visit_Splice(self, node: core.Splice) -> None:
        self.adaptLineNrString(node)
        for part in node.parts:
            if isinstance(part, str):
                self.targetFragments.append(part)
            else:
                self.visit(part)

    def visit_Closure(self, node: core.Closure) -> None:
        self.targetFragments.append(f"function{'*' if node.is_generator else ' '}{markup.symbol(markup.FUNCTION_TAG)}")
        self.visit(node.args)
        if node.variables:
            self.targetFragments.append(f"var {','.join(node.variables)};")
        self.inscope(node)
        # The variables are declared above, so no assignment needs its own `var`.
        self.getScope().nonlocals = _Everything()
        self.emitBody(node.body)
        self.descope()
        self.targetFragments.append("}")

    def emitBody(self, body: list[ast.stmt], *, ends_block: bool = True) -> None:
        for statement in body:
            self.visit(statement)
            if type(statement) not in _BLOCKS and not (ends_block and statement is body[-1]):
                self.targetFragments.append(";")

    def visit_Guarded(self, node: core.Guarded) -> None:
        self.targetFragments.append(markup.begin_section(node.guards))
        self._place = None
        self.emitBody(node.body, ends_block=False)
        self._place = None
        self.targetFragments.append(markup.END_SECTION)


_BLOCKS = {ast.If, ast.While, ast.Try, core.Guarded}
_ACCEPTED = {
    *_BLOCKS,
    *(ast.Assign, ast.Break, ast.Continue, ast.Expr, ast.Return),
    *(ast.Attribute, ast.BinOp, ast.BoolOp, ast.Call, ast.Compare, ast.IfExp, ast.List, ast.Name, ast.Subscript),
    *(ast.UnaryOp, ast.arg, ast.arguments, core.Closure, core.Splice),
}


def generate(function: ast.expr) -> str:
    return "".join(_Generator(function).targetFragments)
