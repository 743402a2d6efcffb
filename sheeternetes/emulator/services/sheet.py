"""Sheet. A change to a tab's structure applies at once, after the writes that were waiting."""

from typing import Any

from ..errors import ServiceError, Unmodelled
from ..run import Run
from ..sheets.area import Area, parse_a1
from ..sheets.grid import COLUMNS, ROWS, Tab, out_of_bounds
from .base import Service, WrongArguments
from .range import Range, check_exists

_DEFAULT_COLUMN_WIDTH = 100


class Sheet(Service):
    def __init__(self, run: Run, tab: Tab) -> None:
        super().__init__(run)
        self.tab = tab

    def _flushed(self) -> Tab:
        self._run.flush()
        check_exists(self.tab)
        return self.tab

    def getName(self) -> str:
        check_exists(self.tab)
        return self.tab.name

    getSheetName = getName

    def setName(self, name: str) -> "Sheet":
        if name.lower() != self._flushed().name.lower():
            self.tab.book.check_tab_name(name)
        self.tab.name = name
        return self

    def getSheetId(self) -> int:
        return self.tab.id

    def getIndex(self) -> int:
        return self._flushed().book.tabs.index(self.tab) + 1

    def getParent(self) -> Service:
        from .spreadsheet_app import Spreadsheet

        return Spreadsheet(self._run, self.tab.book)

    def getRange(self, row: int | str, column: int | None = None, height: int = 1, width: int = 1) -> Range:
        if isinstance(row, str) and column is None:
            if "!" in row:
                raise Unmodelled("a tab's name in Sheet.getRange")
            return Range(self._run, self.tab, parse_a1(row, self.tab.grid))
        if isinstance(row, str) or column is None:
            raise WrongArguments
        return Range(self._run, self.tab, Area.sized(row, column, height, width))

    def getDataRange(self) -> Range:
        used = self._flushed().used
        return Range(self._run, self.tab, used if used.size else Area.sized(1, 1))

    def getSheetValues(self, row: int, column: int, height: int, width: int) -> list[list[Any]]:
        height = self.getLastRow() - row + 1 if height == -1 else height
        width = self.getLastColumn() - column + 1 if width == -1 else width
        return self.getRange(row, column, height, width).getValues()

    def getLastRow(self) -> int:
        return len(self._flushed().cells)

    def getLastColumn(self) -> int:
        return self._flushed().used.right

    def getMaxRows(self) -> int:
        return self._flushed().size[ROWS]

    def getMaxColumns(self) -> int:
        return self._flushed().size[COLUMNS]

    def appendRow(self, values: list[object]) -> "Sheet":
        tab = self.tab
        check_exists(tab)
        if not values:
            raise ServiceError("The rowContents passed to appendRow() must be nonempty.")
        tab.check_inside(Area.sized(1, 1, 1, len(values)))

        def append() -> None:
            row = len(tab.cells) + 1
            if row > tab.size[ROWS]:
                tab.insert(ROWS, row, 1)
            tab.enter(Area.sized(row, 1, 1, len(values)), [values], self._run.world.now_ms(), use_formats=False)

        self._run.pending_writes.append(append)
        self._run.record.cells_written += len(values)
        return self

    def clear(self) -> "Sheet":
        return self.clearContents().clearFormats()

    def clearContents(self) -> "Sheet":
        self.getDataRange().clearContent()
        return self

    def clearFormats(self) -> "Sheet":
        Range(self._run, self.tab, self.tab.grid).clearFormat()
        return self

    def clearNotes(self) -> "Sheet":
        Range(self._run, self.tab, self.tab.grid).clearNote()
        return self

    def _insert(self, axis: int, position: int, count: int, *, after: bool) -> "Sheet":
        if not 1 <= position <= self._flushed().size[axis]:
            raise out_of_bounds(axis)
        self.tab.insert(axis, position + after, count)
        return self

    def insertRowsAfter(self, row: int, count: int) -> "Sheet":
        return self._insert(ROWS, row, count, after=True)

    def insertRowsBefore(self, row: int, count: int) -> "Sheet":
        return self._insert(ROWS, row, count, after=False)

    def insertRowAfter(self, row: int) -> "Sheet":
        return self.insertRowsAfter(row, 1)

    def insertRowBefore(self, row: int) -> "Sheet":
        return self.insertRowsBefore(row, 1)

    def insertRows(self, row: int, count: int = 1) -> None:
        self.insertRowsBefore(row, count)

    def insertColumnsAfter(self, column: int, count: int) -> "Sheet":
        return self._insert(COLUMNS, column, count, after=True)

    def insertColumnsBefore(self, column: int, count: int) -> "Sheet":
        return self._insert(COLUMNS, column, count, after=False)

    def insertColumnAfter(self, column: int) -> "Sheet":
        return self.insertColumnsAfter(column, 1)

    def insertColumnBefore(self, column: int) -> "Sheet":
        return self.insertColumnsBefore(column, 1)

    def insertColumns(self, column: int, count: int = 1) -> None:
        self.insertColumnsBefore(column, count)

    def deleteRows(self, row: int, count: int) -> None:
        self._flushed().delete(ROWS, row, count)

    def deleteRow(self, row: int) -> "Sheet":
        self.deleteRows(row, 1)
        return self

    def deleteColumns(self, column: int, count: int) -> None:
        self._flushed().delete(COLUMNS, column, count)

    def deleteColumn(self, column: int) -> "Sheet":
        self.deleteColumns(column, 1)
        return self

    def setFrozenRows(self, count: int) -> None:
        self._flushed().freeze(ROWS, count)

    def setFrozenColumns(self, count: int) -> None:
        self._flushed().freeze(COLUMNS, count)

    def getFrozenRows(self) -> int:
        return self._flushed().frozen[ROWS]

    def getFrozenColumns(self) -> int:
        return self._flushed().frozen[COLUMNS]

    def hideSheet(self) -> "Sheet":
        self._flushed().book.check_another_visible(self.tab, "hide")
        self.tab.hidden = True
        return self

    def showSheet(self) -> "Sheet":
        self._flushed().hidden = False
        return self

    def isSheetHidden(self) -> bool:
        return self._flushed().hidden

    def setTabColor(self, color: str | None) -> "Sheet":
        self._flushed().color = color
        return self

    def _style_columns(self, attribute: str, column: int, count: int, value: object) -> "Sheet":
        area = Area.sized(1, column, self._flushed().size[ROWS], count)
        if count < 1 or not self.tab.grid.contains(area):
            raise out_of_bounds(COLUMNS)
        self.tab.styles.paint(attribute, area, [(area, value)])
        return self

    def setColumnWidths(self, column: int, count: int, width: int) -> "Sheet":
        return self._style_columns("ColumnWidth", column, count, width)

    def setColumnWidth(self, column: int, width: int) -> "Sheet":
        return self.setColumnWidths(column, 1, width)

    def getColumnWidth(self, column: int) -> object:
        return self._flushed().style("ColumnWidth", 1, column) or _DEFAULT_COLUMN_WIDTH

    def hideColumns(self, column: int, count: int = 1) -> None:
        self._style_columns("ColumnHidden", column, count, True)

    def showColumns(self, column: int, count: int = 1) -> None:
        self._style_columns("ColumnHidden", column, count, False)

    def isColumnHiddenByUser(self, column: int) -> bool:
        return bool(self._flushed().style("ColumnHidden", 1, column))
