"""The statements that give each built-in type its constructor and members."""

import builtins
import itertools
import json
import types
from collections.abc import Container, Iterator
from operator import itemgetter
from typing import NamedTuple

from sheeternetes.compiler.kernel_index import Kernel, Member
from sheeternetes.compiler.markup import field, symbol

_INSTALLERS = {
    "const": "addConstants",
    "def": "addMethods",
    "classmethod": "addClassMethods",
    "staticmethod": "addStaticMethods",
    "property": "addProperties",
}
_VIEWS = [type(view) for view in (vars(types).keys(), vars(types).values(), vars(types).items())]
_CPYTHON_TYPES = {
    each.__name__: each for each in (*vars(builtins).values(), *vars(types).values(), *_VIEWS) if isinstance(each, type)
}


class Installer(NamedTuple):
    """The kernel function that installs a member, and the member's arguments to it. A constructor has no name."""

    name: str
    function: str
    arguments: str
    needs: tuple[str, ...]

    @property
    def is_method(self) -> bool:
        """Methods are installed first, since installing a descriptor looks at the methods of its type."""
        return self.function in ("addConstructor", "addMethods", "addSpecialMethods")


def installers(declaration: str, kernel: Kernel) -> Iterator[Installer]:
    builtin_type = kernel.types[declaration]
    export = kernel.exports.get(builtin_type.name)
    if export and export.value == declaration and export.function and export.signature:
        arguments = f"{symbol(export.function)},{json.dumps(export.signature.text)}"
        yield Installer("", "addConstructor", arguments, ("addConstructor", export.function))
    for member in builtin_type.members.values():
        function, label = _INSTALLERS[member.kind], member.name
        if _is_special(member):
            function, label = "addSpecialMethods", member.name[2:-2]
        elif member.signature and member.kind != "property":
            label = member.signature.text
        needs = [function, member.declaration]
        if member.kind == "classmethod" and member.name != "__class_getitem__":
            needs.append(f"T${declaration}")
        yield Installer(member.name, function, f'"{label}",{symbol(member.declaration)}', tuple(needs))


def _is_special(member: Member) -> bool:
    return member.kind == "def" and member.name.startswith("__") and member.name != "__init__"


def statements(declaration: str, linked: list[Installer]) -> Iterator[str]:
    """One call for each kind of member."""
    for function, group in itertools.groupby(sorted(linked, key=itemgetter(1, 0)), itemgetter(1)):
        yield f"{symbol(function)}({symbol(declaration)},{','.join(each.arguments for each in group)});"


def absentees(declaration: str, kernel: Kernel, asked_for: Container[str] | None) -> str:
    """The statement that lists what CPython's type has and ours lacks, of the names asked for (None means all)."""
    builtin_type = kernel.types[declaration]
    offered = vars(_CPYTHON_TYPES[builtin_type.name]) if builtin_type.name in _CPYTHON_TYPES else ()
    names = [name for name in offered if name not in builtin_type.members and (asked_for is None or name in asked_for)]
    names = sorted(set(names) - {"__new__", "__init__"})
    return f'{symbol(declaration)}.{field("own")}.absent=" {" ".join(names)} ";' if names else ""


def listing(declaration: str, kernel: Kernel) -> str:
    """The statement that gives `dir` the names in CPython's type, or none if it has no type of that name."""
    name = kernel.types[declaration].name
    names = " ".join(vars(_CPYTHON_TYPES[name])) if name in _CPYTHON_TYPES else ""
    return f'{symbol(declaration)}.{field("own")}.listed="{names}";'
