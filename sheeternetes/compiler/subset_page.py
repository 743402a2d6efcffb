"""Rewrites the lists at the end of the docs' page on the subset, from the tables that the checker reads."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from sheeternetes.compiler import subset
from sheeternetes.compiler.modules import Modules, kernel
from sheeternetes.compiler.sources import STDLIB, Finder, library_modules

MARKER = "<!-- `make docs` writes the rest of this page from the checker's tables. -->"


def updated(page: str) -> str:
    sections = {
        "Refused": _refused(),
        "Built-ins": _names(filter(str.isidentifier, [*kernel().exports, *subset.LIBRARY_BUILTINS])),
        "The standard library": "\n".join(["| Module | Offers |", "|---|---|", *_modules()]),
    }
    lists = "".join(f"\n## {title}\n\n{text}\n" for title, text in sections.items())
    return f"{page.partition(MARKER)[0]}{MARKER}\n{lists}"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in sorted(names, key=lambda name: (name.lower(), name)))


def _refused() -> str:
    refusals = [
        *subset.SYNTAX.values(),
        ("metaclasses", subset.METACLASSES),
        ("`is` with a number or a string literal", subset.IDENTITY_OF_LITERALS),
        ("a surrogate pair in a literal", subset.SURROGATE_PAIRS),
        *((f"assigning `{name}`", fix) for name, fix in subset.FIXED_ATTRIBUTES.items()),
        *((f"`{name}`", fix) for name, fix in (subset.BUILTINS | subset.SPECIAL_METHODS).items()),
        *((f"`{name}` with {count} arguments", fix) for (name, count), fix in subset.CALL_FORMS.items()),
        *((f"`import {name}`", fix) for name, fix in subset.MODULES.items()),
    ]
    by_fix = defaultdict(list)
    for construct, fix in refusals:
        by_fix[fix].append(construct)
    rows = [f"| {', '.join(constructs)} | {fix} |" for fix, constructs in by_fix.items()]
    limits = f"A file may have {subset.MAX_SOURCE_BYTES:,} bytes, and nest {subset.MAX_NESTING} levels deep."
    return "\n".join(["| Refused | Instead |", "|---|---|", *rows, "", limits])


def _modules() -> Iterable[str]:
    modules = Modules(Finder([], STDLIB, shadows_stdlib=False))
    for top in library_modules():
        children = [f"{top}.{path.stem}" for path in sorted((STDLIB / top).glob("[a-z]*"))]
        for name in [top, *children]:
            source = modules.find(name, for_library=False)
            if source and (public := modules.public_names(source)):
                yield f"| `{name}` | {_names(public)} |"


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.write_text(updated(path.read_text(encoding="utf-8")), encoding="utf-8")
