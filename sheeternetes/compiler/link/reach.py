"""Tree shaking: everything that the program's entry leads to."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

from sheeternetes.compiler import markup
from sheeternetes.compiler.kernel_index import Kernel
from sheeternetes.compiler.link import builtin_types, values
from sheeternetes.compiler.markup import Section, symbol
from sheeternetes.compiler.modules import Modules

_GIVE_TYPES = ("typeOfValue", "classBases", "classMro", "classMroList")


class Reach:
    def __init__(self, modules: Modules, kernel: Kernel) -> None:
        self._modules = modules
        self._kernel = kernel
        self.symbols: set[str] = set()
        # The attributes that Python code names, as against the kernel.
        self.named_in_python: set[str] = set()
        self.bodies: dict[str, Section] = {}
        # The definitions of the symbols that the linker makes itself, which run in the order of their names.
        self.values: dict[str, str] = {}
        # The linked members of each built-in type.
        self.installers: defaultdict[str, list[builtin_types.Installer]] = defaultdict(list)
        self._pending: list[str] = []
        self._waiting: defaultdict[str, list[Callable[[], None]]] = defaultdict(list)

    def follow(self, entry: Section) -> None:
        self._keep(entry)
        while self._pending:
            name = self._pending.pop()
            self._visit(name)
            released = [key for key in self._waiting if key[0] == "$"] if name == markup.EVERY_ATTRIBUTE else [name]
            for key in released:
                for action in self._waiting.pop(key, ()):
                    action()

    def has(self, name: str) -> bool:
        return name in self.symbols or (name[0] == "$" and markup.EVERY_ATTRIBUTE in self.symbols)

    def _add(self, names: Iterable[str]) -> None:
        for name in sorted(names):  # a set's order would reach the output, and differs from run to run
            if name not in self.symbols:
                self.symbols.add(name)
                self._pending.append(name)

    def _when(self, guards: Iterable[str], action: Callable[[], None]) -> None:
        if any(map(self.has, guards)):
            action()
        else:
            for guard in guards:
                self._waiting[guard].append(action)

    def _keep(self, section: Section, is_python: bool = True) -> None:
        self._add(section.needs)
        if is_python:
            self.named_in_python.update(name[1:] for name in section.needs if name[0] == "$")
        for part in section.parts:
            if isinstance(part, Section):
                self._when(part.guards, partial(self._keep, part, is_python))

    def _visit(self, name: str) -> None:
        kind, _, rest = name.partition("$")
        if name in self._kernel.declarations:
            self._keep(self._kernel.declarations[name].text, is_python=False)
            if name in self._kernel.types:
                self._visit_type(name)
        elif kind == "I":
            self.bodies[rest] = self._modules.body(self._modules.with_key(rest))
            self._add(["moduleLoader"])
            self._keep(self.bodies[rest])
            self._attach_to_package(rest)
        elif kind in ("G", "S", "M"):
            attribute = rest.partition("$")[0]
            self.named_in_python.add(attribute)
            self._add([f"${attribute}", f"D${attribute}" if kind == "S" else name, values.ACCESSOR_MAKERS[kind]])
        elif kind in ("B", "O", "P"):
            self._define(name, values.definition(name, self._modules, self._kernel))
        elif kind not in ("", "D", "Q", "T", "U", "V") and not name.startswith("."):
            raise LookupError(f"the kernel has no {name}")

    def _attach_to_package(self, key: str) -> None:
        """A package that is used as a value has its linked submodules as attributes."""
        package, _, child = key.rpartition("$")

        def attach(kind: str) -> None:
            if child not in self._modules.globals_of(self._modules.with_key(package)):
                self._define(f"~{kind}${key}", f"{symbol(f'{kind}${package}')}.${child}={symbol(f'{kind}${key}')};")

        if package:
            self._attach_to_package(package)
            for kind in "O" if child.startswith("_") else "OP":
                self._when([f"{kind}${package}"], partial(attach, kind))

    def _define(self, name: str, text: str) -> None:
        self.values[name] = text
        self._add(markup.parse_sections(text).needs)

    def _visit_type(self, declaration: str) -> None:
        def link(installer: builtin_types.Installer) -> None:
            self.installers[declaration].append(installer)
            self._add(installer.needs)

        # A type is called or subscripted only by a program that gets hold of it.
        holders = [f"T${declaration}", *_GIVE_TYPES]
        for installer in builtin_types.installers(declaration, self._kernel):
            action = partial(link, installer)
            if installer.name in ("", "__class_getitem__"):
                action = partial(self._when, holders, action)
            self._when([f"${installer.name}" if installer.name else declaration], action)
