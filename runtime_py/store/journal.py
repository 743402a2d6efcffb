"""A journal: a hidden tab that only grows, one JSON text to a row.

A row names the ledger commit that it belongs to and its place in it, from 1. A row that was a whole commit by itself
has place 0 and names the commit before it. So the last row tells how much of the newest commit has arrived.
"""

from typing import Any

from runtime_py.gas import clock
from runtime_py.gas.sheets import Book, Cell, Tab
from runtime_py.store import names
from runtime_py.store.cells import CHUNK, FORMAT, MARK, check_format, is_marked
from runtime_py.store.errors import BadInput

_HEADER = ["ts", "commit", "place", "format", "data"]


class Entry:
    def __init__(self, cells: list[Any]) -> None:
        self.ts: str = cells[0][1:]
        self.text: str = cells[4][1:]


class Journal:
    def __init__(self, book: Book, deployment: str, name: str) -> None:
        self._book = book
        self._tab_name = names.hidden_tab(f"journal-{deployment}+{names.journal(name)}")

    @staticmethod
    def check(text: str) -> None:
        if len(text) > CHUNK:
            raise BadInput(f"a journal row takes up to {CHUNK} characters as JSON, and this has {len(text)}")

    def length(self) -> int:
        tab = self._book.find(self._tab_name)
        return max(tab.last_row() - 1, 0) if tab else 0

    def entries(self) -> list[Entry]:
        return self.entries_after("")[0]

    def entries_after(self, bookmark: str) -> tuple[list[Entry], str, bool]:
        """The entries past a bookmark, the new bookmark, and whether the old one held.

        A bookmark is a row's number and fingerprint. If another row is there now, every entry is returned.
        """
        tab = self._book.find(self._tab_name)
        last = tab.last_row() if tab else 0
        if tab is None or last < 2:
            return [], "", False
        marked = int(bookmark.partition(" ")[0] or 0)
        rows = tab.read(marked, 1, last - marked + 1, len(_HEADER)) if 2 <= marked <= last else []
        held = bool(rows) and _bookmark(marked, rows[0]) == bookmark
        if not held:
            rows = tab.read(2, 1, last - 1, len(_HEADER))
        new = [row for row in (rows[1:] if held else rows) if is_marked(row[4])]
        for row in new:
            check_format(row[3], self._tab_name)
        return [Entry(row) for row in new], _bookmark(last, rows[-1]), held

    def append_alone(self, text: str, previous_commit: int) -> None:
        self._tab().append_row(_row(clock.now(), previous_commit, 0, text))

    def append_commit(self, texts: list[str], commit: int, arrived: int = 0) -> None:
        rows = [_row(commit, commit, place, text) for place, text in enumerate(texts, 1)][arrived:]
        tab = self._tab()
        tab.append_rows(tab.last_row() if len(rows) > 1 else 0, rows)

    def complete_commit(self, texts: list[str], commit: int) -> None:
        """Append whatever a kill kept from arriving."""
        tab = self._tab()
        last = tab.last_row()
        newest, place = tab.read(last, 2, 1, 2)[0] if last > 1 else (0, 0)
        if not isinstance(newest, int) or newest < commit:
            self.append_commit(texts, commit)
        elif newest == commit and 0 < place < len(texts):
            self.append_commit(texts, commit, place)

    def _tab(self) -> Tab:
        return self._book.find(self._tab_name) or self._book.create(self._tab_name, _HEADER, hidden=True)


def _row(moment: int, commit: int, place: int, text: str) -> list[Cell]:
    return [MARK + clock.rfc3339(moment), commit, place, FORMAT, MARK + text]


def _bookmark(number: int, row: list[Any]) -> str:
    return f"{number} {row[0]} {row[1]} {row[2]} {row[4]}"
