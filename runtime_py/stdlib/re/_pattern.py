"""A compiled pattern."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import Any

from runtime_py.native import regex
from runtime_py.native.kernel import generic_alias, index, unsupported

from ._flags import UNICODE, describe
from ._match import Match
from ._parser import Parser
from ._steps import Steps
from ._template import Template
from ._translation import Translation

_SEARCH = 0
_MATCH = 1
_FULL_MATCH = 2
_END = 9007199254740991


class Pattern:
    def __init__(self, pattern: Any, flags: int) -> None:
        parsed = Parser(pattern, flags)
        tree = parsed.tree
        self.pattern = pattern
        self.flags = parsed.flags
        self.groups = parsed.groups
        self._names = parsed.names
        self._names_by_number: dict[int | None, str] = {number: name for name, number in parsed.names.items()}
        self._can_be_empty = tree.shortest == 0
        self._last_template: Template | None = None

        translated = Translation(tree, True)
        is_alike = translated.matches_alike and translated.captures_alike
        # If so, groups close in the order in which they are written.
        self._last_to_close = list(parsed.closed)[::-1] if is_alike else None

        def source(for_ascii: bool) -> str:
            return (translated if for_ascii else Translation(tree, False)).source

        self._engine = regex.engine(
            source if translated.matches_alike else None,
            translated.slots if is_alike else None,
            lambda: Steps(tree, self.groups).program,
            self.groups,
            not isinstance(pattern, str),
        )

    def __class_getitem__(cls, item: object) -> Any:
        return generic_alias(cls, item)

    def __repr__(self) -> str:
        flags = describe(self.flags & ~UNICODE)
        return f"re.compile({repr(self.pattern)[:200]}{', ' if flags else ''}{flags})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pattern):
            return NotImplemented
        return self.flags == other.flags and bool(self.pattern == other.pattern)

    def __hash__(self) -> int:
        return hash(self.pattern) ^ self.flags

    def __copy__(self) -> Pattern:
        return self

    def __deepcopy__(self, memo: object) -> Pattern:
        return self

    @property
    def groupindex(self) -> Mapping[str, int]:
        return MappingProxyType(self._names) if self._names else {}

    def search(self, string: Any, pos: int = 0, endpos: int = _END) -> Match | None:
        return self._next(string, regex.scan(self._engine, string, pos, endpos), _SEARCH)

    def match(self, string: Any, pos: int = 0, endpos: int = _END) -> Match | None:
        return self._next(string, regex.scan(self._engine, string, pos, endpos), _MATCH)

    def fullmatch(self, string: Any, pos: int = 0, endpos: int = _END) -> Match | None:
        return self._next(string, regex.scan(self._engine, string, pos, endpos), _FULL_MATCH)

    def scanner(self, string: Any, pos: int = 0, endpos: int = _END) -> _Scanner:
        return _Scanner(self, string, regex.scan(self._engine, string, pos, endpos))

    def finditer(self, string: Any, pos: int = 0, endpos: int = _END) -> Iterator[Match]:
        scan = regex.scan(self._engine, string, pos, endpos)
        return iter(lambda: self._next(string, scan, _SEARCH), None)

    def findall(self, string: Any, pos: int = 0, endpos: int = _END) -> list[Any]:
        scan = regex.scan(self._engine, string, pos, endpos)
        groups, nothing = self.groups, regex.piece(scan, 0, 0)
        found = []
        while (hit := regex.advance(scan, _SEARCH)) is not None:
            found.append(hit[groups + 2] or nothing if groups < 2 else tuple([text or nothing for text in hit[3:]]))
        return found

    def split(self, string: Any, maxsplit: int = 0) -> list[Any]:
        left = index(maxsplit) or _END
        scan = regex.scan(self._engine, string, 0, _END)
        pieces, end = [], 0
        while left > 0 and (hit := regex.advance(scan, _SEARCH)) is not None:
            pieces.append(regex.piece(scan, end, hit[0]))
            if self.groups:
                pieces += hit[3:]
            end = hit[1]
            left -= 1
        pieces.append(regex.piece(scan, end, None))
        return pieces

    def sub(self, repl: Any, string: Any, count: int = 0) -> Any:
        return self.subn(repl, string, count)[0]

    def subn(self, repl: Any, string: Any, count: int = 0) -> tuple[Any, int]:
        most, is_function = index(count) or _END, callable(repl)
        text = regex.text_of(repl)
        template = None if is_function or (text is not None and "\\" not in text) else self._template(repl)
        scan = regex.scan(self._engine, string, 0, _END)
        nothing = regex.piece(scan, 0, 0)
        pieces, end, done = [], 0, 0
        while done < most and (hit := regex.advance(scan, _SEARCH)) is not None:
            if end < hit[0]:
                pieces.append(regex.piece(scan, end, hit[0]))
            if template is not None:
                pieces.append(template.fill(hit, nothing))
            elif (replacement := repl(Match(self, string, scan, hit)) if is_function else repl) is not None:
                pieces.append(replacement)
            end = hit[1]
            done += 1
        pieces.append(regex.piece(scan, end, None))
        return nothing.join(pieces), done

    def _template(self, source: Any) -> Template:
        if self._last_template is None or self._last_template.source != source:
            self._last_template = Template(source, self.groups, self._names)
        return self._last_template

    def _next(self, string: Any, scan: regex.Scan, mode: int) -> Match | None:
        hit = regex.advance(scan, mode)
        if hit is not None:
            return Match(self, string, scan, hit)
        if mode == _MATCH and self._can_be_empty:
            pos, endpos = regex.bounds(scan)
            if pos > endpos:  # CPython's answer depends on how it happens to compile the pattern.
                unsupported("matching an optional pattern with pos past endpos")
        return None


class _Scanner:
    def __init__(self, pattern: Pattern, string: Any, scan: regex.Scan) -> None:
        self.pattern = pattern
        self._string = string
        self._scan = scan

    def match(self) -> Match | None:
        return self.pattern._next(self._string, self._scan, _MATCH)

    def search(self) -> Match | None:
        return self.pattern._next(self._string, self._scan, _SEARCH)
