"""The checker: everything in a module that the compiler will not build, each with a fix."""

import ast
import builtins
import sys
from collections.abc import Iterable, Iterator

from sheeternetes.compiler import cpython, subset
from sheeternetes.compiler.analysis import Scopes
from sheeternetes.compiler.diagnostics import Refusal, Refused
from sheeternetes.compiler.kernel_index import Export
from sheeternetes.compiler.parse import Parsed
from sheeternetes.compiler.resolve import Global, Resolver
from sheeternetes.compiler.scope import Scope, Use, reads_locals
from sheeternetes.compiler.sources import Source, library_modules

Problem = tuple[ast.AST, str, str]

# The lowering gives these their values.
IMPLICIT_NAMES = {"__name__", "__doc__", "__debug__", "__class__"}
_IMPORT_ERRORS = {"ImportError", "ModuleNotFoundError"}


def check(parsed: Parsed, scopes: Scopes, resolver: Resolver) -> list[Refusal]:
    refusals: list[Refusal] = []
    understood = {node for use in scopes.uses if reads_locals(use.node, use.scope) for node in ast.walk(use.node)}
    for use in scopes.uses:
        if use.node in understood:
            continue
        try:
            refusals += [parsed.refusal(*problem) for problem in _problems(use, resolver)]
        except Refused as imported_module:
            refusals += imported_module.refusals
    return refusals


def _problems(use: Use, resolver: Resolver) -> Iterable[Problem]:
    match use.node:
        case ast.Name() as node:
            return () if use.scope.owner(node.id) else _unbound_name(node, use, resolver)
        case ast.Attribute() as node:
            return _attribute(node, use.scope, resolver)
        case ast.Call() as node:
            return _call(node, use.scope, resolver)
        case ast.FunctionDef() as node:
            fix = subset.SPECIAL_METHODS.get(node.name) if use.scope.kind == "class" else None
            return [(node, f"`{node.name}` is not supported", fix)] if fix else ()
        case ast.ClassDef() as node:
            return () if resolver.source.is_library else _class(node, use.scope, resolver)
        case ast.Import() | ast.ImportFrom() as node:
            return _import(node, use, resolver)
        case ast.Compare() as node:
            return _identity_tests(node)
        case ast.Constant(value=str()):
            return [(use.node, "JavaScript would join these two surrogates into one character", subset.SURROGATE_PAIRS)]
        case _:
            construct, fix = subset.SYNTAX[type(use.node)]
            return [(use.node, f"{construct} is not supported", fix)]


def _suggestion(name: str, candidates: Iterable[str], otherwise: str) -> str:
    import difflib

    close = difflib.get_close_matches(name, list(candidates), n=1, cutoff=0.75)
    return f"Did you mean `{close[0]}`?" if close else otherwise


def _unbound_name(node: ast.Name, use: Use, resolver: Resolver) -> Iterator[Problem]:
    name = node.id
    if name in resolver.kernel.exports or name in IMPLICIT_NAMES or name in subset.LIBRARY_BUILTINS:
        return
    if name in subset.BUILTINS or hasattr(builtins, name):
        yield node, f"`{name}` is not supported", subset.BUILTINS.get(name, "Use another built-in, or define your own.")
    elif "NameError" not in use.caught:
        known = [*use.scope.bindings, *use.scope.module.bindings, *resolver.kernel.exports]
        yield node, f"`{name}` is not defined", _suggestion(name, known, "Define it or import it.")


def _missing_member(node: ast.AST, module: Source, name: str, resolver: Resolver) -> Problem:
    offered = resolver.modules.public_names(module)
    if module.is_library:
        fix = subset.MODULES.get(f"{module.name}.{name}") or f"`{module.name}` offers: {', '.join(sorted(offered))}."
        return node, f"`{module.name}.{name}` is not available", _suggestion(name, offered, fix)
    return node, f"`{module.name}` has no `{name}`", _suggestion(name, offered, f"Define it in {module.display}.")


def _is_hidden(module: Source, name: str, resolver: Resolver) -> bool:
    """A library module's private names and its own imports are not for users: they lead to the host."""
    is_outsider = module.is_library and not resolver.source.is_library
    if not is_outsider or name in resolver.modules.public_names(module):
        return False
    return name.startswith("_") or resolver.find(f"{module.name}.{name}") is None


