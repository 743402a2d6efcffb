"""`except*`, rewritten as plain `try` statements round the library's `Clauses`."""

import ast
from typing import Any

from sheeternetes.compiler import subset

_CLAUSE = """
if {clauses}.takes(...):
    with {clauses}:
        try:
            raise {clauses}.matched
        except:
            {clauses}.restore_context()
"""


def plain_handler(node: ast.TryStar) -> ast.ExceptHandler:
    """One bare `except` that does the work of all the clauses."""
    clauses = f"_clauses_{node.lineno}"
    start, finish = _parsed(f"{clauses} = ...\n{clauses}.finish()", node)
    start.value = ast.Call(ast.Name(subset.EXCEPT_STAR, ast.Load()), [], [])
    body = [start]
    for handler in node.handlers:
        [clause] = _parsed(_CLAUSE.format(clauses=clauses), handler)
        clause.test.args = [handler.type]
        [inner] = clause.body[0].body[0].handlers
        inner.name = handler.name
        inner.body += handler.body
        body.append(clause)
    return ast.fix_missing_locations(ast.copy_location(ast.ExceptHandler(None, None, [*body, finish]), node))


def _parsed(source: str, place: ast.AST) -> list[Any]:
    tree = ast.parse(source)
    for each in ast.walk(tree):
        ast.copy_location(each, place)
    return tree.body
