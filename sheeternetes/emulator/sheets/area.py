"""Rectangles of cells, and A1 notation."""

import re
from typing import NamedTuple

from ..errors import ServiceError

_CORNER = r"\$?([A-Z]{1,3})?\$?([1-9][0-9]*)?"
_A1 = re.compile(f"{_CORNER}(:{_CORNER})?")


class Area(NamedTuple):
    """Counted from 1, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int

    @staticmethod
    def sized(row: int, column: int, height: int = 1, width: int = 1) -> "Area":
        return Area(row, column, row + height - 1, column + width - 1)

    @property
    def rows(self) -> range:
        return range(self.top, self.bottom + 1)

    @property
    def columns(self) -> range:
        return range(self.left, self.right + 1)

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)

    def overlap(self, other: "Area") -> "Area":
        """Of size 0 when the two do not meet."""
        return Area(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def contains(self, other: "Area") -> bool:
        return self.overlap(other) == other

    def a1(self) -> str:
        first, last = f"{_letters(self.left)}{self.top}", f"{_letters(self.right)}{self.bottom}"
        return first if first == last else f"{first}:{last}"


def parse_a1(text: str, grid: Area) -> Area:
    """An open side, as in `A2:A` or `2:3`, reaches the edge of the grid."""
    found = _A1.fullmatch(text.upper())
    if found is None:
        raise ServiceError("Range not found")
    left, top, has_end, right, bottom = found.groups()
    if not has_end and left and top:
        return Area.sized(int(top), _number(left))
    if not (left or top) or not (right or bottom):
        raise ServiceError("Range not found")
    rows = sorted([int(top or 1), int(bottom or grid.bottom)])
    columns = sorted([_number(left or "A"), _number(right) if right else grid.right])
    return Area(rows[0], columns[0], rows[1], columns[1])


def _letters(column: int) -> str:
    rest, digit = divmod(column - 1, 26)
    return (_letters(rest) if rest else "") + chr(ord("A") + digit)


def _number(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
