"""From a pattern's text to nodes, with CPython's errors."""

from typing import Any

from runtime_py.native.kernel import unsupported

from . import _atoms, _inline_flags
from ._flags import ALPHABETS, IGNORECASE, UNICODE, VERBOSE
from ._nodes import UNBOUNDED, Atom, Atomic, Choice, Condition, Group, Look, Node, Reference, Repeat, Series
from ._reader import DIGITS, Reader, error

_COUNTS = {"*": (0, UNBOUNDED), "+": (1, UNBOUNDED), "?": (0, 1)}


class Parser:
    def __init__(self, pattern: Any, flags: int) -> None:
        self._reader = reader = Reader(pattern)
        self.groups = 0
        self.names: dict[str, int] = {}
        # By number, in the order in which they close.
        self.closed: dict[int, Group] = {}
        self._whole_flags = self._every_flag = flags
        self._flags = _inline_flags.with_alphabet(flags, reader.is_bytes)
        self._is_at_start = True
        self._has_atoms = False
        # Inside a look-behind, the number of groups before it.
        self._groups_outside: int | None = None
        self._has_variable_look_behind = False
        self._conditions: list[tuple[int, int]] = []
        # Something to which CPython 3.11 gives answers that follow no rule. Errors in the pattern come first.
        self._erratic = ""

        self.tree = self._choice()
        _inline_flags.check_combination(self._whole_flags, reader.is_bytes)
        if reader.ahead:
            reader.fail("unbalanced parenthesis", reader.position)
        for number, position in self._conditions:
            if number > self.groups:
                reader.fail(f"invalid group reference {number}", position)
        if self._has_variable_look_behind:
            raise error("look-behind requires fixed-width pattern")
        _inline_flags.check_supported(self._every_flag)
        if self._erratic:
            unsupported(self._erratic)
        self.flags = self._flags

    def _choice(self) -> Node:
        options = [self._series()]
        while self._reader.takes("|"):
            self._is_at_start = False
            options.append(self._series())
        return options[0] if len(options) == 1 else Choice(options)

    def _series(self) -> Node:
        reader = self._reader
        parts: list[Node] = []
        is_repeated, groups_before = False, 0
        while reader.ahead and not reader.sees("|)"):
            start, token, groups = reader.position, reader.take(), self.groups
            if self._flags & VERBOSE and token in " \t\n\r\v\f#":
                while token == "#" and reader.take() not in ("", "\n"):
                    pass
            elif counts := self._braces() if token == "{" else _COUNTS.get(token):
                if not parts or (isinstance(parts[-1], Atom) and parts[-1].longest == 0):
                    reader.fail("nothing to repeat", start)
                if is_repeated:
                    reader.fail("multiple repeat", start)
                parts[-1], is_repeated = self._repeat(parts[-1], counts[0], counts[1], groups - groups_before), True
            elif (part := self._parenthesis(start) if token == "(" else self._simple(token, start)) is not None:
                parts.append(part)
                is_repeated = self._is_at_start = False
                groups_before = groups
        return Series(parts)

    def _braces(self) -> tuple[int, int] | None:
        """None if the brace stands for itself."""
        reader = self._reader
        start = reader.position
        low = reader.take_run(DIGITS)
        high = reader.take_run(DIGITS) if reader.takes(",") else low
        if reader.position == start or not reader.takes("}"):
            reader.move_to(start)
            return None
        if max(int(low or 0), int(high or 0)) >= UNBOUNDED:
            raise OverflowError("the repetition number is too large")
        fewest, most = int(low or 0), int(high or UNBOUNDED)
        return (fewest, most) if fewest <= most else reader.fail("min repeat greater than max repeat", start)

    def _repeat(self, body: Node, fewest: int, most: int, groups: int) -> Node:
        if self._reader.takes("+"):
            if most > 1 and groups > isinstance(body, Group):
                self._erratic = "a group nested in a possessive repeat"
            return Atomic(Repeat(body if isinstance(body, Atom) else Atomic(body), fewest, most, False))
        return Repeat(body, fewest, most, self._reader.takes("?"))

    def _simple(self, token: str, start: int) -> Node:
        reader, flags = self._reader, self._flags
        self._has_atoms = True
        if token == "[":
            return _atoms.read_set(reader, flags)
        if token == ".":
            return _atoms.dot(flags)
        if token in _atoms.ANCHORS:
            return _atoms.anchor(token, flags)
        if len(token) == 1:
            return _atoms.literal(ord(token), flags)
        if token in _atoms.CATEGORIES:
            return _atoms.category(token, flags)
        if token[1] not in DIGITS:
            return _atoms.literal(_atoms.read_escaped_character(reader, token[1], start), flags)
        number, is_group = reader.take_numeric_escape(token[1], start)
        if is_group and number > self.groups:
            reader.fail(f"invalid group reference {number}", start + 1)
        return self._reference(number, start) if is_group else _atoms.literal(number, flags)

    def _reference(self, number: int, position: int) -> Node:
        if number not in self.closed:
            self._reader.fail("cannot refer to an open group", position)
        self._check_look_behind(number)
        return Reference(self.closed[number], bool(self._flags & IGNORECASE), not self._flags & UNICODE)

    def _check_look_behind(self, number: int) -> None:
        reader = self._reader
        if self._groups_outside is not None:
            if number not in self.closed:
                reader.fail("cannot refer to an open group", reader.position)
            if number > self._groups_outside:
                reader.fail("cannot refer to group defined in the same lookbehind subpattern", reader.position)

    def _parenthesis(self, start: int) -> Node | None:
        """None for a comment, or for flags that apply to the whole pattern."""
        reader = self._reader
        if not reader.takes("?"):
            return self._group(start)
        kind = self._take_extension()
        if kind in ("P", "<"):
            kind += self._take_extension()
        if kind == ":":
            return self._body(start)
        if kind == ">":
            return Atomic(self._body(start))
        if kind in ("=", "!"):
            return Look(self._body(start), False, kind == "!")
        if kind in ("<=", "<!"):
            return self._look_behind(start, kind == "<!")
        if kind == "P<":
            return self._named_group(start)
        if kind == "P=":
            return self._reference(self._number_of(self._take_identifier(")"), start + 4), start + 4)
        if kind == "(":
            return self._condition(start)
        if kind == "#":
            while not reader.takes(")"):
                if not reader.take():
                    reader.fail("missing ), unterminated comment", start)
            return None
        if kind == "-" or kind in _inline_flags.LETTERS:
            return self._flagged(start, kind)
        return reader.fail("unknown extension ?" + kind, start + 1)

    def _take_extension(self) -> str:
        return self._reader.take() or self._reader.fail("unexpected end of pattern", self._reader.position)

    def _take_identifier(self, closing: str) -> str:
        start, name = self._reader.position, self._reader.take_name(closing)
        return name if name.isidentifier() else self._reader.fail_name(name, start)

    def _number_of(self, name: str, position: int) -> int:
        return self.names.get(name) or self._reader.fail(f"unknown group name {name!r}", position)

    def _body(self, start: int) -> Node:
        self._is_at_start = False
        body = self._choice()
        self._close(start)
        return body

    def _close(self, start: int) -> None:
        if not self._reader.takes(")"):
            self._reader.fail("missing ), unterminated subpattern", start)

    def _group(self, start: int) -> Node:
        number = self.groups = self.groups + 1
        group = self.closed[number] = Group(number, self._body(start))
        return group

    def _named_group(self, start: int) -> Node:
        name, number = self._take_identifier(">"), self.groups + 1
        if name in self.names:
            problem = f"redefinition of group name {name!r} as group {number}; was group {self.names[name]}"
            self._reader.fail(problem, start + 4)
        self.names[name] = number
        return self._group(start)

    def _look_behind(self, start: int, is_negative: bool) -> Node:
        outer = self._groups_outside
        self._groups_outside = self.groups if outer is None else outer
        body = self._body(start)
        self._groups_outside = outer
        if body.shortest != body.longest:
            self._has_variable_look_behind = True
        return Look(body, True, is_negative)

    def _condition(self, start: int) -> Node:
        reader = self._reader
        position, name = reader.position, reader.take_name(")")
        number = self._number_of(name, position) if name.isidentifier() else reader.group_number(name, position)
        if number == 0:
            reader.fail("bad group number", position)
        if number <= self.groups and number not in self.closed:
            self._erratic = "a condition on the group that encloses it"
        self._conditions.append((number, position))
        self._check_look_behind(number)
        self._is_at_start = False
        options = [self._series(), self._series() if reader.takes("|") else Series([])]
        if reader.ahead == "|":
            reader.fail("conditional backref with more than two branches", reader.position)
        self._close(start)
        return Condition(number, options)

    def _flagged(self, start: int, first: str) -> Node | None:
        on, off, is_for_whole = _inline_flags.read_flags(self._reader, first)
        self._every_flag |= on
        if is_for_whole:
            if not self._is_at_start:
                self._reader.fail("global flags not at the start of the expression", start)
            self._whole_flags |= on
            self._flags = _inline_flags.with_alphabet(self._whole_flags, self._reader.is_bytes)
            return None
        outer = self._flags
        self._flags = ((outer & ~ALPHABETS if on & ALPHABETS else outer) | on) & ~off
        changes_alphabet = not self._has_atoms and (outer ^ self._flags) & UNICODE
        body = self._body(start)
        self._flags = outer
        # CPython looks for where a match can start by the whole pattern's alphabet, which may rule too much out.
        wider = ("[^", r"\w", r"\d", r"\s") if on & UNICODE else ("[^", r"\W", r"\D", r"\S")
        if changes_alphabet and [token for token in wider if token in self._reader.since(start)]:
            self._erratic = "a class that opens a pattern and is widened by (?a:...) or (?u:...)"
        return body
