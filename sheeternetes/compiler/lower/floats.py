"""Float arithmetic without a box for each result, in hot code.

An *unboxed* value is a JavaScript number, which stands for a float, or else any other Python value in an array of
one. So a wrong guess about what is a float costs time, and changes no result.
"""

import ast

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.lower.context import SCRATCH, Lowering
from sheeternetes.compiler.lower.literals import number_in
from sheeternetes.compiler.lower.names import lower_variable
from sheeternetes.compiler.scope import Function

_OPERATORS: dict[type[ast.operator], tuple[str, str]] = {
    ast.Add: ("+", "add"),
    ast.Sub: ("-", "sub"),
    ast.Mult: ("*", "mul"),
    ast.Div: ("/", "truediv"),
}

_FLOAT_FUNCTIONS = {"acos", "asin", "atan", "atan2", "cos", "exp", "hypot", "log", "radians", "sin", "sqrt", "tan"}


def _seems_float(node: ast.expr, variables: set[str]) -> bool:
    match node:
        case ast.Call(ast.Attribute(ast.Name("math"), function)):
            return function in _FLOAT_FUNCTIONS
        case ast.BinOp(base, ast.Pow(), ast.Constant(int(2))):
            return _seems_float(base, variables)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return isinstance(node.op, ast.Div) or _seems_float(node.left, variables) or _seems_float(node.right, variables)
    return isinstance(number_in(node), float) or (isinstance(node, ast.Name) and node.id in variables)


def unboxed_variables(cx: Lowering, function: Function) -> set[str]:
    """The function's own variables that only float arithmetic assigns."""
    scope = cx.frame.scope
    if cx.source.is_library or not scope.has_floats or not (cx.is_hot or scope.has_loops):
        return set()
    assigned: dict[object, ast.expr] = {}
    escaping: set[str] = set()
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Name() as target], value):
                assigned[target] = value
            case ast.AugAssign(ast.Name() as target, operator) if type(operator) in _OPERATORS:
                assigned[target] = target
            case ast.Name("locals" | "vars"):
                return set()
            case _ if node is not function and node in cx.scopes.of:
                escaping.update(inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name))
    variables = {name for name, each in scope.bindings.items() if all(map(assigned.__contains__, each))}
    variables -= escaping | scope.volatile
    while others := {
        name for name in variables if not all(_seems_float(assigned[each], variables) for each in scope.bindings[name])
    }:
        variables -= others
    return variables


def is_worth_unboxing(cx: Lowering, node: ast.BinOp) -> bool:
    """Whether an operand would otherwise get a box just to be read."""
    operands = [each for each in (node.left, node.right) if not isinstance(number_in(each), float)]
    return cx.is_hot and type(node.op) in _OPERATORS and any(_seems_float(each, cx.frame.unboxed) for each in operands)


def unboxed(cx: Lowering, node: ast.expr, prefix: str = "") -> ast.expr:
    """For a node that seems a float. `prefix` is "i" for an augmented assignment."""
    if isinstance(node, ast.Name):
        return lower_variable(cx, node)
    if (literal := number_in(node)) is not None:
        return core.number(literal)
    if not isinstance(node, ast.BinOp):
        return cx.helper("unboxFloat", cx.value(node))
    if isinstance(node.op, ast.Pow):
        return cx.helper("unboxedSquare", unboxed(cx, node.left))
    are_unboxed = [_seems_float(each, cx.frame.unboxed) for each in (node.left, node.right)]
    sides = zip((node.left, node.right), are_unboxed, strict=True)
    evaluations, names = cx.as_names(
        [unboxed(cx, each) if is_unboxed else cx.value(each) for each, is_unboxed in sides]
    )
    tests, numbers, values = [], [], []
    for name, is_unboxed, scratch in zip(names, are_unboxed, SCRATCH, strict=True):
        is_number = hasattr(name, "literal") or core.kind_of(name) == "small"
        values.append(f"{markup.symbol('boxFloat')}({name.id})" if is_unboxed else name.id)
        numbers.append(name.id if is_unboxed or is_number else scratch)
        if not is_number:
            # Among Python's values only a float has a `value`.
            read = f'({scratch}=typeof {name.id}=="object"?{name.id}&&{name.id}.value:{name.id})'
            tests.append(f'typeof {name.id if is_unboxed else read}=="number"')
    sign, helper = _OPERATORS[type(node.op)]
    tests += [f"{numbers[1]}!==0"] if sign == "/" else []
    general = f"{markup.symbol('unboxFloat')}({markup.symbol(prefix + helper)}({','.join(values)}))"
    return cx.in_line(evaluations, f"{'&&'.join(tests) or 'true'}?{sign.join(numbers)}:{general}", node.lineno)
