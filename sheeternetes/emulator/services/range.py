"""Range. Writes wait in the execution until a flush, a read or its end."""

from collections.abc import Callable
from typing import Any

from ..errors import ServiceError, Unmodelled
from ..run import Run
from ..sheets.area import Area
from ..sheets.grid import Tab
from ..sheets.styles import NOTE, NUMBER_FORMAT
from ..sheets.typed import Formula
from .base import Constant, Service, WrongArguments

_STYLE_DEFAULTS: dict[str, object] = {
    NOTE: "",
    NUMBER_FORMAT: "0.###############",
    "Background": "#ffffff",
    "FontColor": "#000000",
    "FontLine": "none",
    "FontSize": 10,
    "FontStyle": "normal",
    "FontWeight": "normal",
    "FontFamily": "Arial",
    "HorizontalAlignment": "general",
    "VerticalAlignment": "bottom",
    "Wrap": True,
}


class Range(Service):
    def __init__(self, run: Run, tab: Tab, area: Area) -> None:
        super().__init__(run)
        for number, complaint in (
            (area.top, "The starting row of the range is too small."),
            (area.left, "The starting column of the range is too small."),
            (len(area.rows), "The number of rows in the range must be at least 1."),
            (len(area.columns), "The number of columns in the range must be at least 1."),
        ):
            if number < 1:
                raise ServiceError(complaint)
        self._tab = tab
        self._area = area

    def getValues(self) -> list[list[Any]]:
        return self._tab.values(self._read())

    def getValue(self) -> object:
        return self.getCell(1, 1).getValues()[0][0]

    def getDisplayValues(self) -> list[list[str]]:
        rows = self.getValues()
        for (row, column), pattern in self._tab.styles.read(NUMBER_FORMAT, self._area).items():
            if pattern not in (None, "@") and type(rows[row - self._area.top][column - self._area.left]) is not str:
                raise Unmodelled(f"how a value is displayed in the format {pattern}")
        return [list(map(self._tab.display, row)) for row in rows]

    def getDisplayValue(self) -> str:
        return self.getCell(1, 1).getDisplayValues()[0][0]

    def getFormulas(self) -> list[list[str]]:
        rows = self._tab.stored(self._read())
        return [[cell.text if isinstance(cell, Formula) else "" for cell in row] for row in rows]

    def getFormula(self) -> str:
        return self.getCell(1, 1).getFormulas()[0][0]

    def isBlank(self) -> bool:
        return all(cell == "" for row in self._tab.stored(self._read()) for cell in row)

    def setValues(self, values: list[list[object]]) -> "Range":
        self._check_shape(values)
        self._write(lambda: self._tab.enter(self._area, values, self._run.world.now_ms()))
        self._run.record.cells_written += self._area.size
        return self

    def setValue(self, value: object) -> "Range":
        self._check_usable()
        return self.setValues([[value] * self.getNumColumns()] * self.getNumRows())

    def setFormulas(self, formulas: list[list[str]]) -> "Range":
        self._check_shape(formulas)
        return self.setValues([[_as_formula(text) for text in row] for row in formulas])

    def setFormula(self, formula: str) -> "Range":
        return self.setValue(_as_formula(formula))

    def clearContent(self) -> "Range":
        self._write(lambda: self._tab.erase(self._area))
        self._run.record.cells_written += self._area.size
        return self

    def clearFormat(self) -> "Range":
        for attribute in (*_STYLE_DEFAULTS.keys() - {NOTE}, "WrapStrategy"):
            self._paint(attribute, [(self._area, None)])
        return self

    def clearNote(self) -> "Range":
        return self._paint(NOTE, [(self._area, None)])

    def clear(self) -> "Range":
        return self.clearContent().clearFormat()

    def setWrapStrategy(self, strategy: Constant) -> "Range":
        return self._paint("WrapStrategy", [(self._area, strategy.label)])

    def getRow(self) -> int:
        return self._area.top

    def getColumn(self) -> int:
        return self._area.left

    def getLastRow(self) -> int:
        return self._area.bottom

    def getLastColumn(self) -> int:
        return self._area.right

    def getNumRows(self) -> int:
        return len(self._area.rows)

    def getNumColumns(self) -> int:
        return len(self._area.columns)

    getRowIndex, getHeight, getWidth = getRow, getNumRows, getNumColumns

    def getA1Notation(self) -> str:
        return self._area.a1()

    def getSheet(self) -> Service:
        from .sheet import Sheet

        return Sheet(self._run, self._tab)

    def getCell(self, row: int, column: int) -> "Range":
        if not (1 <= row <= self.getNumRows() and 1 <= column <= self.getNumColumns()):
            raise ServiceError("Cell reference out of range")
        return self.offset(row - 1, column - 1, 1, 1)

    def offset(self, rows: int, columns: int, height: int | None = None, width: int | None = None) -> "Range":
        height = self.getNumRows() if height is None else height
        width = self.getNumColumns() if width is None else width
        return Range(self._run, self._tab, Area.sized(self.getRow() + rows, self.getColumn() + columns, height, width))

    def _check_usable(self) -> None:
        check_exists(self._tab)
        if not self._tab.grid.contains(self._area):
            # A waiting `appendRow` may add the rows.
            self._run.flush()
        self._tab.check_inside(self._area)

    def _check_shape(self, rows: list[Any]) -> None:
        if not all(isinstance(row, list) for row in rows):
            raise WrongArguments
        sizes = [("rows", len(rows), self.getNumRows()), *(("columns", len(r), self.getNumColumns()) for r in rows)]
        for noun, given, wanted in sizes:
            if given != wanted:
                raise ServiceError(
                    f"The number of {noun} in the data does not match the number of {noun} in the range. "
                    f"The data has {given} but the range has {wanted}."
                )

    def _read(self) -> Area:
        self._run.flush()
        self._check_usable()
        self._run.record.cells_read += self._area.size
        return self._area

    def _write(self, change: Callable[[], object]) -> None:
        def apply() -> None:
            # Another execution may have shrunk the tab meanwhile.
            self._check_usable()
            change()

        self._check_usable()
        self._run.pending_writes.append(apply)

    def _paint(self, attribute: str, parts: list[tuple[Area, object]]) -> "Range":
        self._write(lambda: self._tab.styles.paint(attribute, self._area, parts))
        return self


