"""A scope, what binds its names, and the parts of a definition that scopes are made from."""

import ast
from typing import Literal, NamedTuple

Kind = Literal["module", "class", "function", "comprehension"]
Function = ast.FunctionDef | ast.Lambda
Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Imported(NamedTuple):
    """A name's binding by one alias of an import statement."""

    statement: ast.Import | ast.ImportFrom
    alias: ast.alias


class Scope:
    def __init__(self, kind: Kind, parent: "Scope | None") -> None:
        self.kind = kind
        self.parent = parent
        self.module: Scope = parent.module if parent else self
        self.bindings: dict[str, list[ast.AST | Imported]] = {}
        self.globals: set[str] = set()
        self.nonlocals: set[str] = set()
        self.deleted: set[str] = set()
        # Variables that may change in the middle of an expression.
        self.volatile: set[str] = set()
        # These only affect speed. `has_floats` is a guess from its literals and operators.
        self.has_floats = self.has_loops = False
        self.is_generator = self.handles_exceptions = False
        # It can be suspended with a `finally` block or a `with` still to run.
        self.cleans_up = False

    def owner(self, name: str) -> "Scope | None":
        """The scope that holds the variable, or None for a built-in or an undefined name."""
        scope: Scope | None = self
        while scope is not None:
            if scope is self or scope.kind != "class":
                if name in scope.bindings:
                    return scope
                if name in scope.globals:
                    return self.module if name in self.module.bindings else None
            scope = scope.parent
        return None


class Use(NamedTuple):
    """A node to check, with its scope and the exceptions that enclosing `try` statements name."""

    node: ast.AST
    scope: Scope
    caught: frozenset[str]
    in_loop: bool


def reads_locals(node: ast.AST, scope: Scope) -> bool:
    """Whether it is `locals()` or `vars()`, directly in a function."""
    if type(node) is not ast.Call or node.args or node.keywords or scope.kind != "function":
        return False
    return type(node.func) is ast.Name and node.func.id in ("locals", "vars") and not scope.owner(node.func.id)


def parameters_of(arguments: ast.arguments) -> list[ast.arg]:
    listed = [*arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg]
    return [parameter for parameter in listed if parameter]


def annotations_of(function: ast.FunctionDef) -> list[tuple[str, ast.expr]]:
    named = [(each.arg, each.annotation) for each in parameters_of(function.args)] + [("return", function.returns)]
    return [(name, annotation) for name, annotation in named if annotation]


def variable_of(definition: ast.FunctionDef | ast.ClassDef) -> str:
    name: str = vars(definition)["variable"]
    return name


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]
