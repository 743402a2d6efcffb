"""The three kinds of program: a script, a CommonJS module, and a script with global functions."""

import contextlib
import gc
import sys
from collections.abc import Iterator
from pathlib import Path

from sheeternetes.compiler import subset
from sheeternetes.compiler.link.script import Program, Shell, link
from sheeternetes.compiler.markup import END_SECTION, begin_section, symbol
from sheeternetes.compiler.modules import Modules
from sheeternetes.compiler.sources import Finder, Source


@contextlib.contextmanager
def _compiling() -> Iterator[None]:
    """The phases recurse as deep as the code nests, and make many nodes but no garbage worth collecting."""
    limit, collects = sys.getrecursionlimit(), gc.isenabled()
    sys.setrecursionlimit(limit + 20 * subset.MAX_NESTING)
    gc.disable()
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
        if collects:
            # This moves the nodes to the oldest generation, which spares them a collection straight away.
            gc.freeze()
            gc.unfreeze()
            gc.enable()


@_compiling()
def compile_script(path: Path, *, exact_output: bool = False) -> Program:
    """One file as `__main__`. With `exact_output`, `console.log` gets each write after its stream's number."""
    folder = path.resolve().parent
    finder = Finder([folder], folder, shadows_stdlib=True)
    modules, main = Modules(finder), finder.entry("__main__", folder / path.resolve().name)
    modules.check_all(main)
    run = f"{symbol('runMain')}({symbol(f'I${main.key}')},{str(exact_output).lower()})"
    return link(modules, Shell("", run, ";", "$0"), shorten=False)


@_compiling()
def compile_commonjs(source: Path, root: Path, library: str, exports: list[str]) -> Program:
    """A module that imports the user's `source`, and exports functions of the `library` module.

    If the library has a function `on_long_loop`, the user's `while` loops call it every few thousand passes.
    """
    root, source = root.resolve(), source.resolve()
    finder = Finder([source.parent, root], root, shadows_stdlib=False)
    modules = Modules(finder)
    entry = finder.entry(_module_name(source, root), source)
    modules.check_all(entry)
    functions = _exports(modules, library, exports, entry)
    return link(modules, Shell("module.exports=", f"return{functions}", ";", "$0"), shorten=True)


@_compiling()
def compile_globals(library: str, exports: list[str]) -> Program:
    """A script whose only global functions are these, from the `library` module."""
    modules = Modules(Finder([], Path(), shadows_stdlib=False))
    functions = _exports(modules, library, exports)
    # A name that ends in an underscore is private to Apps Script.
    public = "".join(f"\nfunction {name}(event){{return python_.{name}(event)}}" for name in exports)
    return link(modules, Shell("var python_=", f"return{functions}", f";{public}", "$1"), shorten=True)


def _module_name(source: Path, root: Path) -> str:
    """Dotted from the root where it can be, so that relative imports work."""
    parts = (source.relative_to(root) if source.is_relative_to(root) else Path(source.name)).with_suffix("").parts
    return ".".join(parts) if all(part.isidentifier() for part in parts[:-1]) else parts[-1]


def _exports(modules: Modules, library: str, exports: list[str], *also_load: Source) -> str:
    module = modules.find(library, for_library=True)
    if module is None or not modules.globals_of(module) >= set(exports):
        raise LookupError(f"the library has no {library} with {', '.join(exports)}")
    load = "".join(f"{symbol(f'I${each.key}')}();" for each in (module, *also_load))
    if "on_long_loop" in modules.globals_of(module):
        hook = f"{symbol('onLongLoop')}={symbol(f'V${module.key}$on_long_loop')};"
        load += begin_section(["onLongLoop"]) + hook + END_SECTION
    entries = [
        f"{name}:{symbol('exported')}(()=>{{{load}return null}},()=>{symbol(f'V${module.key}${name}')})"
        for name in exports
    ]
    return f"{{{','.join(entries)}}}"
