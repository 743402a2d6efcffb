"""Text for a terminal. What came from a pod or a webhook cannot move the cursor or forge a row."""

import re
from collections.abc import Iterable, Sequence

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
GAP = "   "


def printable(text: str) -> str:
    return CONTROL_CHARACTERS.sub(lambda found: found[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n"))


def cell(value: object, width: int | None = None) -> str:
    text = str(value).lower() if isinstance(value, bool) else printable(" ".join(str(value).split()))
    return text[:width]


def format_table(rows: Iterable[Sequence[object]]) -> str:
    lines = [[cell(value) for value in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join(GAP.join(map(str.ljust, line, widths)).rstrip() for line in lines)
