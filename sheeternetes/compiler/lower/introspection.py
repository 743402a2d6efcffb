"""What a program may ask about its own code. Each answer is linked only if something can ask."""

import ast
import json
import sys
from types import CodeType

from sheeternetes.compiler import core, cpython, markup
from sheeternetes.compiler.lower.context import Lowering
from sheeternetes.compiler.lower.names import storage
from sheeternetes.compiler.scope import Function


def with_details(cx: Lowering, node: Function, function: ast.expr, defaults: list[ast.expr]) -> ast.expr:
    """`defaults` are constants, or read from the function by its tag."""
    if cx.source.is_library:
        return function
    if defaults:
        listing: list[str | ast.expr] = [f"{markup.symbol(markup.FUNCTION_TAG)}=>", core.array(defaults)]
        function = core.wrapped_if("defaultsByName", "withDefaults", function, *listing)
    if b"co_varnames" in cx.parsed.data and (code := _code_of(cx, node)):
        function = core.wrapped_if("functionCode", "withVariables", function, json.dumps(code.co_varnames))
    return function


def with_docstring(cx: Lowering, node: ast.FunctionDef, function: ast.expr) -> ast.expr:
    doc = None if cx.source.is_library else ast.get_docstring(node, clean=False)
    return function if doc is None else core.wrapped_if("$__doc__", "documented", function, json.dumps(doc))


def _code_of(cx: Lowering, function: Function) -> CodeType | None:
    return cx.parsed.code and cpython.function_code(cx.parsed.code, function)


def local_variables(cx: Lowering) -> ast.expr:
    """`locals()` in a function."""
    scope = cx.frame.scope
    function = next(node for node, each in cx.scopes.of.items() if each is scope)
    assert isinstance(function, Function)
    code = _code_of(cx, function)
    if code is None:
        return cx.helper("unsupported", core.string("locals() in one of several lambdas on a line"))
    pairs: list[ast.expr] = []
    for name in dict.fromkeys([*code.co_varnames, *code.co_cellvars, *code.co_freevars]):
        owner = scope.owner(name)
        if owner and owner.kind != "module":
            pairs += [core.string(name), storage(cx, owner, name)]
    return cx.helper("localsDict", core.array(pairs))


def library_class_names(cx: Lowering, module: str, node: ast.ClassDef) -> list[ast.stmt]:
    """What CPython's class of this name has: all of it for `dir`, and the public names that ours does not define."""
    names = cpython.class_names(module, node.name) if module.partition(".")[0] in sys.stdlib_module_names else []
    namespace = cx.frame.namespace
    lowered = [core.guarded(["dir"], [core.assign(core.field(namespace, "listed"), core.string(" ".join(names)))])]
    if absent := [name for name in names if not name.startswith("_") and name not in cx.frame.scope.bindings]:
        words = [f"{markup.begin_section([f'${name}'])}{name} {markup.END_SECTION}" for name in absent]
        listing = core.assign(core.field(namespace, "absent"), core.splice('" ', *words, '"'))
        lowered.append(core.guarded([f"${name}" for name in absent], [listing]))
    return lowered
