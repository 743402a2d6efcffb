"""One walk over a module: which names each scope binds, and the nodes that the checker looks at.

The walk also rewrites private names (`__x` in a class) and drops the body of `if TYPE_CHECKING:`.
"""

import ast
import re
from collections.abc import Iterable, Sequence
from typing import Any

from sheeternetes.compiler import subset
from sheeternetes.compiler.except_star import plain_handler
from sheeternetes.compiler.parse import Parsed, too_deep
from sheeternetes.compiler.scope import (
    Comprehension,
    Function,
    Imported,
    Kind,
    Scope,
    Use,
    annotations_of,
    bound_name,
    parameters_of,
    variable_of,
)

_READERS = (b"__annotations__", b"get_type_hints", b".register", b"inspect")
_SURROGATE_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")


class Scopes:
    def __init__(self, parsed: Parsed) -> None:
        self._parsed = parsed
        self.module = self._scope = Scope("module", None)
        self.of: dict[ast.AST, Scope] = {}
        self.uses: list[Use] = []
        self.functions: dict[str, list[ast.FunctionDef]] = {}
        self.postpones_annotations = False
        # Other modules' functions go without theirs, so that an annotation there may name anything.
        self.reads_annotations = not parsed.source.is_library and any(word in parsed.data for word in _READERS)
        self._class_name = ""
        self._caught: frozenset[str] = frozenset()
        self._in_cleanup = self._in_loop = False
        self._depth = 0
        self._nonlocal_bindings: list[tuple[Scope, str, ast.AST | Imported, bool]] = []
        self._walk_all(parsed.tree.body)
        for scope, name, binding, deletes in self._nonlocal_bindings:
            owner = scope.owner(name) or scope
            self._bind_in(owner, name, binding, deletes)
            owner.volatile.add(name)

    def _walk_all(self, nodes: Iterable[ast.AST | None]) -> None:
        self._depth += 1
        for node in nodes:
            if node is not None:
                if self._depth > subset.MAX_NESTING:
                    raise too_deep(self._parsed.source, getattr(node, "lineno", 1))
                _WALKERS.get(type(node), Scopes._walk_children)(self, node)
        self._depth -= 1

    def _walk_children(self, node: ast.AST) -> None:
        for field in _child_fields(type(node)):
            value = getattr(node, field)
            self._walk_all(value if type(value) is list else (value,))

    def _use(self, node: ast.AST) -> None:
        self.uses.append(Use(node, self._scope, self._caught, self._in_loop))

    def _private(self, name: str) -> str:
        if self._class_name and name.startswith("__") and not name.endswith("__"):
            return f"_{self._class_name}{name}"
        return name

    def _bind(self, name: str, binding: ast.AST | Imported, *, deletes: bool = False) -> None:
        scope = self._scope
        if name in scope.nonlocals:
            self._nonlocal_bindings.append((scope, name, binding, deletes))
        else:
            self._bind_in(self.module if name in scope.globals else scope, name, binding, deletes)

    @staticmethod
    def _bind_in(scope: Scope, name: str, binding: ast.AST | Imported, deletes: bool) -> None:
        scope.bindings.setdefault(name, []).append(binding)
        if deletes:
            scope.deleted.add(name)

    def _enter(self, node: ast.AST, kind: Kind, parameters: Sequence[ast.arg], body: Iterable[ast.AST]) -> None:
        outer = self._scope, self._in_cleanup
        self._scope = self.of[node] = Scope(kind, self._scope)
        self._in_cleanup = False
        for parameter in parameters:
            parameter.arg = self._private(parameter.arg)
            self._bind(parameter.arg, parameter)
        self._walk_all(body)
        self._scope, self._in_cleanup = outer

    def _name(self, node: ast.Name) -> None:
        if self._class_name:
            node.id = self._private(node.id)
        if type(node.ctx) is ast.Load:
            self._use(node)
        else:
            self._bind(node.id, node, deletes=type(node.ctx) is ast.Del)

    def _binary(self, node: ast.BinOp) -> None:
        self._scope.has_floats |= type(node.op) is ast.Div
        self._walk_all((node.left, node.right))

    def _constant(self, node: ast.Constant) -> None:
        self._scope.has_floats |= type(node.value) is float
        if type(node.value) is str and _SURROGATE_PAIR.search(node.value):
            self._use(node)

    def _attribute(self, node: ast.Attribute) -> None:
        if self._class_name:
            node.attr = self._private(node.attr)
        self._use(node)
        self._walk_all((node.value,))

    def _checked(self, node: ast.AST) -> None:
        self._use(node)
        self._walk_children(node)

    def _function(self, node: Function) -> None:
        self._walk_all([*node.args.defaults, *node.args.kw_defaults])
        if isinstance(node, ast.Lambda):
            self._enter(node, "function", parameters_of(node.args), [node.body])
            return
        self._use(node)
        self._walk_all(node.decorator_list)
        if self.reads_annotations:
            self._annotations([annotation for _, annotation in annotations_of(node)])
        self.functions.setdefault(node.name, []).append(node)
        self._define(node)
        self._enter(node, "function", parameters_of(node.args), node.body)

    def _define(self, node: ast.FunctionDef | ast.ClassDef) -> None:
        # The definition keeps its own name; only the variable is private.
        vars(node)["variable"] = self._private(node.name)
        self._bind(variable_of(node), node)

    def _class(self, node: ast.ClassDef) -> None:
        self._use(node)
        self._walk_all([*node.decorator_list, *node.bases, *node.keywords])
        self._define(node)
        outer, self._class_name = self._class_name, node.name.lstrip("_")
        self._enter(node, "class", [], node.body)
        self._class_name = outer

    def _comprehension(self, node: Comprehension) -> None:
        first = node.generators[0]
        if any(generator.is_async for generator in node.generators):
            self._use(ast.copy_location(ast.Await(node), node))
        self._walk_all((first.iter,))
        results = [node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt]
        self._enter(node, "comprehension", [], [first.target, *first.ifs, *node.generators[1:], *results])

    def _named_expression(self, node: ast.NamedExpr) -> None:
        self._walk_all((node.value,))
        inner = self._scope
        while self._scope.kind == "comprehension" and self._scope.parent:
            self._scope = self._scope.parent
        self._name(node.target)
        self._scope.volatile.add(node.target.id)
        self._scope = inner

    def _annotated(self, node: ast.AnnAssign) -> None:
        self._walk_all((node.value, node.target))
        if self._scope.kind == "class" and not self._parsed.source.is_library:
            self._annotations([node.annotation])

    def _annotations(self, annotations: list[ast.expr]) -> None:
        if not self.postpones_annotations:
            outer, self._caught = self._caught, self._caught | {"NameError"}
            self._walk_all(annotations)
            self._caught = outer

    def _declaration(self, node: ast.Global | ast.Nonlocal) -> None:
        declared = self._scope.globals if isinstance(node, ast.Global) else self._scope.nonlocals
        declared.update(map(self._private, node.names))

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            self.postpones_annotations |= any(alias.name == "annotations" for alias in node.names)
            return
        self._use(node)
        for alias in node.names:
            if alias.name != "*":
                self._bind(bound_name(alias), Imported(node, alias))

    def _if(self, node: ast.If) -> None:
        if getattr(node.test, "id", None) == "TYPE_CHECKING" or getattr(node.test, "attr", None) == "TYPE_CHECKING":
            node.test, node.body = ast.copy_location(ast.Constant(False), node.test), []
        self._walk_children(node)

    def _loop(self, node: ast.For | ast.While) -> None:
        outer = self._in_loop
        self._walk_all((node.iter, node.target) if isinstance(node, ast.For) else ())
        self._in_loop = self._scope.has_loops = True
        self._walk_all([getattr(node, "test", None), *node.body])
        self._in_loop = outer
        self._walk_all(node.orelse)

    def _try(self, node: ast.Try) -> None:
        self._scope.handles_exceptions = True
        outer = self._caught, self._in_cleanup
        types = [handler.type for handler in node.handlers if handler.type]
        self._caught |= {name.id for type_ in types for name in ast.walk(type_) if isinstance(name, ast.Name)}
        catches_exit = len(types) < len(node.handlers) or bool(self._caught & {"GeneratorExit", "BaseException"})
        self._in_cleanup |= bool(node.finalbody) or catches_exit
        self._walk_all(node.body)
        self._caught = outer[0]
        self._walk_all([*node.handlers, *node.orelse])
        self._in_cleanup = outer[1]
        self._walk_all(node.finalbody)

    def _try_star(self, node: Any) -> None:
        node.__class__, node.handlers = ast.Try, [plain_handler(node)]
        self._try(node)

    def _with(self, node: ast.With) -> None:
        self._scope.handles_exceptions = True
        outer, self._in_cleanup = self._in_cleanup, True
        self._walk_children(node)
        self._in_cleanup = outer

    def _yield(self, node: ast.Yield | ast.YieldFrom) -> None:
        self._scope.is_generator = True
        self._scope.cleans_up |= self._in_cleanup
        self._walk_children(node)

    def _capture(self, node: ast.ExceptHandler | ast.MatchAs | ast.MatchStar | ast.MatchMapping) -> None:
        field = "rest" if isinstance(node, ast.MatchMapping) else "name"
        if name := getattr(node, field):
            setattr(node, field, self._private(name))
            self._bind(self._private(name), node, deletes=isinstance(node, ast.ExceptHandler))
        self._walk_children(node)

    def _async_function(self, node: ast.AsyncFunctionDef) -> None:
        self._use(node)
        self._bind(node.name, node)
        self._enter(node, "function", parameters_of(node.args), node.body)


