"""Import statements. At a module's top level, one from the library is linked only if its name is used."""

import ast

from sheeternetes.compiler import core
from sheeternetes.compiler.lower.context import Lowering, statement
from sheeternetes.compiler.lower.names import bind, global_symbol, meaning_value, use_symbol
from sheeternetes.compiler.resolve import Global, Meaning
from sheeternetes.compiler.scope import Imported, bound_name
from sheeternetes.compiler.sources import Source


@statement(ast.Import, ast.ImportFrom)
def lower_import(cx: Lowering, node: ast.Import | ast.ImportFrom) -> list[ast.stmt]:
    if isinstance(node, ast.ImportFrom) and node.module == "__future__":
        return []
    lowered: list[ast.stmt] = []
    for alias in node.names:
        module = alias.name if isinstance(node, ast.Import) else cx.resolver.absolute_name(node) or ""
        meaning = cx.resolver.imported(Imported(node, alias))
        if isinstance(node, ast.ImportFrom) and (found := cx.resolver.find(module)) and _lacks(cx, found, alias.name):
            return [*lowered, cx.run("failImportName", core.string(module), core.string(alias.name))]
        if meaning is None:
            return [*lowered, cx.run("failImport", core.string(module))]
        if isinstance(node, ast.ImportFrom) and isinstance(meaning, Source):
            module = meaning.name
        name = bound_name(alias)
        steps = _load(cx, module) + _bind(cx, name, meaning)
        origin = cx.resolver.find(module)
        if origin and origin.is_library and cx.frame.scope.kind == "module":
            steps = [core.guarded([global_symbol(cx.source, name), use_symbol(cx.source, name)], steps)]
        lowered += steps
    return lowered


def _lacks(cx: Lowering, module: Source, name: str) -> bool:
    """The checker lets this through only where CPython lacks the name too, and the program is ready for that."""
    if cx.source.is_library or not module.is_library or name in cx.resolver.modules.public_names(module):
        return False
    return cx.resolver.find(f"{module.name}.{name}") is None


def _load(cx: Lowering, name: str) -> list[ast.stmt]:
    """Runs the module and the packages above it."""
    parts = name.split(".")
    modules = [cx.resolver.find(".".join(parts[:count])) for count in range(1, len(parts) + 1)]
    if cx.source.is_library:
        # Importing a library package has no effect but to bind names, which this import does not use.
        modules = modules[-1:]
    return [cx.run(f"I${module.key}") for module in modules if module and module.path and not module.is_native]


def _bind(cx: Lowering, name: str, meaning: Meaning) -> list[ast.stmt]:
    if isinstance(meaning, Global) and not meaning.module.is_library:
        variable = core.symbol(global_symbol(*meaning))
        value = cx.helper("importedName", variable, core.string(meaning.module.name), core.string(meaning.name))
    else:
        value = meaning_value(cx, meaning)
    binding = bind(cx, name, value)
    owner = cx.frame.scope.owner(name)
    assert owner is not None
    if cx.resolver.variable(owner, name) is None:
        return [binding]
    # This module refers to it directly; only another module could read the variable.
    return [core.guarded([global_symbol(cx.source, name)], [binding])] if owner.kind == "module" else []
