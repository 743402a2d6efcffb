"""Assignment in all its forms, and `del`."""

import ast

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.annotations import annotation_marker, annotation_value
from sheeternetes.compiler.lower.context import Lowering, expression, statement
from sheeternetes.compiler.lower.floats import unboxed
from sheeternetes.compiler.lower.names import bind, global_symbol, lower_name, meaning_value, target_of, use_symbol
from sheeternetes.compiler.lower.operators import arithmetic
from sheeternetes.compiler.resolve import Global


def assign_to(cx: Lowering, target: ast.expr, value: ast.expr) -> list[ast.stmt]:
    match target:
        case ast.Name():
            return [bind(cx, target.id, value)]
        case ast.Attribute():
            if variable := _module_variable(cx, target):
                return [core.assign(variable, value)]
            return [cx.run(f"S${target.attr}", value, cx.value(target.value))]
        case ast.Subscript():
            return [cx.run("setItem", value, cx.value(target.value), cx.value(target.slice))]
        case _:
            assert isinstance(target, ast.Tuple | ast.List)
            return _unpack(cx, target.elts, value)


def _module_variable(cx: Lowering, target: ast.Attribute) -> ast.expr | None:
    meaning = cx.resolver.meaning(target, cx.frame.scope)
    if not isinstance(meaning, Global):
        return None
    return core.symbol(global_symbol(*meaning), use_symbol(cx.source, ast.unparse(target).partition(".")[0]))


def _unpack(cx: Lowering, targets: list[ast.expr], value: ast.expr) -> list[ast.stmt]:
    star = next((index for index, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    if star is None:
        values = cx.helper("unpack", value, core.number(len(targets)))
    else:
        values = cx.helper("unpackStarred", value, core.number(star), core.number(len(targets) - star - 1))
    temporary = cx.temporary()
    lowered = [core.assign(temporary, values)]
    for index, target in enumerate(targets):
        lowered += assign_to(
            cx, target.value if isinstance(target, ast.Starred) else target, core.element(temporary, index)
        )
    return lowered


def _plain_items(node: ast.expr) -> list[ast.expr]:
    is_plain = isinstance(node, ast.Tuple | ast.List) and not any(isinstance(item, ast.Starred) for item in node.elts)
    return node.elts if is_plain else []  # type: ignore[attr-defined]


@statement(ast.Assign)
def lower_assignment(cx: Lowering, node: ast.Assign) -> list[ast.stmt]:
    targets, values = node.targets, [node.value]
    if getattr(targets[0], "id", "") in cx.frame.unboxed:
        return assign_to(cx, targets[0], unboxed(cx, node.value))
    if len(targets) == 1:
        targets, values = _plain_items(targets[0]), _plain_items(node.value)
        if not targets or len(targets) != len(values):
            return assign_to(cx, node.targets[0], cx.value(node.value))
    # Either `a = b = value`, or `a, b = b, a`, which needs no tuple.
    temporaries = [cx.temporary() for _ in values]
    lowered = [core.assign(temporary, cx.value(value)) for temporary, value in zip(temporaries, values, strict=True)]
    for index, target in enumerate(targets):
        lowered += assign_to(cx, target, temporaries[index % len(temporaries)])
    return lowered


@statement(ast.AugAssign)
def lower_augmented(cx: Lowering, node: ast.AugAssign) -> list[ast.stmt]:
    def updated(current: ast.expr) -> ast.expr:
        return arithmetic(cx, node.op, current, cx.value(node.value), prefix="i")

    target = node.target
    if getattr(target, "id", "") in cx.frame.unboxed:
        return assign_to(cx, target, unboxed(cx, ast.copy_location(ast.BinOp(target, node.op, node.value), node), "i"))
    if isinstance(target, ast.Name):
        return assign_to(cx, target, updated(lower_name(cx, target)))
    if meaning := cx.resolver.meaning(target, cx.frame.scope):
        return assign_to(cx, target, updated(meaning_value(cx, meaning, target)))
    first, again = cx.reusable(cx.value(target.value))
    if isinstance(target, ast.Attribute):
        return [cx.run(f"S${target.attr}", updated(cx.helper(f"G${target.attr}", first)), again)]
    key, key_again = cx.reusable(cx.value(target.slice))
    return [cx.run("setItem", updated(cx.helper("getItem", first, key)), again, key_again)]


@statement(ast.AnnAssign)
def lower_annotated(cx: Lowering, node: ast.AnnAssign) -> list[ast.stmt]:
    lowered = assign_to(cx, node.target, cx.value(node.value)) if node.value else []
    if cx.frame.scope.kind == "class" and isinstance(node.target, ast.Name):
        named = cx.frame.namespace, core.string(node.target.id)
        lowered.append(cx.run("annotate", *named, core.string(annotation_marker(cx, node.annotation))))
        if not cx.source.is_library:
            evaluate = core.closure([], [], [core.give(annotation_value(cx, node.annotation))])
            lowered.append(core.guarded(["$__annotations__"], [cx.run("annotateWith", *named, evaluate)]))
    return lowered


@expression(ast.NamedExpr)
def lower_walrus(cx: Lowering, node: ast.NamedExpr) -> ast.expr:
    return core.set_to(target_of(cx, node.target.id), cx.value(node.value))


@statement(ast.Delete)
def lower_delete(cx: Lowering, node: ast.Delete) -> list[ast.stmt]:
    return [lowered for target in node.targets for lowered in _delete(cx, target)]


def _delete(cx: Lowering, target: ast.expr) -> list[ast.stmt]:
    match target:
        case ast.Name():
            return [_require_bound(cx, target), unbind(cx, target.id)]
        case ast.Attribute():
            return [cx.run("deleteAttribute", cx.value(target.value), core.attribute_key(target.attr))]
        case ast.Subscript():
            return [cx.run("deleteItem", cx.value(target.value), cx.value(target.slice))]
        case _:
            assert isinstance(target, ast.Tuple | ast.List)
            return [lowered for item in target.elts for lowered in _delete(cx, item)]


def _require_bound(cx: Lowering, target: ast.Name) -> ast.stmt:
    """Unlike a read, `del` does not fall back on a global or a built-in."""
    owner = cx.frame.scope.owner(target.id)
    if owner is None or owner.kind == "function":
        return ast.Expr(lower_name(cx, target))
    is_unbound = core.same(target_of(cx, target.id), core.UNDEFINED)
    return ast.If(is_unbound, [cx.run("failName", core.string(target.id))], [])


def unbind(cx: Lowering, name: str) -> ast.stmt:
    variable = target_of(cx, name)
    if isinstance(variable, ast.Attribute):
        return ast.Expr(core.splice("delete ", variable))
    return core.assign(variable, core.UNDEFINED)
