"""The symbols that the linker defines itself: attribute accessors, modules as values and kernel functions as values."""

import json
import sys
from collections.abc import Container

from sheeternetes.compiler import cpython, markup
from sheeternetes.compiler.kernel_index import Kernel
from sheeternetes.compiler.markup import symbol
from sheeternetes.compiler.modules import Modules
from sheeternetes.compiler.sources import Source

ACCESSOR_MAKERS = {"G": "attributeGetter", "S": "attributeSetter", "M": "methodFinder"}


def accessor(name: str, kernel: Kernel, linked: Container[str]) -> str:
    kind, attribute, *count = name.split("$")
    general = f'{symbol(ACCESSOR_MAKERS[kind])}("${attribute}")'
    shortcuts = kernel.method_cases(attribute, int(count[0]), "o", linked) if kind == "M" and count[0] else ""
    return f"{symbol(name)}=(g=>o=>{shortcuts}g(o))({general})" if shortcuts else f"{symbol(name)}={general}"


def definition(name: str, modules: Modules, kernel: Kernel) -> str:
    kind, _, rest = name.partition("$")
    if kind == "B":
        export = kernel.exports[rest.replace("$", ".")]
        assert export.function and export.signature
        # Called through a variable, these may be given any name.
        needs = markup.need(markup.EVERY_ATTRIBUTE) if export.name in ("getattr", "hasattr") else ""
        value = f"{symbol('builtin')}({symbol(export.function)},{json.dumps(export.signature.text)}){needs}"
    else:
        module = modules.with_key(rest)
        names = modules.public_names(module) if kind == "P" else sorted(modules.globals_of(module))
        entries = [_module_entry(module, each, kernel) for each in names]
        value = f"{symbol('moduleObject')}({json.dumps(module.name)},[{','.join(entries)}])"
        if kind == "P" and module.name.partition(".")[0] in sys.stdlib_module_names:
            absent = [each for each in cpython.module_names(module.name) if each not in names and each[0] != "_"]
            value = f"{symbol('withAbsentNames')}({value},{json.dumps(' '.join(absent))})"
    return f"const {symbol(name)}={value};"


def _module_entry(module: Source, name: str, kernel: Kernel) -> str:
    if not module.is_native:
        variable = symbol(f"V${module.key}${name}")
        return f"{json.dumps(name)},()=>{variable},v=>{variable}=v"
    export = kernel.exports[module.export_name(name)]
    return f'"{name}",()=>{symbol(export.symbol)}{markup.need(f"T${export.symbol}")},void 0'
