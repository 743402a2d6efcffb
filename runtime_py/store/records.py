"""The rows of a ledger tab. A record is one JSON object in as many rows as it needs, and counts only when whole."""

import json
from typing import Any

from runtime_py.gas.sheets import Cell
from runtime_py.store.cells import FORMAT, check_format, chunks, is_marked
from runtime_py.store.errors import Damaged

HEADER = ["commit", "kind", "part", "parts", "format", "data"]


class Record:
    """A checkpoint stands for every record before it; the others hold what changed."""

    def __init__(self, commit: int, checkpoint: bool, text: str) -> None:
        self.commit = commit
        self.checkpoint = checkpoint
        self.text = text

    def rows(self) -> list[list[Cell]]:
        parts = chunks(self.text)
        kind = "checkpoint" if self.checkpoint else "change"
        return [[self.commit, kind, part, len(parts), FORMAT, data] for part, data in enumerate(parts, 1)]

    def body(self, tab: str) -> dict[str, Any]:
        try:
            body: dict[str, Any] = json.loads(self.text)
        except ValueError:
            raise Damaged(
                f"commit {self.commit} in the tab {tab} was edited: restore it from version history"
            ) from None
        return body


def current_records(rows: list[list[Cell]], tab: str) -> list[Record]:
    """The whole records from the last checkpoint on."""
    records: list[Record] = []
    parts: list[str] = []
    unfinished: Cell = ""
    for row in rows:
        commit, kind, part, count, version, data = row[: len(HEADER)]
        if not is_marked(data) or not isinstance(commit, int):
            continue
        check_format(version, tab)
        if commit != unfinished or part == 1:
            parts, unfinished = [], commit
        parts.append(str(data)[1:])
        if part == count == len(parts):
            if kind == "checkpoint":
                records = []
            records.append(Record(commit, kind == "checkpoint", "".join(parts)))
    return records
