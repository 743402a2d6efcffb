"""The state of lowering one module, and the dispatch to the function for each kind of node."""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.analysis import Scopes
from sheeternetes.compiler.heat import hot_scopes
from sheeternetes.compiler.lower.fast_paths import RULES, Operand, Rule, attribute_rule
from sheeternetes.compiler.parse import Parsed
from sheeternetes.compiler.resolve import Resolver
from sheeternetes.compiler.scope import Scope

_Rule = TypeVar("_Rule", bound=Callable[..., object])
_EXPRESSIONS: dict[type[ast.AST], Callable[["Lowering", Any], ast.expr]] = {}
_TESTS: dict[type[ast.AST], Callable[["Lowering", Any], ast.expr]] = {}
_STATEMENTS: dict[type[ast.AST], Callable[["Lowering", Any], list[ast.stmt]]] = {}


def _registering(table: dict[type[ast.AST], Any]) -> Callable[..., Callable[[_Rule], _Rule]]:
    def rule_for(*node_types: type[ast.AST]) -> Callable[[_Rule], _Rule]:
        def register(rule: _Rule) -> _Rule:
            table.update(dict.fromkeys(node_types, rule))
            return rule

        return register

    return rule_for


expression = _registering(_EXPRESSIONS)
statement = _registering(_STATEMENTS)
# For an expression that is cheaper when only its truth is wanted.
test = _registering(_TESTS)

# They hold a fast path's values for the moment between its test and their use.
SCRATCH = ("_t", "_u")

# The names that are surely bound at a point in the code; None where no path leads.
Bound = frozenset[str] | None


def meet(*paths: Bound) -> Bound:
    reachable = [path for path in paths if path is not None]
    return frozenset.intersection(*reachable) if reachable else None


class Frame:
    """One JavaScript function being written: a module, a class body, a function or a comprehension."""

    def __init__(self, scope: Scope, name: str, parent: "Frame | None", *, short_names: bool) -> None:
        self.scope = scope
        self.name = name
        self.parent = parent
        self.first_local: int = parent.first_local + len(parent.locals) if parent else 0
        # A class body has one variable, its namespace.
        names = {"module": [], "class": [""]}.get(scope.kind, list(scope.bindings))
        self.locals: dict[str, str] = {
            name: markup.local_name(self.first_local + index) if short_names or not name else f"{name}$"
            for index, name in enumerate(names)
        }
        self.bound: Bound = frozenset()
        self.first_parameter: str | None = None
        # For each enclosing loop, what is bound at each `break`.
        self.breaks: list[list[Bound]] = []
        # The variables that hold unboxed values; see `floats`.
        self.unboxed: set[str] = set()
        # For each enclosing loop, its variable if that surely holds a small int.
        self.counters: list[str | None] = []
        self.loops = 0
        self.uses_scratch = False
        self.temporaries_in_use = 0
        self.temporaries = 0

    @property
    def namespace(self) -> ast.expr:
        return core.text(self.locals[""])

    @property
    def qualified_name(self) -> str:
        parent = self.parent
        if parent is None or parent.scope.kind == "module":
            return self.name
        return parent.qualified_name + (".<locals>." if parent.scope.kind == "function" else ".") + self.name

    def mark_bound(self, name: str) -> None:
        if self.bound is not None and name not in self.bound:
            self.bound |= {name}

    def variables(self, parameters: list[str]) -> list[str]:
        declared = [name for name in self.locals.values() if name not in parameters]
        return declared + [f"_{index}" for index in range(self.temporaries)] + [*SCRATCH] * self.uses_scratch

    def enclosing(self) -> "Iterator[Frame]":
        frame: Frame | None = self
        while frame is not None:
            yield frame
            frame = frame.parent


