"""Comprehensions and generator expressions. Each is a function, given its first iterable."""

import ast
from collections.abc import Callable

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.assignments import assign_to
from sheeternetes.compiler.lower.context import Lowering, expression
from sheeternetes.compiler.lower.flow import each, loop_source, stepping
from sheeternetes.compiler.lower.functions import yielding
from sheeternetes.compiler.scope import Comprehension

_SOURCE = "_s"
_NAMES = {
    ast.ListComp: "<listcomp>",
    ast.SetComp: "<setcomp>",
    ast.DictComp: "<dictcomp>",
    ast.GeneratorExp: "<genexpr>",
}

Body = Callable[[], list[ast.stmt]]


def _applied(cx: Lowering, node: Comprehension, body: Body, kind: str | None = None) -> ast.expr:
    source = loop_source(cx, node.generators[0].iter)
    with cx.entering(node, _NAMES[type(node)]) as frame:
        statements = body()
        function = core.closure([_SOURCE], frame.variables([]), statements)
    return cx.call(core.sequence(function), source, kind=kind)


@expression(*_NAMES)
def lower_comprehension(cx: Lowering, node: Comprehension) -> ast.expr:
    if isinstance(node, ast.GeneratorExp):
        return _applied(cx, node, lambda: _lazy(cx, node))
    return _applied(cx, node, lambda: _eager(cx, node), "list" if isinstance(node, ast.ListComp) else None)


def consumed(cx: Lowering, consumer: str, node: ast.GeneratorExp) -> ast.expr:
    """`sum`, `any`, `all` or `list` of a generator expression, as one loop."""

    def body() -> list[ast.stmt]:
        loop = _eager(cx, node) if consumer == "list" else _summed(cx, node) if consumer == "sum" else searched()
        return [core.attempt(loop, [cx.run("failGenerator", core.text(core.THROWN))])]

    def searched() -> list[ast.stmt]:
        found, exhausted = (core.TRUE, core.FALSE) if consumer == "any" else (core.FALSE, core.TRUE)
        setup, loop = _outer_loop(
            cx, node, lambda: [ast.If(core.same(cx.test(node.elt), found), [core.give(found)], [])]
        )
        return [*setup, loop, core.give(exhausted)]

    return _applied(cx, node, body, {"list": "list", "sum": None}.get(consumer, "bool"))


def _summed(cx: Lowering, node: ast.GeneratorExp) -> list[ast.stmt]:
    total = cx.temporary()
    setup, loop = _outer_loop(cx, node, lambda: [core.assign(total, cx.helper("add", total, cx.value(node.elt)))])
    return [core.assign(total, core.number(0)), *setup, loop, core.give(total)]


def _eager(cx: Lowering, node: Comprehension) -> list[ast.stmt]:
    result = cx.temporary()

    def collect() -> list[ast.stmt]:
        if isinstance(node, ast.DictComp):
            return [cx.run("tableSet", result, cx.value(node.key), cx.value(node.value))]
        if isinstance(node, ast.SetComp):
            return [cx.run("tableSet", result, cx.value(node.elt), core.NULL)]
        return [ast.Expr(cx.call(core.field(result, "push"), cx.value(node.elt)))]

    empty = core.array([])
    if isinstance(node, ast.SetComp | ast.DictComp):
        empty = cx.helper("newSet" if isinstance(node, ast.SetComp) else "dictOf", empty)
    setup, loop = _outer_loop(cx, node, collect)
    return [core.assign(result, empty), *setup, loop, core.give(result)]


def _lazy(cx: Lowering, node: ast.GeneratorExp) -> list[ast.stmt]:
    if len(node.generators) == 1:
        setup, loop = _outer_loop(cx, node, lambda: [core.give(cx.value(node.elt))])
        return [*setup, core.give(cx.helper("generatorExpression", core.closure([], [], [loop])))]
    setup, loop = _outer_loop(cx, node, lambda: [ast.Expr(yielding(cx.value(node.elt)))])
    return [*setup, core.give(cx.helper("simpleGenerator", core.closure([], [], [loop], is_generator=True)))]


def _outer_loop(cx: Lowering, node: Comprehension, innermost: Body) -> tuple[list[ast.stmt], ast.stmt]:
    setup, test, value = stepping(cx, core.text(_SOURCE))
    body = assign_to(cx, node.generators[0].target, value)
    return setup, ast.While(test, body + _clauses(cx, node.generators, innermost), [])


def _clauses(cx: Lowering, generators: list[ast.comprehension], innermost: Body) -> list[ast.stmt]:
    """The conditions of the first generator, around the loops of the others."""
    tests = [cx.test(condition) for condition in generators[0].ifs]
    if rest := generators[1:]:
        body = each(cx, rest[0].target, rest[0].iter, lambda: _clauses(cx, rest, innermost), [])
    else:
        body = innermost()
    return [ast.If(core.all_of(tests), body, [])] if tests else body
