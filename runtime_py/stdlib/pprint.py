"""Values laid out to a width: whatever does not fit on its line is broken, one part to a line."""

import re
import sys
from collections.abc import Iterable
from typing import Any

from runtime_py.native import kernel

_BRACKETS: dict[type, tuple[str, str]] = {list: ("[", "]"), tuple: ("(", ")"), dict: ("{", "}"), set: ("{", "}")}
_NOT_LAID_OUT = ("bytes", "bytearray", "ChainMap", "UserDict", "UserList", "UserString", "mappingproxy")


def _repr_owner(value: object) -> type:
    """The class whose `__repr__` the value uses."""
    return next(cls for cls in type(value).__mro__ if cls is object or "__repr__" in kernel.own_members(cls))


class _AnyOrder:
    """Values that cannot be compared go by their types' names."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __lt__(self, other: "_AnyOrder") -> Any:
        try:
            return self.value < other.value
        except TypeError:
            return str(type(self.value)) < str(type(other.value))


class PrettyPrinter:
    def __init__(
        self,
        indent: int = 1,
        width: int = 80,
        depth: int | None = None,
        stream: Any = None,
        *,
        compact: bool = False,
        sort_dicts: bool = True,
        underscore_numbers: bool = False,
    ) -> None:
        if indent < 0:
            raise ValueError("indent must be >= 0")
        if depth is not None and depth <= 0:
            raise ValueError("depth must be > 0")
        if not width:
            raise ValueError("width must be != 0")
        self._indent, self._width, self._depth = indent, width, depth
        self._stream = sys.stdout if stream is None else stream
        self._compact, self._sorts, self._groups_digits = compact, sort_dicts, underscore_numbers

    def pprint(self, object: object) -> None:
        self._stream.write(self.pformat(object) + "\n")

    def pformat(self, object: object) -> str:
        return self._laid_out(object, 0, 0, ())

    def _entries(self, mapping: Any) -> list[tuple[Any, Any]]:
        return sorted(mapping.items(), key=lambda entry: _AnyOrder(entry[0])) if self._sorts else list(mapping.items())

    def _flat(self, value: Any, within: tuple[int, ...]) -> str:
        """`within` has the ids of the containers round the value."""
        owner = _repr_owner(value)
        if owner is int and self._groups_digits:
            return f"{value:_d}"
        if owner not in (dict, list, tuple) or not value:
            return repr(value)
        opening, closing = _brackets(owner, value)
        if self._depth and len(within) >= self._depth:
            return opening + "..." + closing
        if id(value) in within:
            return f"<Recursion on {type(value).__name__} with id={id(value)}>"
        inner = (*within, id(value))
        if owner is dict:
            parts = [f"{self._flat(key, inner)}: {self._flat(item, inner)}" for key, item in self._entries(value)]
        else:
            parts = [self._flat(item, inner) for item in value]
        return opening + ", ".join(parts) + closing

    def _laid_out(self, value: Any, column: int, after: int, within: tuple[int, ...]) -> str:
        """The value starts at `column`, and `after` characters will follow it on its last line."""
        text = self._flat(value, within)
        if len(text) <= self._width - column - after or id(value) in within:
            return text
        owner, name, inner = _repr_owner(value), type(value).__name__, (*within, id(value))
        kind = owner.__name__ if owner.__module__ in ("builtins", "collections", "types") else ""
        inside = column + len(name) + 1
        if kind in _NOT_LAID_OUT or (kind == "deque" and value.maxlen is not None):
            kernel.unsupported(f"pprint of a {kind} that is too wide for its line")
        if kind == "SimpleNamespace":
            return self._call("namespace" if type(value) is owner else name, vars(value).items(), column, after, inner)
        if "__dataclass_fields__" in kernel.own_members(owner) and _has_generated_repr(owner):
            shown = [(each.name, getattr(value, each.name)) for each in _fields(value) if each.repr]
            return self._call(name, shown, column, after, inner)
        if not kind or not hasattr(value, "__len__") or (not value and owner not in (dict, list, tuple)):
            return text
        if owner is str:
            return self._string(value, column, after, not within)
        if owner is dict:
            return "{" + " " * (self._indent - 1) + self._pairs(self._entries(value), column, after + 1, inner) + "}"
        if kind == "Counter":
            return f"{name}({{{' ' * (self._indent - 1)}{self._pairs(value.most_common(), inside, after + 2, inner)}}})"
        if kind == "defaultdict":
            pairs = " " * (self._indent - 1) + self._pairs(self._entries(value), inside, after + 2, inner)
            return f"{name}({value.default_factory!r},\n{' ' * inside}{{{pairs}}})"
        if kind == "OrderedDict":
            return f"{name}({self._laid_out(list(value.items()), inside, after + 1, inner)})"
        if kind == "deque":
            return f"{name}([{self._items(value, inside, after + 2, inner)}])"
        if owner in (set, frozenset):
            value = sorted(value, key=_AnyOrder)
            if name != "set":
                return f"{name}({{{self._items(value, inside, after + 2, inner)}}})"
        elif owner not in _BRACKETS:
            return text
        opening, closing = _brackets(owner, value)
        return opening + self._items(value, column, after + len(closing), inner) + closing

    def _pairs(self, entries: list[tuple[Any, Any]], column: int, after: int, within: tuple[int, ...]) -> str:
        column += self._indent
        lines = []
        for number, (key, value) in enumerate(entries, 1):
            label = self._flat(key, within) + ": "
            lines.append(
                label + self._laid_out(value, column + len(label), after if number == len(entries) else 1, within)
            )
        return (",\n" + " " * column).join(lines)

    def _call(self, name: str, fields: Iterable[Any], column: int, after: int, within: tuple[int, ...]) -> str:
        column += len(name) + 1
        entries = list(fields)
        lines = []
        for number, (key, value) in enumerate(entries, 1):
            room = after if number == len(entries) else 1
            text = "..." if id(value) in within else self._laid_out(value, column + len(key) + 1, room, within)
            lines.append(f"{key}={text}")
        return name + "(" + (",\n" + " " * column).join(lines) + ")"

    def _items(self, items: Any, column: int, after: int, within: tuple[int, ...]) -> str:
        column += self._indent
        lines: list[str] = []
        # How much of the last line is taken, if more may join it.
        taken: int | None = None
        for number, item in enumerate(items, 1):
            is_last = number == len(items)
            room = self._width - column - (after + 1 if is_last else 1)
            flat = self._flat(item, within) if self._compact else None
            if flat is None or len(flat) > room:
                lines.append(self._laid_out(item, column, after if is_last else 1, within))
                taken = None
            elif taken is not None and taken + 2 + len(flat) <= room:
                lines[-1] += ", " + flat
                taken += 2 + len(flat)
            else:
                lines.append(flat)
                taken = len(flat)
        return " " * (self._indent - 1) + (",\n" + " " * column).join(lines)

    def _string(self, text: str, column: int, after: int, is_outermost: bool) -> str:
        column, after = column + is_outermost, after + is_outermost
        lines = text.splitlines(True)
        pieces: list[str] = []
        for number, line in enumerate(lines, 1):
            last_room = self._width - column - (after if number == len(lines) else 0)
            words = [line] if len(repr(line)) <= last_room else re.findall(r"\S*\s*", line)[:-1]
            pieces.append("")
            for position, word in enumerate(words, 1):
                room = last_room if position == len(words) else self._width - column
                if pieces[-1] and len(repr(pieces[-1] + word)) > room:
                    pieces.append("")
                pieces[-1] += word
        joined = ("\n" + " " * column).join([repr(piece) for piece in pieces])
        return f"({joined})" if is_outermost and len(pieces) > 1 else joined


def _brackets(owner: type, value: Any) -> tuple[str, str]:
    return ("(", ",)") if owner is tuple and len(value) == 1 else _BRACKETS[owner]


def _has_generated_repr(cls: Any) -> bool:
    return not cls.__repr__.__module__


def _fields(instance: Any) -> tuple[Any, ...]:
    import dataclasses

    return dataclasses.fields(instance)


def pformat(object: object, indent: int = 1, width: int = 80, depth: int | None = None, **options: bool) -> str:
    return PrettyPrinter(indent, width, depth, **options).pformat(object)


def pprint(
    object: object, stream: Any = None, indent: int = 1, width: int = 80, depth: int | None = None, **options: bool
) -> None:
    PrettyPrinter(indent, width, depth, stream, **options).pprint(object)


def pp(object: object, *args: Any, sort_dicts: bool = False, **options: Any) -> None:
    pprint(object, *args, sort_dicts=sort_dicts, **options)
