"""Reads the kernel's JavaScript, by the rules in kernel/README.md, into minified declarations."""

import ast
import re
from collections.abc import Container, Iterator
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from sheeternetes.compiler import markup
from sheeternetes.compiler.kernel_index import BuiltinType, Declaration, Export, Kernel, Member, Signature
from sheeternetes.compiler.signatures import signature_text

_JAVASCRIPT_GLOBALS = {
    *("Array", "ArrayBuffer", "BigInt", "Boolean", "DataView", "Date", "Error", "Float64Array", "Function"),
    *("Infinity", "Int8Array", "Int32Array", "JSON", "Map", "Math", "NaN", "Number", "Object", "Proxy"),
    *("Reflect", "RegExp", "Set", "String", "Symbol", "SyntaxError", "Uint8Array", "Uint16Array", "Uint32Array"),
    *("WeakMap", "arguments", "console", "decodeURIComponent", "encodeURIComponent", "escape", "isFinite", "isNaN"),
    *("parseFloat", "parseInt", "unescape"),
}
_FUNCTIONS = {"function_declaration", "generator_function_declaration"}
_INNER_FUNCTIONS = {*_FUNCTIONS, "arrow_function", "function_expression", "generator_function", "method_definition"}
_SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_NEEDS_SEMICOLON = {
    *("break_statement", "continue_statement", "do_statement", "expression_statement", "lexical_declaration"),
    *("return_statement", "throw_statement", "variable_declaration"),
}
_BINDING_PARENTS = {"formal_parameters", "rest_pattern", "array_pattern", "object_pattern"}
_BINDING_FIELDS = {
    "variable_declarator": "name",
    "arrow_function": "parameter",
    "catch_clause": "parameter",
    "for_in_statement": "left",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
    "pair_pattern": "value",
    "function_declaration": "name",
    "generator_function_declaration": "name",
    "function_expression": "name",
}
_DIRECTIVE = re.compile(r"// (class|const|def|classmethod|staticmethod|property) (?:([\w|]+)\.)?(\w+)(\(.*\).*)?$")
_TYPE = re.compile(r'= builtinType\("(\w+)", \w+(?:, (\w+))?\)')
_ATTRIBUTE_KEY = re.compile(r"(?<![\w$])m?(\$[A-Za-z_]\w*)")


class KernelError(Exception):
    """The kernel breaks one of its own rules."""


def read_kernel(files: list[Path]) -> Kernel:
    parser = Parser(Language(tree_sitter_javascript.language()))
    found: dict[str, tuple[Node, list[re.Match[str]]]] = {}
    for file in files:
        root = parser.parse(file.read_bytes()).root_node
        if root.has_error:
            raise KernelError(f"{file.name} has a syntax error")
        directives: list[re.Match[str]] = []
        for node in root.children:
            if node.type == "comment":
                directives += filter(None, [_DIRECTIVE.match(_text(node))])
                continue
            name = _declared_name(node)
            if name in found:
                raise KernelError(f"{file.name} declares {name} again")
            found[name], directives = (node, directives), []
    declarations = {name: _minify(name, node, found.keys()) for name, (node, _) in found.items()}
    kernel = Kernel(declarations, {}, {})
    for name, (node, directives) in found.items():
        named = [directive[3] for directive in directives if directive[1] == "class"]
        made = _TYPE.search(_text(node)) if node.type == "lexical_declaration" else None
        if named or made:
            kernel.types[name] = BuiltinType(made[1] if made else named[0], made[2] if made else None, {})
        if made and made[2]:
            # A native class is of no use without the type that gives it its prototype.
            declarations[made[2]] = declarations[made[2]]._replace(needs=declarations[made[2]].needs | {name})
    for name, (_, directives) in found.items():
        for directive in directives:
            _register(kernel, name, *directive.groups())
    return kernel


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _declared_name(node: Node) -> str:
    holder = node.named_children[0] if node.type == "lexical_declaration" else node
    name = holder.child_by_field_name("name")
    if name is None or name.type != "identifier":
        raise KernelError(f"not a declaration: {_text(node)[:60]}")
    return _text(name)


def _register(kernel: Kernel, declaration: str, kind: str, owners: str | None, name: str, rest: str | None) -> None:
    signature = _signature(name, rest) if rest else None
    types = {builtin_type.name: builtin_type for builtin_type in kernel.types.values()}
    for owner in (owners or "").split("|"):
        if owner in types:
            types[owner].members[name] = Member(kind, name, declaration, signature)
            continue
        full_name = f"{owner}.{name}" if owner else name
        export = kernel.exports.get(full_name, Export(full_name, None, None, None))
        changes = {"function": declaration, "signature": signature} if signature else {"value": declaration}
        kernel.exports[full_name] = export._replace(**changes)


