"""What Apps Script's parser accepts: valid JavaScript, and nothing newer than ES2019."""

import re
from functools import cache, lru_cache

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from .engines.quickjs import syntax_error
from .errors import SyntaxRefused

# A capture's name, with spaces for its dots, is how the error names the feature.
_NEWER_THAN_ES2019 = r"""
(optional_chain) @optional.chaining
"??" @nullish.coalescing
["??=" "||=" "&&="] @logical.assignment
(private_property_identifier) @a.private.name
(field_definition) @a.class.field
(class_static_block) @a.static.block
(import) @a.dynamic.import
(using_declaration) @a.using.declaration
(hash_bang_line) @a.hashbang
((number) @a.BigInt.literal (#match? @a.BigInt.literal "n$"))
((number) @a.numeric.separator (#match? @a.numeric.separator "_"))
((regex_flags) @this.regular.expression.flag (#match? @this.regular.expression.flag "[dv]"))
((regex_pattern) @an.inline.modifier (#match? @an.inline.modifier "(^|[^\\\\])\\(\\?[ims-]+:"))
"""
_FUNCTIONS = """
(program [(function_declaration name: (identifier) @name) (generator_function_declaration name: (identifier) @name)])
(program (_ (variable_declarator name: (identifier) @name value: [(function_expression) (arrow_function)])))
"""


@lru_cache(maxsize=32)
def check_syntax(source: str, file: str = "Code") -> None:
    """Raise `SyntaxRefused`, which has the `line`, unless `source` is a valid ES2019 script."""
    if complaint := syntax_error(file, source):
        place = re.search(r":(\d+)(?::\d+)?\s*$", complaint)
        line = min(int(place[1]), source.count("\n") + 1) if place else 1
        raise SyntaxRefused(complaint.partition("\n")[0], line, file)
    found = [(node.start_point.row + 1, name) for name, nodes in _find(_NEWER_THAN_ES2019, source) for node in nodes]
    if found:
        line, feature = min(found)
        raise SyntaxRefused(f"ParseError: {feature.replace('.', ' ')} is newer than ES2019", line, file)


@lru_cache(maxsize=32)
def public_functions(source: str) -> tuple[str, ...]:
    """The top-level functions that the editor lists, and that `google.script.run` can reach."""
    nodes = sorted((node for _, nodes in _find(_FUNCTIONS, source) for node in nodes), key=lambda n: n.start_byte)
    return tuple(name for node in nodes if not (name := (node.text or b"").decode()).endswith("_"))


def _find(query: str, source: str) -> list[tuple[str, list[Node]]]:
    tree = Parser(_language()).parse(source.encode("utf-8", "replace"))
    return list(QueryCursor(_query(query)).captures(tree.root_node).items())


@cache
def _language() -> Language:
    return Language(tree_sitter_javascript.language())


@cache
def _query(text: str) -> Query:
    return Query(_language(), text)
