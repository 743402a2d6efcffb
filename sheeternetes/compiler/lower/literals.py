"""Constants, displays and f-strings."""

import ast
import re

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.lower.context import Lowering, expression
from sheeternetes.compiler.lower.names import library_builtin

_LARGEST_SAFE_INTEGER = 2**53 - 1
# An engine parses a chain of calls recursively.
_LONGEST_CHAIN = 50
_FIELD_NAME = re.compile(r"\{[^{}:!\s]+")
_FIELD_ATTRIBUTE = re.compile(r"\.([A-Za-z_]\w*)", re.ASCII)


def constant(cx: Lowering, value: object) -> ast.expr:
    match value:
        case None:
            return core.NULL
        case bool():
            return core.TRUE if value else core.FALSE
        case str():
            return core.string(value)
        case int() if abs(value) <= _LARGEST_SAFE_INTEGER:
            return core.number(value)
        case int():
            return core.typed(core.splice(f'({"-" * (value < 0)}BigInt("{abs(value):#x}"))'), "int")
        case float():
            return core.construction("Float", core.number(value), "float")
        case complex():
            return cx.call(library_builtin(cx, "complex"), constant(cx, value.real), constant(cx, value.imag))
        case bytes():
            return cx.helper("bytesFromLatin1", core.string(value.decode("latin-1")))
        case _:
            return core.symbol("Ellipsis")


def number_in(node: ast.expr) -> int | float | None:
    """The value of a literal number, negated or not."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        inner = number_in(node.operand)
        return None if inner is None else -inner
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float) and not isinstance(node.value, bool):
        return node.value
    return None


@expression(ast.Constant)
def lower_constant(cx: Lowering, node: ast.Constant) -> ast.expr:
    if not cx.source.is_library and isinstance(node.value, str | bytes) and "%" in str(node.value):
        cx.needs.add("D$%")
    if isinstance(node.value, str) and (names := _FIELD_ATTRIBUTE.findall("".join(_FIELD_NAME.findall(node.value)))):
        # It may be a template for str.format, such as "{0.year}", which reads those attributes.
        needs = "".join(markup.need(f"${name}") for name in names)
        return core.typed(core.splice(core.string(node.value), needs), "str")
    return constant(cx, node.value)


def items(cx: Lowering, nodes: list[ast.expr]) -> ast.expr:
    """A new array of the items, starred ones spread."""
    if not any(isinstance(node, ast.Starred) for node in nodes):
        return core.array(cx.values(nodes))
    parts = [
        cx.helper("toArray", cx.value(node.value)) if isinstance(node, ast.Starred) else core.array([cx.value(node)])
        for node in nodes
    ]
    return cx.helper("joinArrays", *parts, kind="list")


@expression(ast.List)
def lower_list(cx: Lowering, node: ast.List) -> ast.expr:
    return items(cx, node.elts)


@expression(ast.Tuple)
def lower_tuple(cx: Lowering, node: ast.Tuple) -> ast.expr:
    return core.construction("Tuple", items(cx, node.elts), "tuple")


@expression(ast.Set)
def lower_set(cx: Lowering, node: ast.Set) -> ast.expr:
    return cx.helper("newSet", items(cx, node.elts))


@expression(ast.Dict)
def lower_dict(cx: Lowering, node: ast.Dict) -> ast.expr:
    names = [key for key in node.keys if isinstance(key, ast.Constant) and type(key.value) is str]
    if cx.is_hot and len(names) == len(node.keys) <= _LONGEST_CHAIN:
        chain: list[str | ast.expr] = ["new Map()"]
        for name, value in zip(names, node.values, strict=True):
            chain += [".set(", cx.value(name), ",", cx.value(value), ")"]
        return core.construction("Dict", core.splice(*chain), "dict")
    parts: list[ast.expr] = []
    for key, value in zip(node.keys, node.values, strict=True):
        if key is None:
            parts += [core.UNDEFINED, cx.helper("mappingCopy", cx.value(value))]
        else:
            parts += [cx.value(key), cx.value(value)]
    return cx.helper("dictOf", core.array(parts))


@expression(ast.Slice)
def lower_slice(cx: Lowering, node: ast.Slice) -> ast.expr:
    return cx.helper(
        "newSlice", *(cx.value(part) if part else core.NULL for part in (node.lower, node.upper, node.step))
    )


@expression(ast.JoinedStr)
def lower_f_string(cx: Lowering, node: ast.JoinedStr) -> ast.expr:
    parts = cx.values(node.values) or [core.string("")]
    if len(parts) == 1:
        return parts[0]
    separated = [piece for part in parts for piece in ("+", part)][1:]
    return core.typed(core.splice("(", *separated, ")"), "str")


@expression(ast.FormattedValue)
def lower_field(cx: Lowering, node: ast.FormattedValue) -> ast.expr:
    value = cx.value(node.value)
    if node.conversion != -1:
        value = cx.helper({"r": "repr", "s": "str", "a": "ascii"}[chr(node.conversion)], value, kind="str")
    if node.format_spec is not None:
        return cx.helper("format", value, cx.value(node.format_spec), kind="str")
    return value if core.kind_of(value) == "str" else cx.helper("formatPlain", value, kind="str")
