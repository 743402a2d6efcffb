"""The statements that give each built-in type its constructor and members."""

import builtins
import json
import types
from collections.abc import Container, Iterator

from sheeternetes.compiler.kernel_index import BuiltinType, Kernel, Member
from sheeternetes.compiler.markup import symbol

_INSTALLERS = {
    "const": "setMember",
    "def": "addMethod",
    "classmethod": "addClassMethod",
    "staticmethod": "addStaticMethod",
    "property": "addProperty",
}
_VIEWS = [type(view) for view in (vars(types).keys(), vars(types).values(), vars(types).items())]
_CPYTHON_TYPES = {
    each.__name__: each for each in (*vars(builtins).values(), *vars(types).values(), *_VIEWS) if isinstance(each, type)
}


def installers(declaration: str, kernel: Kernel) -> Iterator[tuple[str, str]]:
    """Each member's name with its statement. The constructor's name is empty."""
    builtin_type = kernel.types[declaration]
    export = kernel.exports.get(builtin_type.name)
    if export and export.value == declaration and export.function and export.signature:
        arguments = symbol(declaration), symbol(export.function), json.dumps(export.signature.text)
        yield "", f"{symbol('addConstructor')}({','.join(arguments)});"
    for member in builtin_type.members.values():
        installer = "addSpecialMethod" if _is_special(member) else _INSTALLERS[member.kind]
        parts = [symbol(declaration), f'"${member.name}"', symbol(member.declaration)]
        if member.signature and installer not in ("addSpecialMethod", "addProperty"):
            parts.append(json.dumps(member.signature.text))
        yield member.name, f"{symbol(installer)}({','.join(parts)});"


def _is_special(member: Member) -> bool:
    return member.kind == "def" and member.name.startswith("__") and member.name != "__init__"


def is_method(builtin_type: BuiltinType, name: str) -> bool:
    """Methods are installed first, since installing a descriptor looks at the methods of its type."""
    return not name or builtin_type.members[name].kind == "def"


def absentees(declaration: str, kernel: Kernel, asked_for: Container[str] | None) -> str:
    """The statement that lists what CPython's type has and ours lacks, of the names asked for (None means all)."""
    builtin_type = kernel.types[declaration]
    offered = vars(_CPYTHON_TYPES[builtin_type.name]) if builtin_type.name in _CPYTHON_TYPES else ()
    names = [name for name in offered if name not in builtin_type.members and (asked_for is None or name in asked_for)]
    names = sorted(set(names) - {"__new__", "__init__"})
    return f'{symbol(declaration)}.absent="{" ".join(names)}".split(" ");' if names else ""