_WALKERS: dict[type[ast.AST], Any] = {
    **dict.fromkeys([*subset.SYNTAX, ast.Call, ast.Compare], Scopes._checked),
    **dict.fromkeys([ast.FunctionDef, ast.Lambda], Scopes._function),
    **dict.fromkeys([ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp], Scopes._comprehension),
    **dict.fromkeys([ast.Global, ast.Nonlocal], Scopes._declaration),
    **dict.fromkeys([ast.Import, ast.ImportFrom], Scopes._import),
    **dict.fromkeys([ast.Yield, ast.YieldFrom], Scopes._yield),
    **dict.fromkeys([ast.ExceptHandler, ast.MatchAs, ast.MatchStar, ast.MatchMapping], Scopes._capture),
    **dict.fromkeys([ast.For, ast.While], Scopes._loop),
    ast.AnnAssign: Scopes._annotated,
    ast.AsyncFunctionDef: Scopes._async_function,
    ast.Attribute: Scopes._attribute,
    ast.BinOp: Scopes._binary,
    ast.ClassDef: Scopes._class,
    ast.Constant: Scopes._constant,
    ast.If: Scopes._if,
    ast.MatchSingleton: lambda scopes, node: None,
    ast.Name: Scopes._name,
    ast.NamedExpr: Scopes._named_expression,
    ast.Try: Scopes._try,
    ast.TryStar: Scopes._try_star,
    ast.With: Scopes._with,
}

_NOT_CHILDREN = {"ctx", "op", "ops", "type_comment", "arg", "name", "rest", "kwd_attrs", "conversion", "is_async"}
_CHILD_FIELDS: dict[type[ast.AST], list[str]] = {}


def _child_fields(node_type: type[ast.AST]) -> list[str]:
    if node_type not in _CHILD_FIELDS:
        _CHILD_FIELDS[node_type] = [field for field in node_type._fields if field not in _NOT_CHILDREN]
    return _CHILD_FIELDS[node_type]
