"""The `match` statement. A pattern becomes one test, which binds its names once the whole of it has matched."""

import ast
from collections import defaultdict
from collections.abc import Sequence

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.context import Bound, Lowering, meet, statement
from sheeternetes.compiler.lower.literals import constant
from sheeternetes.compiler.lower.names import target_of
from sheeternetes.compiler.lower.operators import comparison

# The temporary that holds each captured name's value.
Captures = defaultdict[str, ast.expr]


@statement(ast.Match)
def lower_match(cx: Lowering, node: ast.Match) -> list[ast.stmt]:
    subject = cx.temporary()
    setup = core.assign(subject, cx.value(node.subject))
    before = cx.frame.bound
    ends: list[Bound] = [before]
    cases = []
    for case in node.cases:
        cx.frame.bound, cx.line = before, case.pattern.lineno
        test = core.all_of([_whole(cx, case.pattern, subject), cx.test(case.guard) if case.guard else core.TRUE])
        cases.append((test, cx.block(case.body)))
        ends.append(cx.frame.bound)
    cx.frame.bound = meet(*ends)
    chain: list[ast.stmt] = []
    for test, body in reversed(cases):
        chain = [ast.If(test, body, chain)]
    return [setup, *chain]


def _whole(cx: Lowering, pattern: ast.pattern, subject: ast.expr) -> ast.expr:
    held: Captures = defaultdict(cx.temporary)
    test = _test(cx, pattern, subject, held)
    for name in held:
        cx.frame.mark_bound(name)
    bindings = [core.set_to(target_of(cx, name), value) for name, value in held.items()]
    return core.all_of([test, core.sequence(*bindings, core.TRUE)]) if held else test


def _capture(name: str | None, subject: ast.expr, held: Captures) -> ast.expr:
    return core.TRUE if name is None else core.sequence(core.set_to(held[name], subject), core.TRUE)


def _test(cx: Lowering, pattern: ast.pattern, subject: ast.expr, held: Captures) -> ast.expr:
    match pattern:
        case ast.MatchValue():
            return comparison(cx, subject, ast.Eq(), cx.value(pattern.value), as_test=True)
        case ast.MatchSingleton():
            return core.same(subject, constant(cx, pattern.value))
        case ast.MatchStar():
            return _capture(pattern.name, subject, held)
        case ast.MatchAs():
            inner = _test(cx, pattern.pattern, subject, held) if pattern.pattern else core.TRUE
            return core.all_of([inner, _capture(pattern.name, subject, held)])
        case ast.MatchOr():
            return core.any_of([_test(cx, option, subject, held) for option in pattern.patterns])
        case ast.MatchSequence(patterns=parts):
            star = next((index for index, part in enumerate(parts) if isinstance(part, ast.MatchStar)), None)
            counts = [len(parts)] if star is None else [star, len(parts) - star - 1]
            return _each_part(cx, cx.helper("matchSequence", subject, *map(core.number, counts)), parts, held)
        case ast.MatchMapping():
            keys = core.array(cx.values(pattern.keys))
            values = cx.helper("matchMapping", subject, keys, core.TRUE if pattern.rest else core.FALSE)
            return _each_part(cx, values, [*pattern.patterns, ast.MatchAs(None, pattern.rest)], held)
        case _:
            assert isinstance(pattern, ast.MatchClass)
            keys = core.array([core.attribute_key(name) for name in pattern.kwd_attrs])
            values = cx.helper("matchClass", subject, cx.value(pattern.cls), core.number(len(pattern.patterns)), keys)
            return _each_part(cx, values, [*pattern.patterns, *pattern.kwd_patterns], held)


def _each_part(cx: Lowering, values: ast.expr, patterns: Sequence[ast.pattern], held: Captures) -> ast.expr:
    first, again = cx.reusable(values)
    parts = [_test(cx, pattern, core.element(again, index), held) for index, pattern in enumerate(patterns)]
    return core.all_of([core.differs(first, core.NULL), *parts])