def _signature(name: str, rest: str) -> Signature:
    definition = ast.parse(f"def _{rest}: ...").body[0]
    assert isinstance(definition, ast.FunctionDef)
    arguments = definition.args
    positional = [parameter.arg for parameter in (*arguments.posonlyargs, *arguments.args)]
    keyword_only = [parameter.arg for parameter in arguments.kwonlyargs]
    required = positional[: len(positional) - len(arguments.defaults)]
    required += [keyword for keyword, default in zip(keyword_only, arguments.kw_defaults, strict=True) if not default]
    for parameter in arguments.posonlyargs:
        parameter.arg = ""
    return Signature(
        tuple(positional),
        len(arguments.posonlyargs),
        tuple(keyword_only),
        frozenset(required),
        arguments.vararg is not None,
        arguments.kwarg is not None,
        signature_text(name, arguments),
        ast.unparse(definition.returns) if definition.returns else None,
    )


def _tokens(node: Node, runs_now: bool) -> Iterator[tuple[Node, bool]]:
    if node.type in _NEEDS_SEMICOLON and node.children[-1].type != ";":
        raise KernelError(f"a semicolon is missing after: {_text(node)[-60:]}")
    if node.type in ("string", "regex") or not node.children:
        if node.type != "comment":
            yield node, runs_now
        return
    for child in node.children:
        yield from _tokens(child, runs_now and child.type not in _INNER_FUNCTIONS)


def _is_binding(token: Node) -> bool:
    parent = token.parent
    assert parent is not None
    field = _BINDING_FIELDS.get(parent.type)
    return parent.type in _BINDING_PARENTS or (field is not None and parent.child_by_field_name(field) == token)


def _minify(name: str, node: Node, declared: Container[str]) -> Declaration:
    tokens = [(token, _text(token), runs_now) for token, runs_now in _tokens(node, True)]
    names = [(token, text) for token, text, _ in tokens if token.type == "identifier" or token.type in _SHORTHANDS]
    bound = dict.fromkeys(text for token, text in names if _is_binding(token) and text != name)
    spelling = {text: markup.local_name(index) for index, text in enumerate(bound)}
    shadowed = [text for text in bound if text in declared]
    needs: set[str] = set()
    runs_first: dict[str, None] = {}
    pieces: list[str] = []
    previous = ""
    for token, text, runs_now in tokens:
        written = "void 0" if token.type == "undefined" else text
        if token.type == "identifier" or token.type in _SHORTHANDS:
            if text in spelling and (text not in shadowed or _is_local_here(token, text)):
                written = spelling[text]
            elif text in declared:
                written = markup.symbol(text)
                needs.add(text)
                runs_first.update({text: None} if runs_now else {})
            elif text not in _JAVASCRIPT_GLOBALS:
                raise KernelError(f"{name} uses {text}, which is not declared")
            written = f"{text}:{written}" if token.type in _SHORTHANDS else written
        if token.type in ("property_identifier", "string"):
            needs.update(_ATTRIBUTE_KEY.findall(text))
        if _must_separate(previous, written, token):
            pieces.append(" ")
        if written == "}" and previous == ";" and token.parent and token.parent.type == "statement_block":
            pieces.pop()
        pieces.append(previous := written)
    return Declaration("".join(pieces), frozenset(needs), tuple(runs_first), node.type in _FUNCTIONS)


def _is_local_here(token: Node, text: str) -> bool:
    """Whether a name that is both declared in the kernel and bound in this declaration means the binding here."""
    scope = token.parent
    while scope is not None:
        if any(_text(each) == text and _is_binding(each) for each in _own_names(scope)):
            return True
        scope = scope.parent if scope.parent is None or scope.parent.type != "program" else None
    return False


def _own_names(node: Node) -> Iterator[Node]:
    for child in node.children:
        if child.type == "identifier" or child.type in _SHORTHANDS:
            yield child
        elif child.type not in _INNER_FUNCTIONS and not child.type.endswith(("_block", "_statement", "_clause")):
            yield from _own_names(child)


def _must_separate(previous: str, following: str, token: Node) -> bool:
    if not previous or following == "${" or (token.parent is not None and token.parent.type == "template_string"):
        return False
    both_words = all(
        character.isalnum() or character in f"_${markup.SYMBOL}" for character in (previous[-1], following[0])
    )
    return both_words or (previous[-1] == following[0] and following[0] in "+-/")
