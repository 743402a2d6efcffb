"""Branches and loops."""

import ast
from collections.abc import Callable

from sheeternetes.compiler import core
from sheeternetes.compiler.kernel_index import Export
from sheeternetes.compiler.lower.assignments import assign_to
from sheeternetes.compiler.lower.context import Lowering, meet, statement
from sheeternetes.compiler.lower.literals import number_in

_PASSES_BETWEEN_LOOKS = 2**12


@statement(ast.Pass, ast.Global, ast.Nonlocal)
def lower_nothing(cx: Lowering, node: ast.stmt) -> list[ast.stmt]:
    return []


@statement(ast.Expr)
def lower_expression(cx: Lowering, node: ast.Expr) -> list[ast.stmt]:
    return [] if isinstance(node.value, ast.Constant) else [ast.Expr(cx.value(node.value))]


@statement(ast.If)
def lower_if(cx: Lowering, node: ast.If) -> list[ast.stmt]:
    test = cx.test(node.test)
    if test is core.FALSE:
        return cx.block(node.orelse)
    before = cx.frame.bound
    body = cx.block(node.body)
    after_body, cx.frame.bound = cx.frame.bound, before
    otherwise = cx.block(node.orelse)
    cx.frame.bound = meet(after_body, cx.frame.bound)
    return [ast.If(test, body, otherwise)]


@statement(ast.Return)
def lower_return(cx: Lowering, node: ast.Return) -> list[ast.stmt]:
    value = cx.value(node.value) if node.value else core.NULL
    cx.frame.bound = None
    return [core.give(value)]


@statement(ast.Break, ast.Continue)
def lower_jump(cx: Lowering, node: ast.Break | ast.Continue) -> list[ast.stmt]:
    if isinstance(node, ast.Break):
        cx.frame.breaks[-1].append(cx.frame.bound)
    cx.frame.bound = None
    return [node]


def _loop(cx: Lowering, test: ast.expr, body: Callable[[], list[ast.stmt]], orelse: list[ast.stmt]) -> list[ast.stmt]:
    frame = cx.frame
    before = frame.bound
    frame.breaks.append([])
    goes_on = cx.temporary() if orelse else test
    with cx.looping():
        lowered = body()
    breaks = frame.breaks.pop()
    frame.bound = None if test is core.TRUE else before
    otherwise = cx.block(orelse)
    frame.bound = meet(frame.bound, *breaks)
    if not otherwise:
        return [ast.While(test, lowered, [])]
    # The test is noted, not the `break`, which a `finally` block or an exception may yet cancel.
    return [ast.While(core.set_to(goes_on, test), lowered, []), ast.If(core.negation(goes_on), otherwise, [])]


@statement(ast.While)
def lower_while(cx: Lowering, node: ast.While) -> list[ast.stmt]:
    with cx.looping():
        test = cx.test(node.test)
    if cx.source.is_library:
        return _loop(cx, test, lambda: cx.block(node.body), node.orelse)
    # A `while` loop may never end, so a module's host gets a chance to stop it.
    passes = cx.temporary()
    watch = ast.If(core.splice("(++", passes, f"&{_PASSES_BETWEEN_LOOKS - 1})===0"), [cx.run("onLongLoop")], [])
    return [core.assign(passes, core.number(0)), *_loop(cx, test, lambda: [watch, *cx.block(node.body)], node.orelse)]


def stepping(cx: Lowering, source: ast.expr) -> tuple[list[ast.stmt], ast.expr, ast.expr]:
    """For the cursor, or the list, that `loopSource` gave: the set-up, the test that advances, and the value."""
    step = cx.call(core.field(source, "step"))
    setup: list[ast.stmt] = []
    if not cx.source.is_library:
        index = cx.temporary()
        setup = [core.assign(index, core.splice("Array.isArray(", source, ")?0:-1"))]
        step = core.splice(index, "<0?", step, ":", index, "<", source, ".length?", source, "[", index, "++]:void 0")
    first, value = cx.reusable(step)
    return setup, core.differs(first, core.UNDEFINED), value


def loop_source(cx: Lowering, iterable: ast.expr) -> ast.expr:
    """In the user's code a loop reads a list directly. The library's loops take the shorter way, through a cursor."""
    return cx.helper("iterate" if cx.source.is_library else "loopSource", cx.value(iterable))


def each(
    cx: Lowering, target: ast.expr, iterable: ast.expr, body: Callable[[], list[ast.stmt]], orelse: list[ast.stmt]
) -> list[ast.stmt]:
    position: ast.expr = cx.temporary()
    if step := _counting_step(cx, iterable):
        assert isinstance(iterable, ast.Call)
        bounds = [cx.helper("rangeBound", cx.value(bound)) for bound in iterable.args[:2]]
        first, stop = bounds if len(bounds) == 2 else (core.number(0), bounds[0])
        limit = cx.temporary()
        setup = [core.assign(position, ast.BinOp(first, ast.Sub(), core.number(step))), core.assign(limit, stop)]
        advance = core.set_to(position, ast.BinOp(position, ast.Add(), core.number(step)))
        test, value = core.compare(advance, ast.Lt() if step > 0 else ast.Gt(), limit), core.typed(position, "small")
    else:
        start = core.assign(position, loop_source(cx, iterable))
        setup, test, value = stepping(cx, position)
        setup.insert(0, start)
    counter = _counter(cx, target) if step else None

    def passes() -> list[ast.stmt]:
        cx.frame.counters.append(counter)
        lowered = assign_to(cx, target, value) + body()
        cx.frame.counters.pop()
        return lowered

    loop = _loop(cx, test, passes, orelse)
    if _is_fresh_generator_with_cleanup(cx, iterable):
        # Nothing else refers to it, so CPython closes it as the loop ends.
        loop = [core.attempt(loop, always=[cx.run("closeDropped", position)])]
    return [*setup, *loop]


@statement(ast.For)
def lower_for(cx: Lowering, node: ast.For) -> list[ast.stmt]:
    return each(cx, node.target, node.iter, lambda: cx.block(node.body), node.orelse)


def _counter(cx: Lowering, target: ast.expr) -> str | None:
    """The variable of a counting loop, if nothing else assigns it."""
    scope = cx.frame.scope
    if not isinstance(target, ast.Name) or scope.kind == "module" or target.id in scope.volatile:
        return None
    return target.id if scope.bindings.get(target.id) == [target] else None


def _counting_step(cx: Lowering, iterable: ast.expr) -> int | None:
    """The step, if this is `range(...)` and the step is a literal."""
    if not isinstance(iterable, ast.Call) or iterable.keywords or not 1 <= len(iterable.args) <= 3:
        return None
    meaning = cx.resolver.meaning(iterable.func, cx.frame.scope)
    if not isinstance(meaning, Export) or meaning.name != "range":
        return None
    if any(isinstance(arg, ast.Starred) for arg in iterable.args):
        return None
    step = number_in(iterable.args[2]) if len(iterable.args) == 3 else 1
    return step if isinstance(step, int) and abs(step) < 2**31 else None


def _is_fresh_generator_with_cleanup(cx: Lowering, iterable: ast.expr) -> bool:
    callee = iterable.func if isinstance(iterable, ast.Call) else None
    definitions = cx.scopes.functions.get(getattr(callee, "id", None) or getattr(callee, "attr", ""), [])
    scopes = [cx.scopes.of[each] for each in definitions]
    is_plain = all(scope.is_generator for scope in scopes) and not any(each.decorator_list for each in definitions)
    return is_plain and any(scope.cleans_up for scope in scopes)
