"""The `class` statement. Its body is a function that fills a namespace."""

import ast

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.calls import keyword_pairs
from sheeternetes.compiler.lower.context import Lowering, statement
from sheeternetes.compiler.lower.functions import decorated
from sheeternetes.compiler.lower.introspection import library_class_names
from sheeternetes.compiler.lower.literals import items
from sheeternetes.compiler.lower.names import bind
from sheeternetes.compiler.scope import variable_of

# Python looks these up by whether the class defines them, not by calling them by name.
_ALWAYS_LINKED = {"__eq__", "__hash__", "__post_init__"}


@statement(ast.ClassDef)
def lower_class(cx: Lowering, node: ast.ClassDef) -> list[ast.stmt]:
    decorators = [(decorator, cx.value(decorator)) for decorator in node.decorator_list]
    bases = items(cx, node.bases)
    keywords = [cx.helper("dictOf", core.array(keyword_pairs(cx, node.keywords)))] if node.keywords else []
    with cx.entering(node, node.name) as frame:
        body = _docstring(cx, node) + [lowered for member in node.body for lowered in _member(cx, member)]
        body += library_class_names(cx, _public_module(cx), node) if cx.source.is_library else []
        parameters = list(frame.locals.values())
        fill = core.closure(parameters, frame.variables(parameters), body)
        names = core.string(_public_module(cx)), core.string(frame.qualified_name)
    cls = cx.call(core.symbol("defineClass", *_features(cx, node)), *names, bases, fill, *keywords)
    return [bind(cx, variable_of(node), decorated(cx, decorators, cls))]


def _features(cx: Lowering, node: ast.ClassDef) -> list[str]:
    """The kernel leaves out its support for whatever no class statement uses."""
    features = list(cx.scopes.of[node].bindings)
    features += [keyword.arg if keyword.arg == "metaclass" else "keywords" for keyword in node.keywords]
    if len(node.bases) > 1 or any(isinstance(base, ast.Starred) for base in node.bases):
        features.append("bases")
    return [f"D${feature}" for feature in features]


def _public_module(cx: Lowering) -> str:
    """A library class belongs, as users see it, to the package around its private module."""
    return (
        cx.source.name.partition("._")[0].replace("_builtins", "builtins") if cx.source.is_library else cx.source.name
    )


def _docstring(cx: Lowering, node: ast.ClassDef) -> list[ast.stmt]:
    if cx.source.is_library:
        return []
    doc = ast.get_docstring(node, clean=False)
    value = core.NULL if doc is None else core.string(doc)
    return [core.guarded(["$__doc__"], [core.assign(core.field(cx.frame.namespace, "$__doc__"), value)])]


def _member(cx: Lowering, node: ast.stmt) -> list[ast.stmt]:
    lowered = cx.block([node])
    if not isinstance(node, ast.FunctionDef):
        return lowered
    if any("abstractmethod" in ast.unparse(decorator) for decorator in node.decorator_list):
        # Whatever implements it must be kept, or its class would seem abstract.
        return [*lowered, ast.Expr(core.attribute_key(variable_of(node)))]
    if cx.source.is_library and node.name not in _ALWAYS_LINKED:
        return [core.guarded([f"${variable_of(node)}"], lowered)]
    return lowered