class Lowering:
    def __init__(self, parsed: Parsed, scopes: Scopes, resolver: Resolver) -> None:
        self.parsed = parsed
        self.source = parsed.source
        self.scopes = scopes
        self.resolver = resolver
        self.frame = Frame(scopes.module, "<module>", None, short_names=False)
        self.line = 1
        # Symbols that the module as a whole links.
        self.needs: set[str] = set()
        self._hot_scopes = set() if self.source.is_library else hot_scopes(scopes)
        # Where the latest call of the current statement is reported.
        self._last_place: tuple[str, int] | None = None
        # Globals that the statements ahead will bind before any code can run.
        self.bound_ahead: frozenset[str] = frozenset()

    def value(self, node: ast.expr) -> ast.expr:
        outer, self.line = self.line, node.lineno
        lowered = _EXPRESSIONS[type(node)](self, node)
        self.line = outer
        return lowered

    def values(self, nodes: list[ast.expr]) -> list[ast.expr]:
        return [self.value(node) for node in nodes]

    def test(self, node: ast.expr) -> ast.expr:
        """The node's truth, as a JavaScript boolean."""
        outer, self.line = self.line, node.lineno
        rule = _TESTS.get(type(node))
        lowered = rule(self, node) if rule else self.truth(self.value(node))
        self.line = outer
        return lowered

    def truth(self, value: ast.expr) -> ast.expr:
        return value if core.kind_of(value) == "bool" else self.helper("truthy", value, kind="bool")

    def block(self, nodes: list[ast.stmt]) -> list[ast.stmt]:
        frame, outer = self.frame, self.line
        in_use = frame.temporaries_in_use
        lowered: list[ast.stmt] = []
        for node in nodes:
            self.line, self._last_place = node.lineno, None
            lowered += _STATEMENTS[type(node)](self, node)
            frame.temporaries_in_use = in_use
        self.line, self._last_place = outer, None
        return lowered

    def temporary(self) -> ast.Name:
        """A variable that is free until the end of the current statement."""
        frame = self.frame
        frame.temporaries_in_use += 1
        frame.temporaries = max(frame.temporaries, frame.temporaries_in_use)
        return core.steady(core.text(f"_{frame.temporaries_in_use - 1}"))

    def reusable(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """The value for its first use, and for later ones."""
        temporary = core.typed(self.temporary(), core.kind_of(value))
        return core.set_to(temporary, value), temporary

    def call(self, callee: ast.expr, *args: ast.expr, kind: str | None = None) -> ast.expr:
        """A call that tracebacks report at the current line, even if its parts span several.

        V8 takes the line of the callee or of the parenthesis after it, and QuickJS that of the last name it read.
        """
        if self._last_place not in (None, (self.frame.name, self.line)):
            if type(callee) is not ast.Name:
                callee = core.splice(callee, self._placed(core.splice()))
            if not self.source.is_library and any(type(arg) is not ast.Name for arg in args):
                first, again = self.reusable(args[-1])
                args = (*args[:-1], core.sequence(first, self._placed(core.splice(again))))
        return core.typed(self._placed(ast.Call(callee, list(args), [])), kind)

    def helper(self, name: str, *args: ast.expr, kind: str | None = None) -> ast.expr:
        """A call to the kernel, or to one of the linker's accessors."""
        rule = self._fast_path(name) if self.is_hot else None
        if rule is None:
            return self.call(core.symbol(name), *args, kind=kind)
        evaluations, names = self.as_names(args)
        operands = [Operand(each.id, core.kind_of(each), getattr(each, "literal", None)) for each in names]
        call = f"{markup.symbol(name)}({','.join(each.id for each in names)})"
        return core.typed(self.in_line(evaluations, (rule(SCRATCH[0], *operands) or "") + call, self.line), kind)

    def in_line(self, evaluations: list[ast.expr], javascript: str, line: int) -> ast.expr:
        self.frame.uses_scratch = True
        outer, self.line = self.line, line
        placed = self._placed(core.splice(javascript))
        self.line = outer
        return core.sequence(*evaluations, placed)

    def _fast_path(self, name: str) -> Rule | None:
        if "$" not in name:
            return RULES.get(name)
        return None if name[0] == "I" else attribute_rule(name, self.resolver.kernel)

    def as_names(self, values: Sequence[ast.expr]) -> tuple[list[ast.expr], list[ast.Name]]:
        """Expressions that evaluate `values` in order, and a name that then holds each."""
        evaluations: list[ast.expr] = []
        names: list[ast.Name] = []
        last_with_effects = max((index for index, value in enumerate(values) if type(value) is not ast.Name), default=0)
        for index, value in enumerate(values):
            if type(value) is ast.Name and (index >= last_with_effects or core.is_steady(value)):
                names.append(value)
            else:
                names.append(self.temporary())
                evaluations.append(core.splice(core.typed(names[-1], core.kind_of(value)), "=", value))
        return evaluations, names

    @property
    def is_hot(self) -> bool:
        return not self.source.is_library and (self.frame.loops > 0 or self.frame.scope in self._hot_scopes)

    def run(self, name: str, *args: ast.expr) -> ast.stmt:
        return ast.Expr(self.helper(name, *args))

    def _placed(self, node: ast.expr) -> ast.expr:
        node.place = self._last_place = self.frame.name, self.line  # type: ignore[attr-defined]
        return node

    @contextmanager
    def looping(self) -> Iterator[None]:
        self.frame.loops += 1
        yield
        self.frame.loops -= 1

    @contextmanager
    def entering(self, node: ast.AST, name: str) -> Iterator[Frame]:
        outer = self.frame
        self.frame = Frame(self.scopes.of[node], name, outer, short_names=self.source.is_library)
        before, self._last_place = self._last_place, None
        yield self.frame
        # More arguments may follow a lambda or a comprehension, on the line where its body ended.
        self.frame, self._last_place = outer, before if isinstance(node, ast.stmt) else (name, self.line)
