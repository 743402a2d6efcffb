"""Annotations. They are evaluated only when the program reads `__annotations__`."""

import ast
import re
from collections.abc import Iterator

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.context import Lowering
from sheeternetes.compiler.scope import Imported, annotations_of

# What dataclasses and TypedDict must know without evaluating anything.
_MARKERS = ("ClassVar", "InitVar", "KW_ONLY", "Required", "NotRequired")
# These need no scope of their own, and no checking.
_TYPE_SYNTAX = (
    ast.Name,
    ast.Attribute,
    ast.Subscript,
    ast.Constant,
    ast.Tuple,
    ast.List,
    ast.BinOp,
    ast.BitOr,
    ast.Load,
)


def annotation_marker(cx: Lowering, annotation: ast.expr) -> str:
    """The marker that the annotation starts with, under whatever name it was imported, or an empty string."""
    name = re.split(r"[^\w.]", ast.unparse(annotation).lstrip("'"))[0].rpartition(".")[2]
    bindings = cx.scopes.module.bindings.get(name, [])
    name = next((binding.alias.name for binding in bindings if isinstance(binding, Imported)), name)
    return name if name in _MARKERS else ""


def annotation_value(cx: Lowering, annotation: ast.expr) -> ast.expr:
    return core.string(ast.unparse(annotation)) if cx.scopes.postpones_annotations else cx.value(annotation)


def with_annotations(cx: Lowering, node: ast.FunctionDef, function: ast.expr) -> ast.expr:
    if not cx.scopes.reads_annotations:
        return function
    pairs = [part for name, hint in annotations_of(node) for part in (core.string(name), annotation_value(cx, hint))]
    evaluate = core.closure([], [], [core.give(cx.helper("dictOf", core.array(pairs)))])
    return core.wrapped_if("$__annotations__", "annotated", function, evaluate)


def forward_references(cx: Lowering) -> list[ast.stmt]:
    """For `get_type_hints`: a way to evaluate, among the module's globals, each annotation that is kept as text."""
    if not cx.scopes.reads_annotations:
        return []
    # CPython would look for these in the class first.
    members = {name for node in cx.scopes.of if isinstance(node, ast.ClassDef) for name in _assigned_in(node)}
    added: dict[str, ast.stmt] = {}
    for node in ast.walk(cx.parsed.tree):
        hint = getattr(node, "annotation", None) or getattr(node, "returns", None)
        for text, expression in _references(hint, cx.scopes.postpones_annotations) if hint else ():
            parts = list(ast.walk(expression))
            if all(isinstance(part, _TYPE_SYNTAX) and getattr(part, "id", "") not in members for part in parts):
                evaluate = core.closure([], [], [core.give(cx.value(expression))])
                added[text] = cx.run("addReference", core.string(f"{cx.source.name}:{text}"), evaluate)
    return [core.guarded(["resolveReference"], list(added.values()))]


def _assigned_in(cls: ast.ClassDef) -> Iterator[str]:
    for member in cls.body:
        if isinstance(member, ast.ClassDef):
            yield member.name
        elif isinstance(member, ast.Assign):
            yield from (target.id for target in member.targets if isinstance(target, ast.Name))


def _references(hint: ast.expr, is_text: bool) -> Iterator[tuple[str, ast.expr]]:
    if is_text:
        yield ast.unparse(hint), hint
    for node in ast.walk(hint):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            try:
                inner = ast.parse(node.value, mode="eval").body
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                continue
            for part in ast.walk(inner):
                ast.copy_location(part, node)
            yield node.value, inner
            yield from _references(inner, False)
