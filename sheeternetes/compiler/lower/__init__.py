"""Lowers a checked module to the core. Each submodule registers the rules for its kinds of node."""

import ast

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.analysis import Scopes
from sheeternetes.compiler.lower import classes, comprehensions, exceptions, imports, patterns  # noqa: F401
from sheeternetes.compiler.lower.annotations import forward_references
from sheeternetes.compiler.lower.context import Lowering
from sheeternetes.compiler.lower.names import global_symbol
from sheeternetes.compiler.parse import Parsed
from sheeternetes.compiler.resolve import Resolver


def lower(parsed: Parsed, scopes: Scopes, resolver: Resolver) -> ast.expr:
    """The function that runs the module's top level."""
    cx = Lowering(parsed, scopes, resolver)
    body = forward_references(cx)
    statements = parsed.tree.body
    for node, ahead in zip(statements, _bound_ahead(statements), strict=True):
        cx.bound_ahead = ahead
        lowered = cx.block([node])
        names = _defined_names(node) if parsed.source.is_library else []
        body += [core.guarded([global_symbol(parsed.source, name) for name in names], lowered)] if names else lowered
    return core.splice(core.closure([], cx.frame.variables([]), body), *map(markup.need, sorted(cx.needs)))


def _bound_ahead(statements: list[ast.stmt]) -> list[frozenset[str]]:
    """For each statement in a run of plain definitions, the names that the whole run binds."""
    result: list[frozenset[str]] = []
    run: list[ast.stmt] = []
    for node in [*statements, None]:
        if node is not None and _runs_no_code(node):
            run.append(node)
        else:
            result += [frozenset(name for each in run for name in _defined_names(each))] * len(run) + [frozenset()]
            run = []
    return result[:-1]


def _runs_no_code(node: ast.stmt) -> bool:
    if isinstance(node, ast.FunctionDef):
        defaults = filter(None, [*node.args.defaults, *node.args.kw_defaults])
        return not node.decorator_list and all(isinstance(default, ast.Constant) for default in defaults)
    is_constant = isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
    return is_constant and all(isinstance(target, ast.Name) for target in node.targets)  # type: ignore[attr-defined]


def _defined_names(node: ast.stmt) -> list[str]:
    """The globals that a statement exists for: those it binds, or whose attribute or item it sets."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return [node.name]
    targets = node.targets if isinstance(node, ast.Assign) else [node.target] if isinstance(node, ast.AnnAssign) else []
    return [name.id for target in targets for name in ast.walk(target) if isinstance(name, ast.Name)]
