"""The core: the few shapes of syntax tree that the lowering makes and the generator accepts.

They are Python's own nodes where Transcrypt's output for them is right, read with JavaScript's meaning: `is` is `===`,
`and` is `&&`, a list is an array, and a name's id is the text to write.
"""

import ast
import json
from typing import Any, TypeVar

from sheeternetes.compiler import markup

_LOAD = ast.Load()
_Node = TypeVar("_Node", bound=ast.expr)


class Closure(ast.expr):
    """A function expression."""

    _fields = ("args", "variables", "body", "is_generator")
    args: ast.arguments
    variables: list[str]
    body: list[ast.stmt]
    is_generator: bool


class Splice(ast.expr):
    """Text and nodes, written one after another."""

    _fields = ("parts",)
    parts: list[str | ast.expr]


class Guarded(ast.stmt):
    """Statements that are linked only if one of the `guards` is."""

    _fields = ("guards", "body")
    guards: list[str]
    body: list[ast.stmt]


def _node(node_type: Any, *fields: object) -> Any:
    return node_type(*fields)


def text(written: str) -> ast.Name:
    return ast.Name(written, _LOAD)


def typed(node: _Node, kind: str | None) -> _Node:
    """Records the Python type that the code itself proves. "small" is an int that is surely a JavaScript number."""
    node.kind = kind  # type: ignore[attr-defined]
    return node


def steady(node: _Node) -> _Node:
    """Marks a name or literal whose value no expression can change."""
    node.is_steady = True  # type: ignore[attr-defined]
    return node


def is_steady(node: ast.expr) -> bool:
    return hasattr(node, "is_steady")


def kind_of(node: ast.expr) -> str | None:
    return getattr(node, "kind", None)


NULL = steady(text("null"))
UNDEFINED = text("void 0")
TRUE = typed(text("true"), "bool")
FALSE = typed(text("false"), "bool")
# What the innermost `catch` caught.
THROWN = "_e"


def symbol(name: str, *also_needs: str | None) -> ast.expr:
    return text(markup.symbol(name) + "".join(markup.need(each) for each in also_needs if each))


def string(value: str) -> ast.expr:
    # A special name in a string may be on its way to `setattr`.
    needs = markup.need(f"D${value}") if value.startswith("__") and value.isidentifier() else ""
    return steady(typed(text(json.dumps(value) + needs), "str"))


def number(value: float) -> ast.expr:
    written = repr(value).replace("inf", "Infinity")
    node = steady(text(f"({written})" if written.startswith("-") else written))
    node.literal = value  # type: ignore[attr-defined]
    return typed(node, "small" if isinstance(value, int) else None)


def attribute_key(name: str) -> ast.expr:
    return text(json.dumps(f"${name}") + markup.need(f"${name}"))


def array(items: list[ast.expr]) -> ast.expr:
    return typed(ast.List(items, _LOAD), "list")


def field(target: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(target, markup.field(name), _LOAD)


def element(target: ast.expr, index: int) -> ast.expr:
    return ast.Subscript(target, number(index), _LOAD)


def splice(*parts: str | ast.expr) -> ast.expr:
    node: ast.expr = _node(Splice, list(parts))
    return node


def sequence(*items: ast.expr) -> ast.expr:
    """The comma operator, in parentheses."""
    separated = [part for item in items for part in (",", item)][1:]
    return typed(splice("(", *separated, ")"), kind_of(items[-1]))


def wrapped_if(guard: str, helper: str, value: ast.expr, *argument: str | ast.expr) -> ast.expr:
    """`helper(value, argument)` if the symbol `guard` is linked, and otherwise just `value`."""
    begin, end = markup.begin_section([guard]), markup.END_SECTION
    return splice(begin, markup.symbol(helper) + "(", end, value, begin, ",", *argument, ")", end)


def construction(native: str, argument: ast.expr, kind: str) -> ast.expr:
    return typed(splice(f"new {markup.symbol(native)}(", argument, ")"), kind)


def set_to(target: ast.expr, value: ast.expr) -> ast.expr:
    return typed(splice("(", target, "=", value, ")"), kind_of(value))


def compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return typed(ast.Compare(left, [operator], [right]), "bool")


def same(left: ast.expr, right: ast.expr) -> ast.expr:
    return compare(left, ast.Is(), right)


def differs(left: ast.expr, right: ast.expr) -> ast.expr:
    return compare(left, ast.IsNot(), right)


def negation(test: ast.expr) -> ast.expr:
    return typed(ast.UnaryOp(ast.Not(), test), "bool")


def all_of(tests: list[ast.expr]) -> ast.expr:
    tests = [test for test in tests if test is not TRUE] or [TRUE]
    return tests[0] if len(tests) == 1 else typed(ast.BoolOp(ast.And(), tests), "bool")


def any_of(tests: list[ast.expr]) -> ast.expr:
    return tests[0] if len(tests) == 1 else typed(ast.BoolOp(ast.Or(), tests), "bool")


def choice(test: ast.expr, then: ast.expr, otherwise: ast.expr) -> ast.expr:
    return typed(ast.IfExp(test, then, otherwise), kind_of(then) if kind_of(then) == kind_of(otherwise) else None)


def closure(parameters: list[str], variables: list[str], body: list[ast.stmt], is_generator: bool = False) -> ast.expr:
    arguments = ast.arguments([], [ast.arg(name) for name in parameters], None, [], [], None, [])
    node: ast.expr = _node(Closure, arguments, variables, body, is_generator)
    return node


def assign(target: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Assign([target], value)


def give(value: ast.expr) -> ast.stmt:
    # The parentheses keep a line break after `return` from ending the statement.
    return ast.Return(value if type(value) is ast.Name else sequence(value))


def attempt(
    body: list[ast.stmt], catch: list[ast.stmt] | None = None, always: list[ast.stmt] | None = None
) -> ast.stmt:
    return ast.Try(body, [ast.ExceptHandler(None, None, catch)] if catch else [], [], always or [])


def guarded(guards: list[str], body: list[ast.stmt]) -> ast.stmt:
    node: ast.stmt = _node(Guarded, guards, body)
    return node
