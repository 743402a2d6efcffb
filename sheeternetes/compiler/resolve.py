"""What a name or a dotted name means, where imports and the built-ins settle that at build time."""

import ast
from typing import NamedTuple, Protocol

from sheeternetes.compiler.kernel_index import Export, Kernel
from sheeternetes.compiler.scope import Imported, Scope
from sheeternetes.compiler.sources import Source


class Global(NamedTuple):
    """A variable of a module written in Python."""

    module: Source
    name: str


Meaning = Source | Export | Global


class Modules(Protocol):
    """What one module may ask about the others."""

    def find(self, name: str, *, for_library: bool) -> Source | None: ...
    def globals_of(self, module: Source) -> frozenset[str]: ...
    def public_names(self, module: Source) -> list[str]: ...


class Resolver:
    def __init__(self, source: Source, modules: Modules, kernel: Kernel) -> None:
        self.source = source
        self.modules = modules
        self.kernel = kernel
        self._variables: dict[tuple[Scope, str], Source | Export | None] = {}

    def find(self, name: str) -> Source | None:
        return self.modules.find(name, for_library=self.source.is_library)

    def absolute_name(self, statement: ast.ImportFrom) -> str | None:
        """None if a relative import climbs out of the top package."""
        if not statement.level:
            return statement.module
        package = self.source.name.split(".")[: None if self.source.folder else -1]
        if statement.level > len(package):
            return None
        return ".".join([*package[: len(package) - statement.level + 1], *filter(None, [statement.module])])

    def origin(self, statement: ast.ImportFrom) -> Source | None:
        name = self.absolute_name(statement)
        return self.find(name) if name else None

    def member(self, module: Source, name: str) -> Meaning | None:
        if module.is_native:
            return self.kernel.exports.get(module.export_name(name))
        submodule = self.find(f"{module.name}.{name}") if module.folder else None
        # `from . import child` in a package's own __init__ means the submodule, though it also binds the name.
        if name in self.modules.globals_of(module) and not (submodule and module == self.source):
            return Global(module, name)
        return submodule

    def imported(self, binding: Imported) -> Meaning | None:
        statement, alias = binding
        if isinstance(statement, ast.Import):
            if self.find(alias.name) is None:
                return None
            return self.find(alias.name if alias.asname else alias.name.partition(".")[0])
        origin = self.origin(statement)
        return self.member(origin, alias.name) if origin else None

    def variable(self, owner: Scope, name: str) -> Source | Export | None:
        """The module or kernel function that a variable always holds, if it does."""
        key = owner, name
        if key not in self._variables:
            bindings = owner.bindings[name]
            meanings = {self.imported(each) if isinstance(each, Imported) else None for each in bindings}
            only = meanings.pop() if len(meanings) == 1 and owner.kind != "class" else None
            self._variables[key] = None if isinstance(only, Global) else only
        return self._variables[key]

    def meaning(self, node: ast.expr, scope: Scope) -> Meaning | None:
        if type(node) is ast.Name:
            owner = scope.owner(node.id)
            return self.variable(owner, node.id) if owner else self.kernel.exports.get(node.id)
        if type(node) is ast.Attribute and isinstance(module := self.meaning(node.value, scope), Source):
            return self.member(module, node.attr)
        return None
