"""Differences as lines of text."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from ._matching import SequenceMatcher

_Junk = Callable[[str], object] | None
_GUIDES = {"equal": " ", "replace": "^", "delete": "-", "insert": "+"}
_ALIKE = 0.75


def _span(start: int, stop: int) -> str:
    return str(stop) if stop - start == 1 else f"{start + (stop > start)},{stop - start}"


def _marked(mark: str, lines: Iterable[str]) -> list[str]:
    return [mark + line for line in lines]


def unified_diff(
    a: Sequence[str],
    b: Sequence[str],
    fromfile: str = "",
    tofile: str = "",
    fromfiledate: str = "",
    tofiledate: str = "",
    n: int = 3,
    lineterm: str = "\n",
) -> Iterator[str]:
    for number, group in enumerate(SequenceMatcher(None, a, b).get_grouped_opcodes(n)):
        if number == 0:
            for mark, name, date in (("--- ", fromfile, fromfiledate), ("+++ ", tofile, tofiledate)):
                yield mark + name + (date and "\t" + date) + lineterm
        yield f"@@ -{_span(group[0][1], group[-1][2])} +{_span(group[0][3], group[-1][4])} @@{lineterm}"
        for tag, i1, i2, j1, j2 in group:
            yield from _marked(" ", a[i1:i2]) if tag == "equal" else _marked("-", a[i1:i2]) + _marked("+", b[j1:j2])


class Differ:
    def __init__(self, linejunk: _Junk = None, charjunk: _Junk = None) -> None:
        self.linejunk = linejunk
        self.charjunk = charjunk

    def compare(self, a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
        for tag, i1, i2, j1, j2 in SequenceMatcher(self.linejunk, a, b).get_opcodes():
            yield from _marked("  ", a[i1:i2]) if tag == "equal" else self._replaced(a[i1:i2], b[j1:j2])

    def _replaced(self, old: Sequence[str], new: Sequence[str]) -> list[str]:
        """Lines up the two lines that are most alike, or else two that are equal."""
        pairs = [(i, j) for j in range(len(new)) for i in range(len(old))]
        scores = {(i, j): SequenceMatcher(self.charjunk, old[i], new[j]).ratio() for i, j in pairs if old[i] != new[j]}
        alike = [pair for pair in scores if scores[pair] >= _ALIKE]
        equal = [pair for pair in pairs if pair not in scores]
        if not alike and not equal:
            removed, added = _marked("- ", old), _marked("+ ", new)
            return added + removed if len(new) < len(old) else removed + added
        i, j = max(alike, key=lambda pair: scores[pair]) if alike else equal[0]
        middle = self._with_guides(old[i], new[j]) if alike else ["  " + old[i]]
        return self._replaced(old[:i], new[:j]) + middle + self._replaced(old[i + 1 :], new[j + 1 :])

    def _with_guides(self, old: str, new: str) -> list[str]:
        opcodes = SequenceMatcher(self.charjunk, old, new).get_opcodes()
        under_old = "".join([_GUIDES[tag] * (i2 - i1) for tag, i1, i2, _, _ in opcodes])
        under_new = "".join([_GUIDES[tag] * (j2 - j1) for tag, _, _, j1, j2 in opcodes])
        return ["- " + old, *_guide_line(old, under_old), "+ " + new, *_guide_line(new, under_new)]


def _guide_line(line: str, guides: str) -> list[str]:
    """Tabs stay tabs, so that the guides line up."""
    kept = [each if guide == " " and each.isspace() else guide for each, guide in zip(line, guides, strict=True)]
    text = "".join(kept).rstrip()
    return [f"? {text}\n"] if text else []


def ndiff(
    a: Sequence[str], b: Sequence[str], linejunk: _Junk = None, charjunk: _Junk = lambda each: each in " \t"
) -> Iterator[str]:
    return Differ(linejunk, charjunk).compare(a, b)


def restore(delta: Iterable[str], which: int) -> Iterator[str]:
    if which not in (1, 2):
        raise ValueError(f"unknown delta choice (must be 1 or 2): {which!r}")
    yield from (line[2:] for line in delta if line[:2] in ("  ", "- " if which == 1 else "+ "))
