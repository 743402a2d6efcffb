"""One match."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from runtime_py.native import regex
from runtime_py.native.kernel import generic_alias, index

if TYPE_CHECKING:
    from ._pattern import Pattern


class Match:
    __iter__ = None

    def __init__(self, pattern: Pattern, string: Any, scan: regex.Scan, hit: regex.Hit) -> None:
        self.re = pattern
        self.string = string
        self._scan = scan
        self._hit = hit
        self._marks: list[int] | None = None

    def __class_getitem__(cls, item: object) -> Any:
        return generic_alias(cls, item)

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self._hit[2])[:50]}>"

    def __copy__(self) -> Match:
        return self

    def __deepcopy__(self, memo: object) -> Match:
        return self

    def __getitem__(self, group: int | str) -> Any:
        return self._hit[self._number(group) + 2]

    def group(self, first: int | str = 0, /, *others: int | str) -> Any:
        if others:
            return tuple([self[each] for each in (first, *others)])
        return self._hit[self._number(first) + 2]

    def groups(self, default: object = None) -> tuple[Any, ...]:
        return tuple([default if text is None else text for text in self._hit[3:]])

    def groupdict(self, default: object = None) -> dict[str, Any]:
        texts = self.groups(default)
        return {name: texts[number - 1] for name, number in self.re._names.items()}

    def start(self, group: int | str = 0, /) -> int:
        return self._position(self._number(group), 0)

    def end(self, group: int | str = 0, /) -> int:
        return self._position(self._number(group), 1)

    def span(self, group: int | str = 0, /) -> tuple[int, int]:
        number = self._number(group)
        return self._position(number, 0), self._position(number, 1)

    def expand(self, template: Any) -> Any:
        return self.re._template(template).fill(self._hit, regex.piece(self._scan, 0, 0))

    @property
    def regs(self) -> tuple[tuple[int, int], ...]:
        return tuple([self.span(number) for number in range(self.re.groups + 1)])

    @property
    def pos(self) -> int:
        return regex.bounds(self._scan)[0]

    @property
    def endpos(self) -> int:
        return regex.bounds(self._scan)[1]

    @property
    def lastindex(self) -> int | None:
        if self.re._last_to_close is None:
            number = self._all_marks()[0]
            return number if number > 0 else None
        for number in self.re._last_to_close:
            if self._hit[number + 2] is not None:
                return number
        return None

    @property
    def lastgroup(self) -> str | None:
        return self.re._names_by_number.get(self.lastindex)

    def _number(self, group: Any) -> int:
        if type(group) is not int:
            group = index(group) if hasattr(group, "__index__") else self.re._names.get(group, -1)
        if not 0 <= group <= self.re.groups:
            raise IndexError("no such group")
        number: int = group
        return number

    def _position(self, number: int, side: int) -> int:
        if self._hit[number + 2] is None:
            return -1
        return regex.in_points(self._scan, self._all_marks()[2 * number + side] if number else self._hit[side])

    def _all_marks(self) -> list[int]:
        if self._marks is None:
            self._marks = regex.marks(self._scan, self._hit)
        return self._marks
