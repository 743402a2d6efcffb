"""Annotations. They are evaluated only when the program reads `__annotations__`."""

import ast
import re

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.lower.context import Lowering
from sheeternetes.compiler.scopes import Imported, annotations_of

# What dataclasses and TypedDict must know without evaluating anything.
_MARKERS = ("ClassVar", "InitVar", "KW_ONLY", "Required", "NotRequired")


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
    if_read, end = markup.begin_section(["$__annotations__"]), markup.END_SECTION
    return core.splice(if_read, markup.symbol("annotated") + "(", end, function, if_read, ",", evaluate, ")", end)
