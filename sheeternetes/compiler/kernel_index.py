"""The kernel as the compiler sees it: its declarations, and the Python names that they carry."""

from collections.abc import Container
from pathlib import Path
from typing import NamedTuple

from sheeternetes.compiler.markup import Section, symbol

KERNEL_FOLDER = Path(__file__).with_name("kernel")


class KernelError(Exception):
    """The kernel breaks one of its own rules."""


class Declaration(NamedTuple):
    # "function", "const" or "let".
    kind: str
    text: Section
    # What must be initialised before it runs, leaving out what only its inner functions use.
    runs_first: tuple[str, ...]


class Signature(NamedTuple):
    positional: tuple[str, ...]
    positional_only: int
    keyword_only: tuple[str, ...]
    required: frozenset[str]
    takes_rest: bool
    takes_keywords: bool
    # In the form that the kernel's `parseSignature` reads.
    text: str
    returns: str | None

    def accepts(self, count: int) -> bool:
        """Whether `count` positional arguments can go to the implementation as they are."""
        is_fixed = not self.takes_rest and not self.takes_keywords
        return is_fixed and count <= len(self.positional) and self.required <= set(self.positional[:count])


class Export(NamedTuple):
    """A built-in, or a member of a native module. A type has both a value and, as its constructor, a function."""

    name: str
    value: str | None
    function: str | None
    signature: Signature | None

    @property
    def symbol(self) -> str:
        """The symbol of its Python value."""
        return self.value or "B$" + self.name.replace(".", "$")


class Member(NamedTuple):
    """An attribute of a built-in type. `kind` is the word that its comment starts with."""

    kind: str
    name: str
    declaration: str
    signature: Signature | None


class BuiltinType(NamedTuple):
    name: str
    # The JavaScript class of its exact instances, if it has one.
    native: str | None
    members: dict[str, Member]


class Kernel(NamedTuple):
    declarations: dict[str, Declaration]
    exports: dict[str, Export]
    # By the name of the declaration.
    types: dict[str, BuiltinType]

    def method_cases(self, name: str, count: int, receiver: str, among: Container[str]) -> str:
        """`test ? function :` for each of these types whose method takes `count` arguments as they are."""
        cases = ""
        for declaration, builtin_type in self.types.items():
            member = builtin_type.members.get(name)
            if declaration in among and member and member.kind == "def" and member.signature:
                primitive = {"list": f"Array.isArray({receiver})", "str": f'typeof {receiver}=="string"'}
                native = builtin_type.native and f"{receiver} instanceof {symbol(builtin_type.native)}"
                test = primitive.get(builtin_type.name, native)
                if test and member.signature.accepts(count + 1):
                    cases += f"{test}?{symbol(member.declaration)}:"
        return cases
