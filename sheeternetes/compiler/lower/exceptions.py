"""`raise`, `assert`, `try` and `with`."""

import ast

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.assignments import assign_to, unbind
from sheeternetes.compiler.lower.context import Bound, Lowering, meet, statement
from sheeternetes.compiler.lower.names import bind

_THROWN = core.text(core.THROWN)


@statement(ast.Raise)
def lower_raise(cx: Lowering, node: ast.Raise) -> list[ast.stmt]:
    operands = cx.values([operand for operand in (node.exc, node.cause) if operand])
    cx.frame.bound = None
    return [cx.run("raise" if operands else "reraise", *operands)]


@statement(ast.Assert)
def lower_assert(cx: Lowering, node: ast.Assert) -> list[ast.stmt]:
    failed = core.negation(cx.test(node.test))
    return [ast.If(failed, [cx.run("failAssertion", *cx.values([node.msg] if node.msg else []))], [])]


@statement(ast.Try)
def lower_try(cx: Lowering, node: ast.Try) -> list[ast.stmt]:
    before = cx.frame.bound
    block = cx.temporary()
    lowered = _with_handlers(cx, node) if node.handlers else cx.block(node.body)
    if not node.finalbody:
        return lowered
    after, cx.frame.bound = cx.frame.bound, before
    cleanup = cx.block(node.finalbody)
    cx.frame.bound = None if after is None or cx.frame.bound is None else after | cx.frame.bound
    # While the `finally` block runs, an exception on its way out counts as being handled.
    note = [core.assign(block, cx.helper("beginHandling", _THROWN)), cx.run("reraise")]
    always = [core.attempt(cleanup, always=[cx.run("endHandling", block)])]
    return [core.assign(block, core.UNDEFINED), core.attempt(lowered, note, always)]


def _with_handlers(cx: Lowering, node: ast.Try) -> list[ast.stmt]:
    before = cx.frame.bound
    block = cx.temporary()
    body = cx.block(node.body)
    otherwise = cx.block(node.orelse)
    ends: list[Bound] = [cx.frame.bound]
    clauses = []
    for handler in node.handlers:
        cx.frame.bound, cx.line = before, handler.lineno
        test = cx.helper("handles", block, cx.value(handler.type)) if handler.type else None
        clauses.append((test, _handler_body(cx, handler, block)))
        ends.append(cx.frame.bound)
    cx.frame.bound = meet(*ends)
    chain = [cx.run("reraise")]
    for test, handler_body in reversed(clauses):
        chain = [ast.If(test, handler_body, chain)] if test else handler_body
    catch = [
        core.assign(block, cx.helper("beginHandling", _THROWN)),
        core.attempt(chain, always=[cx.run("endHandling", block)]),
    ]
    if not otherwise:
        return [core.attempt(body, catch)]
    nothing_caught = core.same(block, core.UNDEFINED)
    return [core.assign(block, core.UNDEFINED), core.attempt(body, catch), ast.If(nothing_caught, otherwise, [])]


def _handler_body(cx: Lowering, handler: ast.ExceptHandler, block: ast.expr) -> list[ast.stmt]:
    if handler.name is None:
        return cx.block(handler.body)
    binding = bind(cx, handler.name, core.field(block, "exception"))
    return [binding, core.attempt(cx.block(handler.body), always=[unbind(cx, handler.name)])]


@statement(ast.With)
def lower_with(cx: Lowering, node: ast.With) -> list[ast.stmt]:
    return _with_items(cx, node.items, node.body)


def _with_items(cx: Lowering, items: list[ast.withitem], body: list[ast.stmt]) -> list[ast.stmt]:
    if not items:
        return cx.block(body)
    item, context = items[0], cx.temporary()
    enter = core.assign(context, cx.helper("enterContext", cx.value(item.context_expr)))
    # The manager may swallow an exception, so nothing bound inside is sure afterwards.
    before = cx.frame.bound
    inside = assign_to(cx, item.optional_vars, core.field(context, "value")) if item.optional_vars else []
    inside += _with_items(cx, items[1:], body)
    cx.frame.bound = before
    return [
        enter,
        core.attempt(inside, [cx.run("exitContextWith", context, _THROWN)], [cx.run("exitContext", context)]),
    ]