def _attribute(node: ast.Attribute, scope: Scope, resolver: Resolver) -> Iterator[Problem]:
    if node.attr in subset.FIXED_ATTRIBUTES and not isinstance(node.ctx, ast.Load):
        yield node, f"changing `{node.attr}` is not supported", subset.FIXED_ATTRIBUTES[node.attr]
    module = resolver.meaning(node.value, scope)
    if not isinstance(module, Source) or node.attr in ("__name__", "__dict__"):
        return
    member = resolver.member(module, node.attr)
    if member is None or _is_hidden(module, node.attr, resolver):
        yield _missing_member(node, module, node.attr, resolver)
    elif isinstance(node.ctx, ast.Del) or (isinstance(node.ctx, ast.Store) and not isinstance(member, Global)):
        yield node, f"`{module.name}.{node.attr}` cannot be changed this way", "Keep the value in your own variable."


def _call(node: ast.Call, scope: Scope, resolver: Resolver) -> Iterator[Problem]:
    if type(node.func) is not ast.Name or scope.owner(node.func.id) or node.keywords:
        return
    name = node.func.id
    if fix := subset.CALL_FORMS.get((name, len(node.args))):
        yield node, f"`{name}` with {len(node.args)} arguments is not supported", fix


def _identity_tests(node: ast.Compare) -> Iterator[Problem]:
    for operator, *operands in zip(node.ops, [node.left, *node.comparators], node.comparators, strict=False):
        for operand in operands if isinstance(operator, ast.Is | ast.IsNot) else ():
            if isinstance(operand, ast.Constant) and type(operand.value) in (int, float, str, bytes):
                yield operand, "`is` with a literal is not supported", subset.IDENTITY_OF_LITERALS


def _class(node: ast.ClassDef, scope: Scope, resolver: Resolver) -> Iterator[Problem]:
    for keyword in node.keywords:
        if keyword.arg == "metaclass" and ast.unparse(keyword.value) not in ("ABCMeta", "abc.ABCMeta"):
            yield keyword, "metaclasses are not supported", subset.METACLASSES
    for base in node.bases:
        meaning = resolver.meaning(base, scope)
        is_type = isinstance(meaning, Export) and meaning.name == "type"
        if is_type or ast.unparse(base).rpartition(".")[2] in ("ABCMeta", "EnumMeta", "EnumType"):
            yield base, "metaclasses are not supported", subset.METACLASSES


def _import(node: ast.Import | ast.ImportFrom, use: Use, resolver: Resolver) -> Iterator[Problem]:
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield from _module(alias, alias.name, use, resolver)
    elif (name := resolver.absolute_name(node)) is None:
        yield node, "this relative import has no parent package", "Import the module by its full name."
    elif (module := resolver.find(name)) is None:
        yield from _module(node, name, use, resolver)
    else:
        for alias in node.names:
            if alias.name == "*" or (
                resolver.member(module, alias.name) and not _is_hidden(module, alias.name, resolver)
            ):
                continue
            if not (use.caught & _IMPORT_ERRORS and _is_absent_from_cpython(module, alias.name)):
                yield _missing_member(alias, module, alias.name, resolver)


def _is_absent_from_cpython(module: Source, name: str) -> bool:
    return (
        module.is_library and module.name in sys.stdlib_module_names and name not in cpython.module_names(module.name)
    )


def _module(node: ast.AST, name: str, use: Use, resolver: Resolver) -> Iterator[Problem]:
    if resolver.find(name):
        return
    top = name.partition(".")[0]
    is_standard = top in sys.stdlib_module_names
    # An optional package is simply absent; a standard module that CPython would find must not seem so.
    if is_standard or not use.caught & _IMPORT_ERRORS:
        otherwise = f"The modules on offer are: {', '.join(library_modules())}."
        if not is_standard:
            otherwise = "Installed packages are not bundled: put its pure-Python source beside your code."
        fix = subset.MODULES.get(name) or subset.MODULES.get(top)
        yield node, f"module `{name}` is not available", fix or _suggestion(name, library_modules(), otherwise)
