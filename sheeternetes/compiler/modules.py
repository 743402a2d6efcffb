"""Takes each module of a program through the phases, on demand: parse, check, lower, generate."""

import ast
import functools
from pathlib import Path
from typing import NamedTuple

from sheeternetes.compiler import cache, markup
from sheeternetes.compiler.analysis import Scopes
from sheeternetes.compiler.check import check
from sheeternetes.compiler.diagnostics import Refusal, Refused
from sheeternetes.compiler.kernel_index import KERNEL_FOLDER, Kernel
from sheeternetes.compiler.parse import Parsed, parse
from sheeternetes.compiler.resolve import Resolver
from sheeternetes.compiler.scope import Imported
from sheeternetes.compiler.sources import Finder, Source


@functools.cache
def kernel() -> Kernel:
    cached: Kernel | None = cache.load("kernel", b"")
    if cached is None:
        from sheeternetes.compiler.kernel_reader import read_kernel

        cached = read_kernel(sorted(KERNEL_FOLDER.rglob("*.js")))
        cache.store("kernel", b"", cached)
    return cached


class Interface(NamedTuple):
    globals: frozenset[str]
    public: list[str]


class Compiled(NamedTuple):
    body: markup.Section
    # What it learnt about other library modules: their globals, or None where there is no such module.
    assumed: dict[str, frozenset[str] | None]


class Modules:
    """The modules of one program."""

    def __init__(self, finder: Finder) -> None:
        self._finder = finder
        self._data: dict[Source, bytes] = {}
        self._analysed: dict[Source, tuple[Parsed, Scopes]] = {}
        self._interfaces: dict[Source, Interface] = {}
        self._by_key: dict[str, Source] = {}
        self._asked: set[str] = set()
        self._refusals: list[Refusal] = []

    @property
    def user_files(self) -> list[Path]:
        return sorted(source.path for source in self._data if source.path and not source.is_library)

    def find(self, name: str, *, for_library: bool) -> Source | None:
        self._asked.add(name)
        source = self._finder.find(name, for_library=for_library)
        if source is not None:
            self._by_key[source.key] = source
        return source

    def with_key(self, key: str) -> Source:
        source = self._by_key.get(key) or self.find(key.replace("$", "."), for_library=True)
        assert source is not None, key
        return source

    def globals_of(self, module: Source) -> frozenset[str]:
        return self._interface(module).globals

    def public_names(self, module: Source) -> list[str]:
        return self._interface(module).public

    def check_all(self, entry: Source) -> None:
        """Checks the user's modules that `entry` leads to, and reports all their refusals together."""
        self._by_key[entry.key] = entry
        checked: set[Source] = set()
        while pending := [each for each in self._by_key.values() if not each.is_library and each not in checked]:
            checked.update(pending)
            for source in pending:
                try:
                    self._refusals += check(*self._analyse(source), Resolver(source, self, kernel()))
                except Refused as refused:
                    self._refusals += refused.refusals
        if self._refusals:
            raise Refused(self._refusals)

    def body(self, source: Source) -> markup.Section:
        if not source.is_library:
            return self._compile(source)
        compiled: Compiled | None = cache.load(f"{source.key}.body", self._read(source))
        if compiled is None or compiled.assumed != self._facts(set(compiled.assumed)):
            self._asked = set()
            if refusals := check(*self._analyse(source), Resolver(source, self, kernel())):
                raise Refused(refusals)
            compiled = Compiled(self._compile(source), self._facts(set(self._asked)))
            cache.store(f"{source.key}.body", self._read(source), compiled)
        return compiled.body

    def _facts(self, names: set[str]) -> dict[str, frozenset[str] | None]:
        found = {name: self.find(name, for_library=True) for name in names}
        return {name: self.globals_of(source) if source else None for name, source in found.items()}

    def _compile(self, source: Source) -> markup.Section:
        from sheeternetes.compiler.generate import generate
        from sheeternetes.compiler.lower import lower

        return markup.parse_sections(generate(lower(*self._analyse(source), Resolver(source, self, kernel()))))

    def _read(self, source: Source) -> bytes:
        if source not in self._data:
            self._data[source] = source.path.read_bytes() if source.path else b""
        return self._data[source]

    def _analyse(self, source: Source) -> tuple[Parsed, Scopes]:
        if source not in self._analysed:
            parsed = parse(source, self._read(source))
            self._analysed[source] = parsed, Scopes(parsed)
            self._expand_stars(*self._analysed[source])
        return self._analysed[source]

    def _expand_stars(self, parsed: Parsed, scopes: Scopes) -> None:
        resolver = Resolver(parsed.source, self, kernel())
        for node in [use.node for use in scopes.uses if isinstance(use.node, ast.ImportFrom)]:
            if node.names[0].name == "*" and (origin := resolver.origin(node)):
                node.names = [ast.copy_location(ast.alias(name), node) for name in self.public_names(origin)]
                for alias in node.names:
                    scopes.module.bindings.setdefault(alias.name, []).append(Imported(node, alias))

    def _interface(self, source: Source) -> Interface:
        if source not in self._interfaces:
            self._interfaces[source] = self._load_interface(source)
        return self._interfaces[source]

    def _load_interface(self, source: Source) -> Interface:
        if source.is_native:
            members = {name: name.rpartition(".")[2] for name in kernel().exports}
            names = [member for name, member in members.items() if source.export_name(member) == name]
            return Interface(frozenset(names), names)
        if not source.is_library:
            return _interface_of(*self._analyse(source))
        interface: Interface | None = cache.load(f"{source.key}.names", self._read(source))
        if interface is None:
            interface = _interface_of(*self._analyse(source))
            cache.store(f"{source.key}.names", self._read(source), interface)
        return interface


def _interface_of(parsed: Parsed, scopes: Scopes) -> Interface:
    bindings = scopes.module.bindings
    for node in parsed.tree.body:
        match node:
            case ast.Assign([ast.Name("__all__")], ast.List(listed) | ast.Tuple(listed)):
                return Interface(
                    frozenset(bindings), [str(each.value) for each in listed if isinstance(each, ast.Constant)]
                )
    public = [name for name in bindings if not name.startswith("_")]
    if parsed.source.is_library:
        public = [name for name in public if not any(map(_is_own_import, bindings[name]))]
    return Interface(frozenset(bindings), public)


def _is_own_import(binding: ast.AST | Imported) -> bool:
    """As type checkers read it: an import is for the module's own use, unless it is `import x as x`."""
    return isinstance(binding, Imported) and binding.alias.asname != binding.alias.name
