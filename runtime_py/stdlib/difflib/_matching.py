"""Gestalt matching: take the longest common run, then do the same on each side of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

Opcode = tuple[str, int, int, int, int]


class Match(NamedTuple):
    a: int
    b: int
    size: int


class SequenceMatcher:
    def __init__(
        self,
        isjunk: Callable[[Any], object] | None = None,
        a: Sequence[Any] = "",
        b: Sequence[Any] = "",
        autojunk: bool = True,
    ) -> None:
        self.isjunk = isjunk
        self.autojunk = autojunk
        self.set_seqs(a, b)

    def set_seqs(self, a: Sequence[Any], b: Sequence[Any]) -> None:
        self.set_seq1(a)
        self.set_seq2(b)

    def set_seq1(self, a: Sequence[Any]) -> None:
        self.a = a

    def set_seq2(self, b: Sequence[Any]) -> None:
        places: dict[Any, list[int]] = {}
        for index, item in enumerate(b):
            places.setdefault(item, []).append(index)
        self.b = b
        self.bjunk = {item for item in places if self.isjunk and self.isjunk(item)}
        most = len(b) // 100 + 1 if self.autojunk and len(b) >= 200 else len(b)
        self.bpopular = {item for item in places if len(places[item]) > most and item not in self.bjunk}
        self.b2j = {item: places[item] for item in places if item not in self.bjunk and item not in self.bpopular}

    def find_longest_match(self, alo: int = 0, ahi: int | None = None, blo: int = 0, bhi: int | None = None) -> Match:
        a, b = self.a, self.b
        a_end, b_end = len(a) if ahi is None else ahi, len(b) if bhi is None else bhi
        i, j, size = alo, blo, 0
        # The length of the common run that ends at each place in b, and at the latest place in a.
        runs: dict[int, int] = {}
        for here in range(alo, a_end):
            runs = {there: runs.get(there - 1, 0) + 1 for there in self.b2j.get(a[here], ()) if blo <= there < b_end}
            for there, length in runs.items():
                if length > size:
                    i, j, size = here + 1 - length, there + 1 - length, length
        # The run grows over popular items, and then over junk.
        for over_junk in (False, True):
            while i > alo and j > blo and (b[j - 1] in self.bjunk) == over_junk and a[i - 1] == b[j - 1]:
                i, j, size = i - 1, j - 1, size + 1
            while i + size < a_end and j + size < b_end and (b[j + size] in self.bjunk) == over_junk:
                if a[i + size] != b[j + size]:
                    break
                size += 1
        return Match(i, j, size)

    def get_matching_blocks(self) -> list[Match]:
        found: list[Match] = []
        regions = [(0, len(self.a), 0, len(self.b))]
        for alo, ahi, blo, bhi in regions:
            i, j, size = match = self.find_longest_match(alo, ahi, blo, bhi)
            if size:
                found.append(match)
                regions += [(alo, i, blo, j), (i + size, ahi, j + size, bhi)]
        blocks: list[Match] = []
        for match in sorted(found):
            if blocks and (blocks[-1].a + blocks[-1].size, blocks[-1].b + blocks[-1].size) == (match.a, match.b):
                blocks[-1] = Match(blocks[-1].a, blocks[-1].b, blocks[-1].size + match.size)
            else:
                blocks.append(match)
        return [*blocks, Match(len(self.a), len(self.b), 0)]

    def get_opcodes(self) -> list[Opcode]:
        opcodes: list[Opcode] = []
        a_done = b_done = 0
        for i, j, size in self.get_matching_blocks():
            if i > a_done or j > b_done:
                opcodes.append(
                    ("insert" if i == a_done else "delete" if j == b_done else "replace", a_done, i, b_done, j)
                )
            a_done, b_done = i + size, j + size
            if size:
                opcodes.append(("equal", i, a_done, j, b_done))
        return opcodes

    def get_grouped_opcodes(self, n: int = 3) -> Iterator[list[Opcode]]:
        opcodes = self.get_opcodes()
        group: list[Opcode] = []
        for number, opcode in enumerate(opcodes, 1):
            tag, i1, i2, j1, j2 = opcode
            is_last, context = number == len(opcodes), min(n, i2 - i1)
            if tag != "equal" or (number > 1 and not is_last and i2 - i1 <= 2 * n):
                group.append(opcode)
                continue
            if number > 1:
                yield [*group, (tag, i1, i1 + context, j1, j1 + context)]
            group = [] if is_last else [(tag, i2 - context, i2, j2 - context, j2)]
        if group:
            yield group

    def ratio(self) -> float:
        return self._share(sum(block.size for block in self.get_matching_blocks()))

    def quick_ratio(self) -> float:
        return self._share((Counter(self.a) & Counter(self.b)).total())

    def real_quick_ratio(self) -> float:
        return self._share(min(len(self.a), len(self.b)))

    def _share(self, matched: int) -> float:
        total = len(self.a) + len(self.b)
        return 2.0 * matched / total if total else 1.0


def get_close_matches(word: Any, possibilities: Iterable[Any], n: int = 3, cutoff: float = 0.6) -> list[Any]:
    if n <= 0:
        raise ValueError(f"n must be > 0: {n!r}")
    if not 0.0 <= cutoff <= 1.0:
        raise ValueError(f"cutoff must be in [0.0, 1.0]: {cutoff!r}")
    matcher = SequenceMatcher(b=word)
    scored = []
    for candidate in possibilities:
        matcher.set_seq1(candidate)
        if matcher.real_quick_ratio() >= cutoff and (score := matcher.ratio()) >= cutoff:
            scored.append((score, candidate))
    return [candidate for _, candidate in sorted(scored, reverse=True)[:n]]
