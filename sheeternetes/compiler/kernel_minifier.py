"""Rewrites one of the kernel's declarations in few bytes, with the marks that the linker reads."""

import re
from collections.abc import Iterator, Mapping

from tree_sitter import Node

from sheeternetes.compiler import markup
from sheeternetes.compiler.kernel_index import Declaration, KernelError

_JAVASCRIPT_GLOBALS = {
    *("Array", "ArrayBuffer", "BigInt", "Boolean", "DataView", "Date", "Error", "Float64Array", "Function"),
    *("Infinity", "Int8Array", "Int32Array", "JSON", "Map", "Math", "NaN", "Number", "Object", "Proxy"),
    *("Reflect", "RegExp", "Set", "String", "Symbol", "SyntaxError", "Uint8Array", "Uint16Array", "Uint32Array"),
    *("WeakMap", "console", "decodeURIComponent", "encodeURIComponent", "escape", "isFinite", "isNaN"),
    *("parseFloat", "parseInt", "unescape"),
}
_FUNCTIONS = {"function_declaration", "generator_function_declaration", "function_expression", "generator_function"}
_INNER_FUNCTIONS = {*_FUNCTIONS, "arrow_function", "method_definition"}
_SCOPES = {*_INNER_FUNCTIONS, "statement_block", "for_statement", "for_in_statement", "catch_clause", "switch_body"}
_PATTERNS = {"formal_parameters", "rest_pattern", "array_pattern", "object_pattern"}
_BINDING_FIELDS = {
    "arrow_function": "parameter",
    "assignment_pattern": "left",
    "catch_clause": "parameter",
    "for_in_statement": "left",
    "object_assignment_pattern": "left",
    "pair_pattern": "value",
    "variable_declarator": "name",
}
_NEEDS_SEMICOLON = {"expression_statement", "lexical_declaration", "return_statement", "throw_statement"}
_LOOSER_THAN_A_CONDITION = ("ternary_expression", "assignment_expression", "arrow_function", "yield_expression")
_ATTRIBUTE_KEY = re.compile(r"(?<![\w$])m?(\$[A-Za-z_]\w*)")
_WORD = re.compile(f"[\\w${markup.SYMBOL}]")


def text_of(node: Node) -> str:
    return (node.text or b"").decode()


def _part(node: Node, field: str) -> Node:
    child = node.child_by_field_name(field)
    assert child is not None
    return child


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _join(pieces: list[str]) -> str:
    joined = ""
    for piece in filter(None, pieces):
        last = joined[-1:]
        runs_together = (_WORD.match(last) and _WORD.match(piece)) or (last == piece[0] and last in "+-/")
        joined += " " + piece if runs_together else piece
    return joined


def _bound_names(node: Node, is_binding: bool = False) -> Iterator[str]:
    """What a scope's own parameters and declarations bind."""
    field = _BINDING_FIELDS.get(node.type)
    for index, child in enumerate(node.children):
        binds = node.type == "formal_parameters" or (is_binding and node.type in _PATTERNS)
        if field is not None and node.field_name_for_child(index) == field:
            binds = is_binding or not node.type.endswith("_pattern")
        if binds and child.type in ("identifier", "shorthand_property_identifier_pattern"):
            yield text_of(child)
        elif child.type in ("function_declaration", "generator_function_declaration"):
            yield text_of(_part(child, "name"))
        elif child.type not in _SCOPES and child.child_count:
            yield from _bound_names(child, binds)


