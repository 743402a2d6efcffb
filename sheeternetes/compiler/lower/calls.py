"""Calls. A call with only positional arguments is JavaScript's own; the kernel binds the others."""

import ast

from sheeternetes.compiler import core, markup
from sheeternetes.compiler.kernel_index import Export, Signature
from sheeternetes.compiler.lower.access import super_arguments
from sheeternetes.compiler.lower.comprehensions import consumed
from sheeternetes.compiler.lower.context import Lowering, expression
from sheeternetes.compiler.lower.introspection import local_variables
from sheeternetes.compiler.lower.literals import items
from sheeternetes.compiler.scope import reads_locals

# A class that `type` makes may use any of these, which a class statement would announce.
_CLASS_FEATURES = ("D$bases", "D$metaclass", "D$__slots__", "D$__call__", "D$__new__", "D$__getitem__", "D$items")


@expression(ast.Call)
def lower_call(cx: Lowering, node: ast.Call) -> ast.expr:
    if cx.source.is_library and getattr(node.func, "id", "") == "cast":
        return cx.value(node.args[1])
    if reads_locals(node, cx.frame.scope):
        return local_variables(cx)
    is_spread = any(isinstance(arg, ast.Starred) for arg in node.args) or any(not each.arg for each in node.keywords)
    meaning = cx.resolver.meaning(node.func, cx.frame.scope)
    if isinstance(meaning, Export):
        if meaning.name == "type" and len(node.args) == 3 and not is_spread and not node.keywords:
            make = core.symbol("typeFromParts", *_CLASS_FEATURES)
            return cx.call(make, core.string(cx.source.name), *cx.values(node.args))
        if meaning.name == "hash" and not cx.source.is_library and cx.frame.name != "__hash__":
            cx.needs.add("exactTupleHash")
        if arguments := super_arguments(cx, node):
            return cx.helper("newSuper", *arguments)
        match node:
            case ast.Call(args=[ast.GeneratorExp() as only], keywords=[]) if meaning.name in (
                "all",
                "any",
                "list",
                "sum",
            ):
                return consumed(cx, meaning.name, only)
        if meaning.signature and not is_spread and _fits(node, meaning.signature):
            return _kernel_call(cx, node, meaning, meaning.signature)
    if is_spread:
        callee, args = cx.value(node.func), items(cx, node.args)
        return cx.helper("callSpread", callee, args, core.array(keyword_pairs(cx, node.keywords)))
    if cx.is_hot and not node.keywords and _names_a_class(cx, node.func):
        return _construction(cx, node)
    callee, receiver = _callee(cx, node) if meaning is None else (cx.value(node.func), [])
    values = [*receiver, *cx.values(node.args), *(cx.value(keyword.value) for keyword in node.keywords)]
    if not node.keywords:
        return cx.call(callee, *values)
    names = core.array([_keyword_name(keyword) for keyword in node.keywords])
    return cx.helper("callWith", callee, core.array(values), names)


def _names_a_class(cx: Lowering, node: ast.expr) -> bool:
    if not isinstance(node, ast.Name) or (owner := cx.frame.scope.owner(node.id)) is None:
        return False
    return all(isinstance(binding, ast.ClassDef) for binding in owner.bindings[node.id])


def _construction(cx: Lowering, node: ast.Call) -> ast.expr:
    """What the class itself would do, written here so that the engine specialises it to this class."""
    evaluations, (cls, *args) = cx.as_names(cx.values([node.func, *node.args]))
    instance = cx.temporary()
    init = core.field(cls, "plainInit")
    result = cx.call(init, core.set_to(instance, core.splice("new ", core.field(cls, "Instance"))), *args)
    made = core.choice(core.same(result, core.NULL), instance, cx.helper("failInit"))
    return core.sequence(*evaluations, core.choice(core.all_of([cls, init]), made, cx.call(cls, *args)))


def _keyword_name(keyword: ast.keyword) -> ast.expr:
    """It also tells the linker that some function may get this keyword."""
    name = core.string(keyword.arg) if keyword.arg else core.UNDEFINED
    return core.splice(name, markup.need(f"D${keyword.arg or '**'}"))


def keyword_pairs(cx: Lowering, keywords: list[ast.keyword]) -> list[ast.expr]:
    """Names and values in turn, with no name for `**mapping`."""
    pairs: list[ast.expr] = []
    for keyword in keywords:
        value = cx.value(keyword.value)
        if not keyword.arg and keyword is not keywords[-1] and not cx.source.is_library:
            value = cx.helper("mappingCopy", value)
        pairs += [_keyword_name(keyword), value]
    return pairs


