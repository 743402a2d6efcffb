"""Reading and binding variables."""

import ast

from sheeternetes.compiler import core, markup, subset
from sheeternetes.compiler.kernel_index import Export
from sheeternetes.compiler.lower.context import Frame, Lowering, expression
from sheeternetes.compiler.resolve import Global, Meaning
from sheeternetes.compiler.scope import Scope
from sheeternetes.compiler.sources import Source


def global_symbol(module: Source, name: str) -> str:
    return f"V${module.key}${name}"


def use_symbol(module: Source, name: str) -> str:
    return f"U${module.key}${name}"


def meaning_value(cx: Lowering, meaning: Meaning, node: ast.expr | None = None) -> ast.expr:
    """The value of a module, a kernel export or another module's variable, reached through `node`."""
    while isinstance(node, ast.Attribute):
        node = node.value
    # The import that bound the root name must be linked, though its variable is not read.
    use = use_symbol(cx.source, node.id) if isinstance(node, ast.Name) else None
    if isinstance(meaning, Export):
        return core.symbol(meaning.symbol, f"T${meaning.value}" if meaning.value else None)
    if isinstance(meaning, Global):
        variable = core.symbol(global_symbol(*meaning), use)
        if meaning.module.is_library:
            return variable
        return cx.helper("moduleAttribute", variable, core.string(meaning.module.name), core.string(meaning.name))
    # Users get a library module without its private names.
    is_outsider = meaning.is_library and not cx.source.is_library
    return core.symbol(f"{'P' if is_outsider else 'O'}${meaning.key}", use)


def frame_of(cx: Lowering, owner: Scope) -> Frame:
    return cx.frame if cx.frame.scope is owner else next(each for each in cx.frame.enclosing() if each.scope is owner)


def storage(cx: Lowering, owner: Scope, name: str) -> ast.expr:
    if owner.kind == "module":
        return core.symbol(global_symbol(cx.source, name))
    frame = frame_of(cx, owner)
    if owner.kind == "class":
        return core.field(frame.namespace, f"${name}")
    # Another function's variable can change if that function is a generator that this expression resumes.
    is_steady = frame is cx.frame and name not in owner.volatile
    return core.steady(core.text(frame.locals[name])) if is_steady else core.text(frame.locals[name])


def target_of(cx: Lowering, name: str) -> ast.expr:
    owner = cx.frame.scope.owner(name)
    assert owner is not None
    return storage(cx, owner, name)


def bind(cx: Lowering, name: str, value: ast.expr) -> ast.stmt:
    cx.frame.mark_bound(name)
    return core.assign(target_of(cx, name), value)


def _is_surely_bound(cx: Lowering, owner: Scope, name: str) -> bool:
    if name in owner.deleted:
        return False
    bound = frame_of(cx, owner).bound
    if bound is None or name in bound:
        return True
    return owner.kind == "module" and cx.frame.scope.kind == "function" and name in cx.bound_ahead


@expression(ast.Name)
def lower_name(cx: Lowering, node: ast.Name) -> ast.expr:
    variable = lower_variable(cx, node)
    if node.id in cx.frame.counters and type(variable) is ast.Name:
        return core.typed(variable, "small")
    return cx.helper("boxFloat", variable) if node.id in cx.frame.unboxed else variable


def lower_variable(cx: Lowering, node: ast.Name) -> ast.expr:
    return _load(cx, node, cx.frame.scope)


def _load(cx: Lowering, node: ast.Name, scope: Scope) -> ast.expr:
    name = node.id
    owner = scope.owner(name)
    if owner is None:
        return _unowned(cx, name)
    if meaning := cx.resolver.variable(owner, name):
        return meaning_value(cx, meaning, node)
    variable = storage(cx, owner, name)
    if owner.kind == "class":
        variable = core.splice(variable, markup.need(f"${name}"))
    if _is_surely_bound(cx, owner, name):
        return variable
    if owner.kind == "class":
        return core.choice(core.differs(variable, core.UNDEFINED), variable, _load(cx, node, scope.module))
    if owner.kind == "module" and (name in cx.resolver.kernel.exports or name in subset.LIBRARY_BUILTINS):
        return core.choice(core.differs(variable, core.UNDEFINED), variable, _unowned(cx, name))
    if cx.source.is_library:
        return variable
    failure = cx.helper("failUnbound" if owner is scope and owner.kind != "module" else "failName", core.string(name))
    return core.choice(core.differs(variable, core.UNDEFINED), variable, failure)


def _unowned(cx: Lowering, name: str) -> ast.expr:
    if export := cx.resolver.kernel.exports.get(name):
        return meaning_value(cx, export)
    if name in subset.LIBRARY_BUILTINS:
        return library_builtin(cx, name)
    if name == "__name__":
        return core.string(cx.source.name)
    if name == "__debug__":
        return core.TRUE
    if name == "__doc__":
        doc = ast.get_docstring(cx.parsed.tree, clean=False)
        return core.NULL if doc is None else core.string(doc)
    if name == "__class__" and (cls := enclosing_class(cx)):
        return cls
    return cx.helper("failName", core.string(name))


def library_builtin(cx: Lowering, name: str) -> ast.expr:
    module, member = subset.LIBRARY_BUILTINS[name]
    return core.sequence(cx.helper(f"I$_builtins${module}"), core.symbol(f"V$_builtins${module}${member}"))


def enclosing_class(cx: Lowering) -> ast.expr | None:
    frame = next((frame for frame in cx.frame.enclosing() if frame.scope.kind == "class"), None)
    return core.field(frame.namespace, "cls") if frame else None
