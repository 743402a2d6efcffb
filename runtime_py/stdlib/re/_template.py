"""Replacement templates."""

from typing import Any

from runtime_py.native import regex

from ._reader import CONTROL_ESCAPES, DIGITS, Reader, is_ascii_letter


class Template:
    def __init__(self, source: Any, groups: int, names: dict[str, int]) -> None:
        if regex.text_of(source) is None:
            raise TypeError(f"decoding to str: need a bytes-like object, {type(source).__name__} found")
        self.source = source
        # Text, and the numbers of groups.
        self._parts: list[Any] = []
        reader = Reader(source)
        while reader.ahead:
            start, part = reader.position, _read_part(reader, names)
            if isinstance(part, int) and part > groups:
                reader.fail(f"invalid group reference {part}", start + (3 if reader.since(start)[1] == "g" else 1))
            if isinstance(part, str) and self._parts and isinstance(self._parts[-1], str):
                self._parts[-1] += part
            else:
                self._parts.append(part)
        self._parts = [regex.like(source, part) if isinstance(part, str) else part for part in self._parts]

    def fill(self, hit: list[Any], nothing: Any) -> Any:
        return nothing.join([hit[part + 2] or nothing if isinstance(part, int) else part for part in self._parts])


def _read_part(reader: Reader, names: dict[str, int]) -> str | int:
    start, token = reader.position, reader.take()
    if len(token) == 1:
        return token
    letter = token[1]
    if letter == "g":
        if not reader.takes("<"):
            reader.fail("missing <", reader.position)
        name = reader.take_name(">")
        if not name.isidentifier():
            return reader.group_number(name, start + 3)
        if name not in names:
            raise IndexError(f"unknown group name {name!r}")
        return names[name]
    if letter in DIGITS:
        number, is_group = reader.take_numeric_escape(letter, start)
        return number if is_group else chr(number)
    if letter in CONTROL_ESCAPES:
        return chr(CONTROL_ESCAPES[letter])
    return reader.fail("bad escape " + token, start) if is_ascii_letter(letter) else token
