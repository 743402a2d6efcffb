"""Writes what was reached as one script, with its line table."""

import itertools
import json
import re
import string
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sheeternetes.compiler import markup
from sheeternetes.compiler.kernel_index import Kernel
from sheeternetes.compiler.link import builtin_types, values
from sheeternetes.compiler.link.reach import Reach
from sheeternetes.compiler.markup import Section, symbol
from sheeternetes.compiler.modules import Modules, kernel

# A surrogate in a string literal, or a name that would need one.
_WIDE_TEXT = re.compile(r"\\ud[89a-f]|[^\0-\uffff]")


class Place(NamedTuple):
    file: str
    line: int
    function: str


class Program(NamedTuple):
    """`lines` gives the Python behind each line of `code`; `sources` lists the user's files that were read."""

    code: str
    lines: list[Place | None]
    sources: list[Path]


class Shell(NamedTuple):
    """What surrounds a program: `before(function () { ...; last })()after`."""

    before: str
    last: str
    after: str
    # Tells this program's frames from those of a program that it calls.
    tag: str


def link(modules: Modules, shell: Shell, *, shorten: bool) -> Program:
    reach = Reach(modules, kernel())
    last = markup.parse_sections(shell.last + markup.need("setLineTable") + markup.need("PyType"))
    reach.follow(last)
    bodies = {key: _linked_text(body, reach) for key, body in sorted(reach.bodies.items())}
    support = list(_support(reach, kernel()))
    if "mayHaveSurrogates" in reach.symbols and any(map(_WIDE_TEXT.search, bodies.values())):
        support.append(f"{symbol('mayHaveSurrogates')}=true;")
    head = f'{shell.before}(function(){{"use strict";{("" if shorten else chr(10)).join(support)}\n'
    # The anchor is how a traceback finds the line on which the table starts, whatever surrounds the script.
    pieces, lines = [head, "const _a=new Error;"], list[Place | None]([None])
    for key, body in bodies.items():
        text = f"const {symbol(f'I${key}')}={symbol('moduleLoader')}({body});"
        pieces += _break_at_places(text, modules.with_key(key).display, lines)
    files, rows = _line_table(lines)
    table = f'{symbol("setLineTable")}(_a,"{shell.tag}",{json.dumps(files)},{json.dumps(rows)});'
    pieces.append(f"\n{table}{_linked_text(last, reach)}}})(){shell.after}\n")
    code = _ascii(_name_symbols("".join(pieces), shell.tag, shorten))
    lines[:0] = [None] * head.count("\n")
    return Program(code, lines + [None] * (code.count("\n") - len(lines)), modules.user_files)


def _linked_text(section: Section, reach: Reach) -> str:
    kept = (part for part in section.parts if isinstance(part, str) or any(map(reach.has, part.guards)))
    return "".join(part if isinstance(part, str) else _linked_text(part, reach) for part in kept)


def _break_at_places(text: str, file: str, lines: list[Place | None]) -> Iterator[str]:
    for index, piece in enumerate(text.split(markup.PLACE)):
        if index % 2 == 0:
            yield piece
            continue
        function, _, line = piece.rpartition(":")
        place = Place(file, int(line), function) if line != "0" else None
        if place != lines[-1]:
            lines.append(place)
            yield "\n"


def _line_table(lines: list[Place | None]) -> tuple[list[str], str]:
    """In the form that the kernel's `locate` reads."""
    files: dict[str, int] = {}
    rows = []
    last = Place("", 0, "")
    for place in lines:
        if place is None:
            rows.append("")
            continue
        parts = [files.setdefault(place.file, len(files)), place.function, place.line]
        unchanged = 0 if place.file != last.file else 1 if place.function != last.function else 2
        rows.append(":".join(map(str, parts[unchanged:])))
        last = place
    return list(files), ",".join(rows)


def _support(reach: Reach, kernel: Kernel) -> Iterator[str]:
    linked = sorted(reach.symbols)
    if variables := [symbol(name) for name in linked if name.startswith("V$")]:
        yield f"var {','.join(variables)};"
    declarations = _in_running_order([name for name in kernel.declarations if name in reach.symbols], kernel)
    for keyword, run in itertools.groupby(declarations, lambda name: kernel.declarations[name].kind == "let"):
        texts = [_linked_text(kernel.declarations[name].text, reach) for name in run]
        yield from _declaring("let" if keyword else "const", texts)
    types = [name for name in declarations if name in kernel.types]
    for methods in (True, False):
        for name in types:
            yield from builtin_types.statements(
                name, [each for each in reach.installers[name] if each.is_method == methods]
            )
    asked_for = None if reach.has(markup.EVERY_ATTRIBUTE) else reach.named_in_python
    yield from filter(None, (builtin_types.absentees(name, kernel, asked_for) for name in types))
    yield from (builtin_types.listing(name, kernel) for name in types if "dir" in reach.symbols)
    accessors = [name for name in linked if name.startswith(("G$", "S$", "M$"))]
    yield from _declaring("const", [values.accessor(name, kernel, reach.symbols) for name in accessors])
    yield from (markup.without_needs(reach.values[name]) for name in sorted(reach.values))


def _declaring(keyword: str, texts: list[str]) -> Iterator[str]:
    for index, text in enumerate(texts):
        yield f"{keyword + ' ' if index == 0 else ''}{text}{';' if index == len(texts) - 1 else ','}"


def _in_running_order(names: list[str], kernel: Kernel) -> list[str]:
    """The functions, and then each constant after those that its initialiser reads."""
    linked = set(names)
    seen: set[str] = set()
    constants: list[str] = []

    def visit(name: str) -> None:
        if name not in seen and name in linked:
            seen.add(name)
            for earlier in kernel.declarations[name].runs_first:
                visit(earlier)
            if kernel.declarations[name].kind != "function":
                constants.append(name)

    for name in names:
        if kernel.declarations[name].kind != "function":
            visit(name)
    return [name for name in names if kernel.declarations[name].kind == "function"] + constants


def _short_names() -> Iterator[str]:
    """These start with a capital, which no local does, and are too short or too odd to hide a JavaScript global."""
    yield from string.ascii_uppercase
    yield from map("".join, itertools.product(string.ascii_uppercase, string.ascii_letters + string.digits))
    yield from (f"{letter}_{number}" for number in itertools.count() for letter in string.ascii_uppercase)


def _name_symbols(text: str, tag: str, shorten: bool) -> str:
    pieces = text.split(markup.SYMBOL)
    by_frequency = [name for name, _ in Counter(pieces[1::2]).most_common()]
    names = {name: name.lstrip(".") for name in by_frequency}
    if shorten:
        # Fields and variables cannot clash, so each kind starts from the shortest name.
        fields = [name for name in by_frequency if name[0] == "."]
        for kind in (fields, [name for name in by_frequency if name[0] != "."]):
            names.update(zip(kind, _short_names(), strict=False))
    names[markup.FUNCTION_TAG] = tag
    pieces[1::2] = map(names.__getitem__, pieces[1::2])
    return "".join(pieces)


def _ascii(code: str) -> str:
    """Only names and attribute keys can still hold other characters, and both accept this escape."""
    return code if code.isascii() else re.sub(r"[^\0-\x7f]", lambda found: f"\\u{{{ord(found[0]):x}}}", code)
