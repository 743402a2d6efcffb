"""Arithmetic, comparison and logic."""

import ast

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.context import Lowering, expression, test
from sheeternetes.compiler.lower.floats import is_worth_unboxing, unboxed
from sheeternetes.compiler.lower.literals import constant, number_in

BINARY: dict[type[ast.operator], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.MatMult: "matmul",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
}
# The library modules that apply `%` to a string. Formatting is large, and is linked only where it may be used.
_FORMATTING_MODULES = ("logging", "operator", "collections._wrappers")
_UNARY: dict[type[ast.unaryop], str] = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}
# The kernel function that gives the value, and the one that gives its truth.
_COMPARISONS: dict[type[ast.cmpop], tuple[str, str]] = {
    ast.Eq: ("eq", "equal"),
    ast.NotEq: ("ne", "unequal"),
    ast.Lt: ("lt", "less"),
    ast.LtE: ("le", "lessOrEqual"),
    ast.Gt: ("gt", "greater"),
    ast.GtE: ("ge", "greaterOrEqual"),
}


@expression(ast.BinOp)
def lower_binary(cx: Lowering, node: ast.BinOp) -> ast.expr:
    if is_worth_unboxing(cx, node):
        return cx.helper("boxFloat", unboxed(cx, node))
    left, right = cx.value(node.left), cx.value(node.right)
    if isinstance(node.op, ast.Add) and core.kind_of(left) == core.kind_of(right) == "str":
        return core.typed(core.sequence(ast.BinOp(left, node.op, right)), "str")
    return arithmetic(cx, node.op, left, right)


def arithmetic(cx: Lowering, operator: ast.operator, left: ast.expr, right: ast.expr, prefix: str = "") -> ast.expr:
    if isinstance(operator, ast.Add | ast.Sub) and _is_short_step(left, right):
        return core.typed(core.sequence(ast.BinOp(left, operator, right)), "small")
    may_format = not cx.source.is_library or cx.source.name.startswith(_FORMATTING_MODULES)
    if isinstance(operator, ast.Mod) and may_format and core.kind_of(left) != "small" and not hasattr(right, "literal"):
        cx.needs.add("D$%")
    return cx.helper(prefix + BINARY[type(operator)], left, right)


def _is_short_step(left: ast.expr, right: ast.expr) -> bool:
    """A length or a loop's counter is at most 9e15, which leaves room below 2**53 for many such steps."""
    are_small = core.kind_of(left) == core.kind_of(right) == "small"
    return are_small and abs(getattr(left, "literal", 0)) < 2**31 and abs(getattr(right, "literal", 2**31)) < 2**31


@expression(ast.UnaryOp)
def lower_unary(cx: Lowering, node: ast.UnaryOp) -> ast.expr:
    if isinstance(node.op, ast.Not):
        return core.negation(cx.test(node.operand))
    literal = number_in(node)
    return cx.helper(_UNARY[type(node.op)], cx.value(node.operand)) if literal is None else constant(cx, literal)


def _short_circuit(cx: Lowering, operator: ast.boolop, values: list[ast.expr]) -> ast.expr:
    result = values[-1]
    if all(core.kind_of(value) == "bool" for value in values):
        return core.all_of(values) if isinstance(operator, ast.And) else core.any_of(values)
    for value in reversed(values[:-1]):
        first, again = cx.reusable(value)
        branches = (result, again) if isinstance(operator, ast.And) else (again, result)
        result = core.choice(cx.truth(first), *branches)
    return result


@expression(ast.BoolOp)
def lower_logic(cx: Lowering, node: ast.BoolOp) -> ast.expr:
    return _short_circuit(cx, node.op, cx.values(node.values))


@test(ast.BoolOp)
def test_logic(cx: Lowering, node: ast.BoolOp) -> ast.expr:
    return _short_circuit(cx, node.op, [cx.test(value) for value in node.values])


@expression(ast.IfExp)
def lower_conditional(cx: Lowering, node: ast.IfExp) -> ast.expr:
    return core.choice(cx.test(node.test), cx.value(node.body), cx.value(node.orelse))


def comparison(cx: Lowering, left: ast.expr, operator: ast.cmpop, right: ast.expr, *, as_test: bool) -> ast.expr:
    if isinstance(operator, ast.Is | ast.IsNot):
        return core.compare(left, operator, right)
    if isinstance(operator, ast.In | ast.NotIn):
        found = cx.helper("isIn", left, right, kind="bool")
        return found if isinstance(operator, ast.In) else core.negation(found)
    kinds = core.kind_of(left), core.kind_of(right)
    if kinds == ("small", "small") or (kinds == ("str", "str") and isinstance(operator, ast.Eq | ast.NotEq)):
        return core.compare(left, operator, right)
    return cx.helper(_COMPARISONS[type(operator)][as_test], left, right, kind="bool" if as_test else None)


def _chain(cx: Lowering, node: ast.Compare, *, as_test: bool) -> ast.expr:
    left = cx.value(node.left)
    links = []
    for operator, comparator in zip(node.ops, node.comparators, strict=True):
        right = following = cx.value(comparator)
        if comparator is not node.comparators[-1]:
            right, following = cx.reusable(right)
        links.append(comparison(cx, left, operator, right, as_test=as_test))
        left = following
    return _short_circuit(cx, ast.And(), links)


@expression(ast.Compare)
def lower_comparison(cx: Lowering, node: ast.Compare) -> ast.expr:
    return _chain(cx, node, as_test=False)


@test(ast.Compare)
def test_comparison(cx: Lowering, node: ast.Compare) -> ast.expr:
    return _chain(cx, node, as_test=True)