def _callee(cx: Lowering, node: ast.Call) -> tuple[ast.expr, list[ast.expr]]:
    """The function to call, and for a method its receiver."""
    function = node.func
    if not isinstance(function, ast.Attribute):
        return cx.value(function), []
    if arguments := super_arguments(cx, function.value):
        return cx.helper("superMethod", *arguments, core.attribute_key(function.attr)), [arguments[1]]
    target = cx.value(function.value)
    first, again = (target, target) if type(target) is ast.Name else cx.reusable(target)
    cx.line = function.end_lineno or function.lineno
    # Without a count the accessor gives only functions that can bind keywords.
    count = "" if node.keywords else len(node.args)
    return cx.helper(f"M${function.attr}${count}", first), [again]


def _fits(node: ast.Call, signature: Signature) -> bool:
    """If not, the call goes through the checked function, which raises Python's TypeError."""
    if len(node.args) > len(signature.positional) and not signature.takes_rest:
        return False
    filled = set(signature.positional[: len(node.args)])
    for keyword in node.keywords:
        if _is_parameter(keyword, signature):
            if keyword.arg in filled:
                return False
            filled.add(keyword.arg or "")
        elif not signature.takes_keywords:
            return False
    return signature.required <= filled


def _is_parameter(keyword: ast.keyword, signature: Signature) -> bool:
    return keyword.arg in signature.positional[signature.positional_only :] or keyword.arg in signature.keyword_only


def _kernel_call(cx: Lowering, node: ast.Call, export: Export, signature: Signature) -> ast.expr:
    values = [*cx.values(node.args), *(cx.value(keyword.value) for keyword in node.keywords)]
    if export.name == "isinstance":
        values[1] = _only_tested(cx, node.args[1]) or values[1]
    if export.name == "len":
        return cx.helper("len", *values, kind="small")
    if export.name in ("min", "max") and len(node.args) == len(values) == 2:
        return _extreme_of_two(cx, "less" if export.name == "min" else "greater", values)
    evaluations: list[ast.expr] = []
    if len(node.keywords) > 1:
        # The parameters may be in another order than the arguments, which must be evaluated as written.
        evaluations, values = map(list, zip(*map(cx.reusable, values), strict=True))
    positional, named = values[: len(node.args)], list(zip(node.keywords, values[len(node.args) :], strict=True))
    given = dict(zip(signature.positional, positional, strict=False))
    given |= {keyword.arg or "": value for keyword, value in named if _is_parameter(keyword, signature)}
    slots = [given.get(name, core.UNDEFINED) for name in signature.positional]
    if signature.takes_rest:
        slots.append(core.array(positional[len(signature.positional) :]))
    slots += [given.get(name, core.UNDEFINED) for name in signature.keyword_only]
    if signature.takes_keywords:
        others = [(keyword, value) for keyword, value in named if not _is_parameter(keyword, signature)]
        pairs = [part for keyword, value in others for part in (core.string(keyword.arg or ""), value)]
        slots.append(cx.helper("dictOf", core.array(pairs)))
    while slots and slots[-1] is core.UNDEFINED:
        slots.pop()
    assert export.function is not None
    callee = core.symbol(export.function, _attribute_asked_for(cx, node, export))
    call = cx.call(callee, *slots, kind=signature.returns)
    return core.sequence(*evaluations, call) if evaluations else call


def _only_tested(cx: Lowering, node: ast.expr) -> ast.expr | None:
    """A built-in type that `isinstance` alone sees needs no constructor."""
    meaning = cx.resolver.meaning(node, cx.frame.scope)
    return core.symbol(meaning.value) if isinstance(meaning, Export) and meaning.value else None


def _extreme_of_two(cx: Lowering, beats: str, values: list[ast.expr]) -> ast.expr:
    evaluations, (first, second) = cx.as_names(values)
    return core.sequence(*evaluations, core.choice(cx.helper(beats, second, first), second, first))


def _attribute_asked_for(cx: Lowering, node: ast.Call, export: Export) -> str | None:
    if export.name not in ("getattr", "hasattr", "setattr"):
        return None
    name = node.args[1]
    if isinstance(name, ast.Constant) and isinstance(name.value, str):
        return f"${name.value}" if name.value.isidentifier() else None
    if export.name == "setattr":
        return None if cx.source.is_library else "D$__call__"
    return markup.EVERY_ATTRIBUTE
