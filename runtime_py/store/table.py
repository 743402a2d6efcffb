"""A visible tab, which people edit too: columns are found by header, and only the cells that changed are written.

A Table knows its row numbers only from its own read, so read it, change it and save it with nothing slow in between.
"""

from collections.abc import Mapping
from typing import Any

from runtime_py.gas.sheets import Book, Cell, Tab, as_cell, runs
from runtime_py.native import host
from runtime_py.store.errors import Damaged, Stale
from runtime_py.store.schemas import Schema


def text_of(cell: Cell) -> str:
    """A cell as a person reads it."""
    if isinstance(cell, bool):
        return "TRUE" if cell else "FALSE"
    return str(cell).strip()


def _as_typed(value: Cell) -> Cell:
    return "'" + value if isinstance(value, str) and value else value


def _header_of(grid: list[list[Any]]) -> list[str]:
    return [text_of(as_cell(value)).lower() for value in grid[0]]


def _read(tab: Tab, schema: Schema) -> list[list[Any]]:
    """One call, unless someone has put a column among ours or deleted one."""
    try:
        grid = tab.read_columns(len(schema.columns))
    except host.HostError:
        return tab.read_all()
    return grid if set(_header_of(grid)) == set(schema.columns) else tab.read_all()


class Row:
    def __init__(self, number: int, cells: dict[str, Cell]) -> None:
        self.number = number
        self.cells = cells
        self.changed: set[str] = set()

    def text(self, column: str) -> str:
        return text_of(self.cells[column])

    def update(self, values: Mapping[str, Cell]) -> None:
        for column, value in values.items():
            if self.cells[column] != value:
                self.cells[column] = value
                self.changed.add(column)

    def rewrite(self) -> None:
        """For a row that only the runtime writes: all of it in one call, which no reader sees half of."""
        self.changed.update(self.cells)


class Table:
    def __init__(self, book: Book, schema: Schema) -> None:
        self._book = book
        self._schema = schema
        self._tab = book.find(schema.name)
        grid = _read(self._tab, schema) if self._tab else [schema.columns]
        self._header = _header_of(grid)
        self._last_row = len(grid)
        self._removed: list[int] = []
        self._check_header()
        positions = [(name, self._header.index(name) if name in self._header else -1) for name in schema.columns]
        rows = [
            Row(number, {name: as_cell(line[position]) if position >= 0 else "" for name, position in positions})
            for number, line in enumerate(grid[1:], 2)
        ]
        self.rows = [row for row in rows if self.key(row)]
        self._places = [(row.number, self.key(row)) for row in self.rows]

    def _check_header(self) -> None:
        name = self._schema.name
        if self._tab is None and self._schema.required:
            raise Damaged(f"the spreadsheet has no {name} tab: give it its name back, or deploy to make a new one")
        for column in self._schema.columns:
            if self._header.count(column) > 1:
                raise Damaged(f"row 1 of the {name} tab has two columns called {column}: rename one")
            if column in self._schema.required and column not in self._header:
                raise Damaged(f"row 1 of the {name} tab has no column called {column}: put that header back")

    def key(self, row: Row) -> str:
        return row.text(self._schema.columns[0])

    def find(self, key: str) -> Row | None:
        return next((row for row in self.rows if self.key(row) == key), None)

    def add(self, values: Mapping[str, Cell]) -> Row:
        row = Row(0, {name: values.get(name, "") for name in self._schema.columns})
        self.rows.append(row)
        return row

    def upsert(self, key: str, values: Mapping[str, Cell]) -> Row:
        row = self.find(key) or self.add({self._schema.columns[0]: key})
        row.update(values)
        return row

    def remove(self, rows: list[Row]) -> None:
        self._removed += [row.number for row in rows if row.number]
        gone = set(rows)
        self.rows = [row for row in self.rows if row not in gone]

    def has_changes(self) -> bool:
        return bool(self._removed) or any(row.changed or not row.number for row in self.rows)

    def check_unmoved(self) -> None:
        """For a table that was read several calls ago. The lock does not stop a person from moving rows."""
        if self._removed or any(row.number and row.changed for row in self.rows):
            fresh = Table(self._book, self._schema)
            if (fresh._header, fresh._places) != (self._header, self._places):
                raise Stale(f"someone was rearranging the {self._schema.name} tab, so nothing was changed: try again")

    def save(self) -> None:
        """Write the changes. The Table is spent afterwards."""
        if not self.has_changes():
            return
        tab = self._tab or self._book.create(self._schema.name, self._schema.columns, hidden=False)
        self._restore_columns(tab)
        self._write_changed_cells(tab)
        new = [[_as_typed(row.cells.get(name, "")) for name in self._header] for row in self.rows if not row.number]
        tab.append_rows(self._last_row, new)
        if not new and len(self._removed) == self._last_row - 1:
            tab.insert_rows(self._last_row, 1)  # Sheets refuses to delete the last row under a frozen header.
        tab.delete_rows(sorted(self._removed))

    def _restore_columns(self, tab: Tab) -> None:
        missing = [name for name in self._schema.columns if name not in self._header]
        if missing:
            tab.insert_columns(len(self._header), len(missing))
            tab.write(1, len(self._header) + 1, [[*missing]])
            self._header += missing

    def _write_changed_cells(self, tab: Tab) -> None:
        """One call for each rectangle of changed cells."""
        by_span: dict[tuple[int, int], dict[int, Row]] = {}
        for row in self.rows:
            if row.number and row.changed:
                for span in runs(sorted([self._header.index(name) for name in row.changed])):
                    by_span.setdefault(span, {})[row.number] = row
        for (left, width), rows in by_span.items():
            names = self._header[left : left + width]
            for top, height in runs(list(rows)):
                block = [[_as_typed(rows[number].cells[name]) for name in names] for number in range(top, top + height)]
                tab.write(top, left + 1, block)