class Minifier:
    """`declared` gives the node type of each name in the kernel."""

    def __init__(self, name: str, declared: Mapping[str, str]) -> None:
        self._name = name
        self._declared = declared
        self._locals: dict[str, str] = {}
        self._local_count = 0
        self._depth = 0
        self._needs = ""
        self._runs_first: dict[str, None] = {}

    def declaration(self, node: Node) -> Declaration:
        """As `name=value`, to go in a list after `const` or `let`."""
        kind = text_of(node.children[0]) if node.type == "lexical_declaration" else "function"
        if node.type == "class_declaration":
            kind, value = "const", _join(["class", *map(self._write, node.children[2:])])
        elif kind == "function":
            self._depth = -1
            value = self._write(node)
        else:
            value = self._write(_part(_parts(node)[0], "value"))
        text = f"{markup.symbol(self._name)}={value}{self._needs}"
        return Declaration(kind, markup.parse_sections(text), tuple(self._runs_first))

    def _write(self, node: Node) -> str:
        if node.type in _NEEDS_SEMICOLON and node.children[-1].type != ";":
            raise KernelError(f"a semicolon is missing after: {text_of(node)[-60:]}")
        if node.type not in _SCOPES:
            return self._rewrite(node)
        outer = self._locals, self._local_count, self._depth
        self._locals = dict(self._locals)
        for name in _bound_names(node):
            self._locals[name] = markup.local_name(self._local_count)
            self._local_count += 1
        self._depth += node.type in _INNER_FUNCTIONS
        written = self._rewrite(node)
        self._locals, self._local_count, self._depth = outer
        return written

    def _rewrite(self, node: Node) -> str:
        match node.type:
            case "comment":
                return ""
            case "identifier":
                return self._identifier(text_of(node))
            case "shorthand_property_identifier" | "shorthand_property_identifier_pattern":
                return f"{markup.field(text_of(node))}:{self._identifier(text_of(node))}"
            case "property_identifier" | "string":
                self._needs += "".join(map(markup.need, _ATTRIBUTE_KEY.findall(text_of(node))))
                return markup.field(text_of(node))
            case "undefined" | "true" | "false" | "const":
                return {"undefined": "void 0", "true": "!0", "false": "!1", "const": "let"}[node.type]
            case "template_string":
                return "".join(map(self._write, node.children))
            case "function_declaration" | "generator_function_declaration" if self._depth == 0:
                return self._top_level_function(node)
            case "arrow_function" if node.child_by_field_name("parameters"):
                return self._arrow(node)
            case "statement_block":
                return "{" + self._statements(_parts(node)).removesuffix(";") + "}"
            case "if_statement" if guards := self._guards(node):
                return self._section(node, guards)
            case "if_statement" if short := self._short_circuit(node):
                return short
            case "call_expression" if text_of(_part(node, "function")) == "linked":
                return "1"
            case "binary_expression" if text_of(node.children[0]).startswith("typeof "):
                left, operator, right = node.children
                return self._write(left) + operator.type[:2] + self._write(right)
        if node.type == "regex" or not node.child_count:
            return text_of(node)
        pieces = [self._write(child) for child in node.children]
        if node.type in ("array", "object") and pieces[-2] == ",":
            del pieces[-2]
        return _join(pieces)

    def _identifier(self, name: str) -> str:
        if name in self._locals:
            return self._locals[name]
        if name in self._declared:
            self._runs_first.update({name: None} if self._depth <= 0 else {})
            return markup.symbol(name)
        if name not in _JAVASCRIPT_GLOBALS:
            raise KernelError(f"{self._name} uses {name}, which is not declared")
        return name

    def _top_level_function(self, node: Node) -> str:
        if node.type == "function_declaration" and not re.search(r"\bthis\b", text_of(node)):
            return self._arrow(node)
        keyword = "function" if node.type == "function_declaration" else "function*"
        return keyword + self._write(_part(node, "parameters")) + self._write(_part(node, "body"))

    def _arrow(self, node: Node) -> str:
        parameters = re.sub(r"^\((\w+)\)$", r"\1", self._write(_part(node, "parameters")))
        body = _part(node, "body")
        if body.type == "statement_block" and self._is_one_result(_parts(body)):
            result = self._result(_parts(body))
            return f"{parameters}=>({result})" if result[0] == "{" else f"{parameters}=>{result}"
        return f"{parameters}=>{self._write(body)}"

    def _statements(self, nodes: list[Node]) -> str:
        pieces: list[str] = []
        for index, node in enumerate(nodes):
            if self._is_one_result(nodes[index:]):
                return _join([*pieces, "return", self._result(nodes[index:])])
            written = self._write(node)
            if index and node.type == nodes[index - 1].type == "lexical_declaration":
                pieces[-1] = f"{pieces[-1][:-1]},{written.removeprefix('let').lstrip()}"
            else:
                pieces.append(written)
        return _join(pieces)

    def _is_one_result(self, nodes: list[Node]) -> bool:
        """Whether these read `if (a) return b; ... return c;`, which is one conditional expression."""

        def returns(node: Node) -> bool:
            return node.type == "return_statement" and len(_parts(node)) == 1

        def may_return(node: Node) -> bool:
            is_plain_if = node.type == "if_statement" and len(_parts(node)) == 2 and not self._guards(node)
            return is_plain_if and returns(_part(node, "consequence"))

        return bool(nodes) and returns(nodes[-1]) and all(map(may_return, nodes[:-1]))

    def _result(self, nodes: list[Node]) -> str:
        text = ""
        for node in nodes[:-1]:
            condition = _part(node, "condition")
            bare = _parts(condition)[0]
            test = self._write(condition if bare.type.endswith(_LOOSER_THAN_A_CONDITION) else bare)
            text += f"{test}?{self._write(_parts(_part(node, 'consequence'))[0])}:"
        return text + self._write(_parts(nodes[-1])[0])

    def _short_circuit(self, node: Node) -> str | None:
        """`if (a) b();` as `a && b();`."""
        test, body = _parts(_part(node, "condition"))[0], _part(node, "consequence")
        if len(_parts(node)) != 2 or body.type != "expression_statement" or body.children[0].type != "call_expression":
            return None
        if test.type == "unary_expression" and test.children[0].type == "!":
            return f"{self._write(test.children[1])}||{self._write(body)}"
        is_loose = test.type.endswith(_LOOSER_THAN_A_CONDITION) or any(part.type == "||" for part in test.children)
        return None if is_loose else f"{self._write(test)}&&{self._write(body)}"

    def _guards(self, node: Node) -> list[str]:
        """For an `if` that starts with `linked(...)` or `instanceof`, the symbols without which it cannot run."""
        if len(_parts(node)) != 2 or node.parent is None or node.parent.type != "statement_block":
            return []
        first = _parts(_part(node, "condition"))[0]
        while first.type == "binary_expression" and first.children[1].type == "&&":
            first = first.children[0]
        if first.type == "call_expression" and text_of(_part(first, "function")) == "linked":
            return [text_of(argument).strip('"') for argument in _parts(_part(first, "arguments"))]
        tested = text_of(first.children[2]) if first.child_count == 3 and first.children[1].type == "instanceof" else ""
        return [tested] if self._declared.get(tested) == "class_declaration" else []

    def _section(self, node: Node, guards: list[str]) -> str:
        outer, self._needs = self._needs, ""
        written = _join([self._write(child) for child in node.children]).replace("if(1&&", "if(", 1)
        needs, self._needs = self._needs, outer
        return markup.begin_section(guards) + written.removeprefix("if(1)") + needs + markup.END_SECTION
