"""Reads the kernel's JavaScript, by the rules in kernel/README.md, into minified declarations."""

import ast
import re
from pathlib import Path

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser

from sheeternetes.compiler.kernel_index import BuiltinType, Export, Kernel, KernelError, Member, Signature
from sheeternetes.compiler.kernel_minifier import Minifier, text_of
from sheeternetes.compiler.signatures import signature_text

_DIRECTIVE = re.compile(r"// (class|const|def|classmethod|staticmethod|property) (?:([\w|]+)\.)?(\w+)(\(.*\).*)?$")
_TYPE = re.compile(r'= builtinType\("(\w+)", \w+(?:, (\w+))?\)')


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
                directives += filter(None, [_DIRECTIVE.match(text_of(node))])
                continue
            name = _declared_name(node)
            if name in found:
                raise KernelError(f"{file.name} declares {name} again")
            found[name], directives = (node, directives), []
    declared = {name: node.type for name, (node, _) in found.items()}
    declarations = {name: Minifier(name, declared).declaration(node) for name, (node, _) in found.items()}
    kernel = Kernel(declarations, {}, {})
    for name, (node, directives) in found.items():
        named = [directive[3] for directive in directives if directive[1] == "class"]
        made = _TYPE.search(text_of(node)) if node.type == "lexical_declaration" else None
        if named or made:
            kernel.types[name] = BuiltinType(made[1] if made else named[0], made[2] if made else None, {})
        if made and made[2]:
            # A native class is of no use without the type that gives it its prototype.
            declarations[made[2]].text.needs.add(name)
    for name, (_, directives) in found.items():
        for directive in directives:
            _register(kernel, name, *directive.groups())
    return kernel


def _declared_name(node: Node) -> str:
    holder = node.named_children[0] if node.type == "lexical_declaration" else node
    name = holder.child_by_field_name("name")
    if name is None or name.type != "identifier":
        raise KernelError(f"not a declaration: {text_of(node)[:60]}")
    return text_of(name)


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
