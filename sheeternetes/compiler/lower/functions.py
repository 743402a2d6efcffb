"""`def`, `lambda` and `yield`.

def f(a, b=1): ...   ->   define(function Q(a, b, _x) {
                            if (a === undefined || _x !== undefined) failArity(Q, _x);
                            if (b === undefined) b = 1;
                            ...
                          }, "f(a,b=)")
"""

import ast

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.lower.annotations import with_annotations
from sheeternetes.compiler.lower.context import Frame, Lowering, expression, statement
from sheeternetes.compiler.lower.floats import unboxed_variables
from sheeternetes.compiler.lower.introspection import with_details, with_docstring
from sheeternetes.compiler.lower.names import bind
from sheeternetes.compiler.scope import Function, parameters_of, variable_of
from sheeternetes.compiler.signatures import signature_text

_SELF = core.symbol(markup.FUNCTION_TAG)
_SURPLUS = "_x"


def decorated(cx: Lowering, decorators: list[tuple[ast.expr, ast.expr]], value: ast.expr) -> ast.expr:
    for node, decorator in reversed(decorators):
        cx.line = node.lineno
        value = cx.call(decorator, value)
    return value


@statement(ast.FunctionDef)
def lower_def(cx: Lowering, node: ast.FunctionDef) -> list[ast.stmt]:
    if cx.source.is_library and any(getattr(each, "id", "") == "overload" for each in node.decorator_list):
        return []
    decorators = [(decorator, cx.value(decorator)) for decorator in node.decorator_list]
    name = variable_of(node)
    if not decorators and not node.args.defaults and not node.args.kwonlyargs:
        # Nothing runs before the name is bound, so the body may count on it.
        cx.frame.mark_bound(name)
    function = with_docstring(cx, node, with_annotations(cx, node, _function(cx, node, node.name, node.body)))
    return [bind(cx, name, decorated(cx, decorators, function))]


@expression(ast.Lambda)
def lower_lambda(cx: Lowering, node: ast.Lambda) -> ast.expr:
    return _function(cx, node, "<lambda>", [ast.copy_location(ast.Return(node.body), node.body)])


def _function(cx: Lowering, node: Function, name: str, body: list[ast.stmt]) -> ast.expr:
    arguments = node.args
    positional = [*arguments.posonlyargs, *arguments.args]
    optional = [
        *zip(positional[len(positional) - len(arguments.defaults) :], arguments.defaults, strict=True),
        *zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True),
    ]
    stored: list[ast.expr] = []
    defaults = {parameter.arg: _default(cx, value, stored) for parameter, value in optional if value}
    with cx.entering(node, name) as frame:
        frame.bound = frozenset(parameter.arg for parameter in parameters_of(arguments))
        frame.unboxed = unboxed_variables(cx, node)
        frame.first_parameter = positional[0].arg if positional else None
        declared = [frame.locals[parameter.arg] for parameter in positional]
        prologue = _prologue(cx, frame, arguments, defaults)
        if arguments.vararg:
            declared.append(f"...{frame.locals[arguments.vararg.arg]}")
        if _may_be_called_wrongly(cx, name):
            declared += [] if arguments.vararg else [_SURPLUS]
            prologue[:0] = _arity_check(cx, frame, arguments, defaults)
        lowered = cx.block(body)
        if frame.bound is not None:
            lowered.append(core.give(core.NULL))
        if frame.scope.is_generator:
            frames = core.closure([], [], lowered, is_generator=True)
            maker = "generator" if frame.scope.handles_exceptions else "simpleGenerator"
            lowered = [core.give(cx.helper(maker, frames, *[core.TRUE] * frame.scope.cleans_up))]
        variables = frame.variables([parameter.lstrip(".") for parameter in declared])
        title = frame.qualified_name if cx.source.is_library else f"{cx.source.name}:{frame.qualified_name}"
    function = core.closure(declared, variables, prologue + lowered)
    extra = [core.array(stored)] if stored else []
    defined = ast.Call(core.symbol("define"), [function, core.string(signature_text(title, arguments)), *extra], [])
    return with_details(cx, node, defined, list(defaults.values()))


def _default(cx: Lowering, node: ast.expr, stored: list[ast.expr]) -> ast.expr:
    value = cx.value(node)
    if isinstance(node, ast.Constant) and type(value) is ast.Name:
        return value
    stored.append(value)
    return core.element(core.field(_SELF, "defaults"), len(stored) - 1)


def _may_be_called_wrongly(cx: Lowering, name: str) -> bool:
    """What only library code calls has had its calls checked by mypy."""
    is_private = name.startswith("_") and not name.endswith("__")
    return not cx.source.is_library or not (is_private or cx.source.name.startswith("runtime_py."))


def _arity_check(cx: Lowering, frame: Frame, arguments: ast.arguments, defaults: dict[str, ast.expr]) -> list[ast.stmt]:
    required = [each.arg for each in (*arguments.posonlyargs, *arguments.args) if each.arg not in defaults]
    surplus = [] if arguments.vararg else [core.text(_SURPLUS)]
    wrong = [core.same(core.text(frame.locals[name]), core.UNDEFINED) for name in required[-1:]]
    wrong += [core.differs(each, core.UNDEFINED) for each in surplus]
    return [ast.If(core.any_of(wrong), [ast.Expr(_untraced(cx, "failArity", _SELF, *surplus))], [])] if wrong else []


def _untraced(cx: Lowering, helper: str, *args: ast.expr) -> ast.expr:
    """A bad call is the caller's error, so the callee's frame stays out of the traceback."""
    line, cx.line = cx.line, 0
    call = cx.helper(helper, *args)
    cx.line = line
    return call


def _prologue(cx: Lowering, frame: Frame, arguments: ast.arguments, defaults: dict[str, ast.expr]) -> list[ast.stmt]:
    def local(name: str) -> ast.expr:
        return core.text(frame.locals[name])

    prologue: list[ast.stmt] = []
    if arguments.vararg:
        prologue.append(
            core.assign(local(arguments.vararg.arg), core.construction("Tuple", local(arguments.vararg.arg), "tuple"))
        )
    if by_keyword := [*arguments.kwonlyargs, *filter(None, [arguments.kwarg])]:
        slots = cx.temporary()
        prologue.append(core.assign(slots, _untraced(cx, "keywordSlots", core.text("this"), _SELF)))
        prologue += [core.assign(local(each.arg), core.element(slots, index)) for index, each in enumerate(by_keyword)]
    for name, value in defaults.items():
        prologue.append(ast.If(core.same(local(name), core.UNDEFINED), [core.assign(local(name), value)], []))
    return prologue


def yielding(value: ast.expr) -> ast.expr:
    return core.splice("(yield(", value, "))")


@expression(ast.Yield)
def lower_yield(cx: Lowering, node: ast.Yield) -> ast.expr:
    return yielding(cx.value(node.value) if node.value else core.NULL)


@expression(ast.YieldFrom)
def lower_yield_from(cx: Lowering, node: ast.YieldFrom) -> ast.expr:
    return core.splice("(yield*", cx.helper("delegate", cx.value(node.value)), ")")
