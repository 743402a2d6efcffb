"""Reading attributes and items."""

import ast

from sheeternetes.compiler import core
from sheeternetes.compiler.kernel_index import Export
from sheeternetes.compiler.lower.context import Lowering, expression
from sheeternetes.compiler.lower.names import enclosing_class, lower_name, meaning_value


def super_arguments(cx: Lowering, node: ast.expr) -> tuple[ast.expr, ast.expr] | None:
    """The class and the receiver, if `node` is `super()` inside a method."""
    if not isinstance(node, ast.Call) or node.args or node.keywords:
        return None
    meaning = cx.resolver.meaning(node.func, cx.frame.scope)
    if not isinstance(meaning, Export) or meaning.name != "super":
        return None
    cls = enclosing_class(cx)
    method = next(frame for frame in cx.frame.enclosing() if frame.scope.kind != "comprehension")
    if cls is None or method.first_parameter is None:
        return None
    return cls, lower_name(cx, ast.Name(method.first_parameter, ast.Load()))


@expression(ast.Attribute)
def lower_attribute(cx: Lowering, node: ast.Attribute) -> ast.expr:
    if meaning := cx.resolver.meaning(node, cx.frame.scope):
        return meaning_value(cx, meaning, node)
    if arguments := super_arguments(cx, node.value):
        return cx.helper("superAttribute", *arguments, core.attribute_key(node.attr))
    target = cx.value(node.value)
    cx.line = node.end_lineno or node.lineno
    return cx.helper(f"G${node.attr}", target)


@expression(ast.Subscript)
def lower_subscript(cx: Lowering, node: ast.Subscript) -> ast.expr:
    container, key = cx.value(node.value), node.slice
    if isinstance(key, ast.Slice) and key.step is None:
        bounds = [cx.value(bound) if bound else core.NULL for bound in (key.lower, key.upper)]
        return cx.helper("getSlice", container, *bounds, kind="str" if core.kind_of(container) == "str" else None)
    return cx.helper("getItem", container, cx.value(key))
