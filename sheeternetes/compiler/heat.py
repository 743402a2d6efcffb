"""Which functions may run many times. Only there is it worth the bytes to write the kernel's fast paths in line."""

import ast
from collections import defaultdict

from sheeternetes.compiler.analysis import Scopes
from sheeternetes.compiler.scope import Scope

# The other special methods are called by operators and sorts, which give no name to follow.
_CALLED_BY_NAME = {"__init__", "__post_init__", "__repr__", "__str__", "__enter__", "__exit__"}


def hot_scopes(scopes: Scopes) -> set[Scope]:
    """Comprehensions, lambdas, recursive functions, and whatever shares a name with something that a loop names."""
    named: defaultdict[str, list[Scope]] = defaultdict(list)
    pending: list[Scope] = []
    for node, scope in scopes.of.items():
        if isinstance(node, ast.ClassDef):
            constructors = [*scope.bindings.get("__init__", ()), *scope.bindings.get("__post_init__", ())]
            named[node.name] += [scopes.of[each] for each in constructors if isinstance(each, ast.FunctionDef)]
        elif isinstance(node, ast.FunctionDef) and (not node.name.endswith("__") or node.name in _CALLED_BY_NAME):
            named[node.name].append(scope)
        else:
            pending.append(scope)
    callees: defaultdict[Scope, list[Scope]] = defaultdict(list)
    for use in scopes.uses:
        name = getattr(use.node, "id", "") or getattr(use.node, "attr", "")
        if name in named:
            is_recursive = type(use.node) is ast.Name and use.scope in named[name]
            (pending if use.in_loop or is_recursive else callees[use.scope]).extend(named[name])
    hot: set[Scope] = set()
    while pending:
        hot.add(scope := pending.pop())
        pending += callees.pop(scope, ())
    return hot
