"""The spreadsheet. Rows and columns count from 1, and each method says when it costs more than one call."""

from typing import Any

from runtime_py.native import host

Cell = str | int | float | bool

_DRAFT = "~new"
_VISIBLE_ROWS = 20  # Room to type in. Empty rows count against the limit on cells, and are read with the rest.


def as_cell(value: Any) -> Cell:
    """A value that was read, with a date as RFC 3339 text."""
    if isinstance(value, (str, int, float)):
        return value
    return str(value.toISOString()) if host.kind(value) == "Date" else ""


class Book:
    """Opened on first use, which is slow enough to avoid."""

    def __init__(self, spreadsheet_id: str) -> None:
        self.id = spreadsheet_id
        self.unflushed = False
        self._opened: Any = None

    def _spreadsheet(self) -> Any:
        if self._opened is None:
            self._opened = host.lookup("SpreadsheetApp").openById(self.id)
        return self._opened

    def find(self, name: str) -> "Tab | None":
        sheet = self._spreadsheet().getSheetByName(name)
        return None if sheet is None else Tab(self, sheet)

    def tabs(self) -> "list[Tab]":
        return [Tab(self, sheet) for sheet in self._spreadsheet().getSheets()]

    def create(self, name: str, header: list[str], *, hidden: bool) -> "Tab":
        """Make a tab with no spare column. It gets its name last, so a kill cannot leave half of one."""
        self.delete(_DRAFT)
        self.unflushed = True
        sheet = self._spreadsheet().insertSheet(_DRAFT)
        spare_columns = sheet.getMaxColumns() - len(header)
        if spare_columns > 0:
            sheet.deleteColumns(len(header) + 1, spare_columns)
        sheet.getRange(1, 1, 1, len(header)).setValues([header])
        height = 1 if hidden else _VISIBLE_ROWS
        sheet.deleteRows(height + 1, sheet.getMaxRows() - height)
        if hidden:
            sheet.hideSheet()
        else:
            sheet.setFrozenRows(1)
        sheet.setName(name)
        return Tab(self, sheet)

    def delete(self, name: str) -> None:
        sheet = self._spreadsheet().getSheetByName(name)
        if sheet is not None:
            self.unflushed = True
            self._spreadsheet().deleteSheet(sheet)

    def flush(self) -> None:
        if self.unflushed:
            host.lookup("SpreadsheetApp").flush()
            self.unflushed = False


class Tab:
    """Strings are written as typed: the caller keeps them from being parsed."""

    def __init__(self, book: Book, sheet: Any) -> None:
        self._book = book
        self._sheet = sheet

    def title(self) -> str:
        return str(self._sheet.getName())

    def last_row(self) -> int:
        return int(self._sheet.getLastRow())

    def read_all(self) -> list[list[Any]]:
        """Every row and column in use, in two calls."""
        values: list[list[Any]] = self._sheet.getDataRange().getValues()
        return values

    def read(self, row: int, column: int, height: int, width: int) -> list[list[Any]]:
        values: list[list[Any]] = self._sheet.getRange(row, column, height, width).getValues()
        return values

    def read_columns(self, width: int) -> list[list[Any]]:
        """The first columns, down to the last row that uses them."""
        values: list[list[Any]] = self._sheet.getRange("A:" + chr(ord("A") + width - 1)).getValues()
        blank = [""] * width
        while len(values) > 1 and values[-1] == blank:
            values.pop()
        return values

    def write(self, row: int, column: int, values: list[list[Cell]]) -> None:
        self._book.unflushed = True
        self._sheet.getRange(row, column, len(values), len(values[0])).setValues(values)

    def append_row(self, values: list[Cell]) -> None:
        self._book.unflushed = True
        self._sheet.appendRow(values)

    def append_rows(self, last_row: int, rows: list[list[Cell]]) -> None:
        """Two calls for several rows. They go into new space, so they can overwrite nothing."""
        if len(rows) == 1:
            self.append_row(rows[0])
        elif rows:
            self.insert_rows(last_row, len(rows))
            self.write(last_row + 1, 1, rows)

    def insert_rows(self, after: int, count: int) -> None:
        self._book.unflushed = True
        self._sheet.insertRowsAfter(after, count)

    def insert_columns(self, after: int, count: int) -> None:
        self._book.unflushed = True
        self._sheet.insertColumnsAfter(after, count)

    def delete_rows(self, numbers: list[int]) -> None:
        """One call for each run of neighbours, from the top down. `numbers` ascend."""
        deleted = 0
        for first, count in runs(numbers):
            self._book.unflushed = True
            self._sheet.deleteRows(first - deleted, count)
            deleted += count


def runs(numbers: list[int]) -> list[tuple[int, int]]:
    """The first number and the length of each run of consecutive numbers."""
    found: list[tuple[int, int]] = []
    for number in numbers:
        if found and found[-1][0] + found[-1][1] == number:
            found[-1] = (found[-1][0], found[-1][1] + 1)
        else:
            found.append((number, 1))
    return found