def check_exists(tab: Tab) -> None:
    if tab not in tab.book.tabs:
        raise ServiceError(f"Sheet {tab.id} not found")


def _as_formula(text: object) -> object:
    return "=" + text.removeprefix("=") if isinstance(text, str) and text else text


def _add_style_methods(attribute: str, default: object) -> None:
    """Google has four methods for each: setNote, setNotes, getNote and getNotes, for one."""

    def set_one(self: Range, value: str | int | bool | None) -> Range:
        return self._paint(attribute, [(self._area, value)])

    def set_each(self: Range, values: list[list[object]]) -> Range:
        self._check_shape(values)
        cells = (Area.sized(row, column) for row in self._area.rows for column in self._area.columns)
        return self._paint(attribute, list(zip(cells, (value for row in values for value in row), strict=True)))

    def get_each(self: Range) -> list[list[object]]:
        area = self._read()
        painted = {cell: value for cell, value in self._tab.styles.read(attribute, area).items() if value is not None}
        return [[painted.get((row, column), default) for column in area.columns] for row in area.rows]

    def get_one(self: Range) -> object:
        return get_each(self.getCell(1, 1))[0][0]

    plural = "FontFamilies" if attribute == "FontFamily" else attribute + "s"
    setattr(Range, f"set{attribute}", set_one)
    setattr(Range, f"set{plural}", set_each)
    setattr(Range, f"get{attribute}", get_one)
    setattr(Range, f"get{plural}", get_each)


for _style in _STYLE_DEFAULTS.items():
    _add_style_methods(*_style)
