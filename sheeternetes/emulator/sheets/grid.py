"""A spreadsheet and its tabs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from ..account import Account, new_id
from ..clock import to_datetime, zone
from ..errors import EmulatorError, ServiceError, Unmodelled
from .area import Area
from .locales import find_locale
from .styles import NUMBER_FORMAT, Styles
from .typed import Cell, Formula, parse_typed, whole_if_possible

ROWS, COLUMNS = 0, 1
MAX_CELL_LENGTH = 50_000
MAX_CELLS = 10_000_000
MAX_COLUMNS = 18_278
MAX_TAB_NAME_LENGTH = 100


@dataclass(eq=False)
class Tab:
    """`size` and `frozen` are [rows, columns]. `cells` stops at the last row, and each row at its last value."""

    book: "Book" = field(repr=False)
    id: int
    name: str
    size: list[int]
    frozen: list[int] = field(default_factory=lambda: [0, 0])
    hidden: bool = False
    color: str | None = None
    cells: list[list[Cell]] = field(default_factory=list, repr=False)
    styles: Styles = field(default_factory=Styles, repr=False)

    @property
    def grid(self) -> Area:
        return Area(1, 1, *self.size)

    @property
    def used(self) -> Area:
        return Area(1, 1, len(self.cells), max(map(len, self.cells), default=0))

    def values(self, area: Area | None = None, *, formulas: bool = False) -> list[list[Any]]:
        """As `getValues` gives them; by default, all that are in use. With `formulas`, a formula gives its text."""
        rows: list[list[Any]] = self.stored(area or self.used)
        for row in rows:
            for index, cell in enumerate(row):
                if type(cell) is datetime:
                    row[index] = cell.replace(tzinfo=zone(self.book.time_zone))
                elif type(cell) is Formula:
                    if not formulas:
                        raise Unmodelled(f"the value of a formula ({cell.text[:80]} in the tab {self.name})")
                    row[index] = cell.text
        return rows

    def formula(self, row: int, column: int) -> str:
        """A cell's formula, or "" if it has none."""
        ((cell,),) = self.stored(Area.sized(row, column))
        return cell.text if isinstance(cell, Formula) else ""

    def style(self, attribute: str, row: int, column: int) -> object:
        """What `Range.set<attribute>` last gave a cell, such as its "Note" or "Background"; else None."""
        return self.styles.read(attribute, Area.sized(row, column)).get((row, column))

    def stored(self, area: Area) -> list[list[Cell]]:
        width = len(area.columns)
        rows = [row[area.left - 1 : area.right] for row in self.cells[area.top - 1 : area.bottom]]
        rows += [[] for _ in range(len(area.rows) - len(rows))]
        for row in rows:
            row += [""] * (width - len(row))
        return rows

    def check_inside(self, area: Area) -> None:
        if not self.grid.contains(area):
            raise ServiceError("The coordinates of the range are outside the dimensions of the sheet.")

    def enter(self, area: Area, rows: Sequence[Sequence[object]], now_ms: int, *, use_formats: bool = True) -> None:
        """Write cell by cell, as if typed: a value that is too long leaves those before it written."""
        book = self.book
        locale, local_zone = find_locale(book.locale), zone(book.time_zone)
        year = to_datetime(now_ms).astimezone(local_zone).year
        formats = self.styles.read(NUMBER_FORMAT, area) if use_formats else {}
        self.cells += [[] for _ in range(area.bottom - len(self.cells))]
        try:
            for row, values in zip(area.rows, rows, strict=True):
                cells = self.cells[row - 1]
                cells += [""] * (area.right - len(cells))
                for column, value in zip(area.columns, values, strict=True):
                    plain = formats.get((row, column)) == "@"
                    if isinstance(value, str):
                        cells[column - 1] = parse_typed(_checked_text(value), locale, year, plain_text=plain)
                    elif isinstance(value, datetime):
                        cells[column - 1] = value.astimezone(local_zone).replace(tzinfo=None)
                    else:
                        cells[column - 1] = self.display(_scalar(value)) if plain else _scalar(value)
        finally:
            self._trim(area)

    def display(self, cell: object) -> str:
        """A value under the automatic format."""
        if isinstance(cell, datetime):
            raise Unmodelled("how a date is displayed")
        if isinstance(cell, float):
            return f"{cell:.15G}".replace(".", find_locale(self.book.locale).decimal)
        return str(cell).upper() if isinstance(cell, bool) else str(cell)

    def erase(self, area: Area) -> None:
        for row in self.cells[area.top - 1 : area.bottom]:
            row[area.left - 1 : area.right] = [""] * len(row[area.left - 1 : area.right])
        self._trim(area)

    def insert(self, axis: int, start: int, count: int) -> None:
        if count < 1 or not 1 <= start <= self.size[axis] + 1:
            raise out_of_bounds(axis)
        self.book.check_room(count * self.size[1 - axis], self.size[COLUMNS] + count * axis)
        if axis == COLUMNS:
            for row in self.cells:
                if start <= len(row):
                    row[start - 1 : start - 1] = [""] * count
        elif start <= len(self.cells):
            self.cells[start - 1 : start - 1] = [[] for _ in range(count)]
        self.size[axis] += count
        if start <= self.frozen[axis]:
            self.frozen[axis] += count
        self.styles.shift(axis, start, count)

    def delete(self, axis: int, start: int, count: int) -> None:
        end = start + count - 1
        if count < 1 or start < 1 or end > self.size[axis]:
            raise out_of_bounds(axis)
        if count == self.size[axis]:
            raise ServiceError(f"You can't delete all the {_noun(axis)} on the sheet.")
        if start <= self.frozen[axis] + 1 and end == self.size[axis]:
            raise ServiceError(f"Sorry, it is not possible to delete all non-frozen {_noun(axis)}.")
        if axis == COLUMNS:
            for row in self.cells:
                del row[start - 1 : end]
            self._trim(self.grid)
        else:
            del self.cells[start - 1 : end]
            self._trim(Area(1, 1, 0, 0))
        self.size[axis] -= count
        self.frozen[axis] -= len(range(start, min(end, self.frozen[axis]) + 1))
        self.styles.shift(axis, start, -count)

    def freeze(self, axis: int, count: int) -> None:
        if not 0 <= count < self.size[axis]:
            raise ServiceError(f"You can't freeze all visible {_noun(axis)} on the sheet.")
        self.frozen[axis] = count

    def _trim(self, changed: Area) -> None:
        for row in self.cells[changed.top - 1 : changed.bottom]:
            while row and row[-1] == "":
                row.pop()
        while self.cells and not self.cells[-1]:
            self.cells.pop()


@dataclass(eq=False)
class Book:
    """A spreadsheet, and its entry in Drive."""

    id: str
    title: str
    locale: str
    time_zone: str
    tabs: list[Tab] = field(default_factory=list)
    trashed: bool = False
    app_properties: dict[str, str] = field(default_factory=dict)
    tabs_created: int = 0

    @property
    def url(self) -> str:
        return f"https://docs.google.com/spreadsheets/d/{self.id}/edit"

    def find_tab(self, name: str) -> Tab | None:
        return next((tab for tab in self.tabs if tab.name.lower() == name.lower()), None)

    def tab(self, name: str) -> Tab:
        found = self.find_tab(name)
        if found is None:
            raise EmulatorError(f"There is no tab named {name!r}. There are: {', '.join(t.name for t in self.tabs)}.")
        return found

    def add_tab(self, name: str | None = None, index: int | None = None, rows: int = 1000, columns: int = 26) -> Tab:
        if name is None:
            stem = find_locale(self.locale).first_tab.removesuffix("1")
            name = next(f"{stem}{n}" for n in range(1, len(self.tabs) + 2) if not self.find_tab(f"{stem}{n}"))
        self.check_tab_name(name)
        if min(rows, columns) < 1 or not 0 <= (index or 0) <= len(self.tabs):
            raise ServiceError("Invalid argument")
        self.check_room(rows * columns, columns)
        # Google's ids, after the first, say nothing of a tab's place.
        tab = Tab(self, self.tabs_created * 1_103_515_245 % 2**31, name, [rows, columns])
        self.tabs_created += 1
        self.tabs.insert(len(self.tabs) if index is None else index, tab)
        return tab

    def check_tab_name(self, name: str) -> None:
        if not name or len(name) > MAX_TAB_NAME_LENGTH:
            raise ServiceError(f"The sheet name must have from 1 to {MAX_TAB_NAME_LENGTH} characters.")
        if self.find_tab(name):
            raise ServiceError(f'A sheet with the name "{name}" already exists. Please enter another name.')

    def check_another_visible(self, tab: Tab, verb: str) -> None:
        if all(other.hidden or other is tab for other in self.tabs):
            raise ServiceError(f"You can't {verb} all the visible sheets in a document.")

    def check_room(self, added_cells: int, columns: int) -> None:
        if added_cells + sum(tab.grid.size for tab in self.tabs) > MAX_CELLS:
            raise ServiceError(
                f"This action would increase the number of cells in the workbook above the limit of {MAX_CELLS} cells."
            )
        if columns > MAX_COLUMNS:
            raise ServiceError(f"This action would increase the number of columns above the limit of {MAX_COLUMNS}.")

    def set_locale(self, name: str) -> None:
        find_locale(name)
        self.locale = name


def create_book(account: Account, title: str, rows: int = 1000, columns: int = 26) -> Book:
    book = Book(new_id("1", 44), title, account.locale, account.time_zone)
    book.add_tab(rows=rows, columns=columns)
    account.books[book.id] = book
    return book


def out_of_bounds(axis: int) -> ServiceError:
    return ServiceError(f"Those {_noun(axis)} are out of bounds.")


def _noun(axis: int) -> str:
    return ("rows", "columns")[axis]


def _checked_text(text: str) -> str:
    if not text.isascii():
        text = text.encode("utf-8", "replace").decode()
    if len(text) > MAX_CELL_LENGTH // 2 and len(text.encode("utf-16-le")) // 2 > MAX_CELL_LENGTH:
        raise ServiceError(
            f"Your input contains more than the maximum of {MAX_CELL_LENGTH} characters in a single cell."
        )
    return text


def _scalar(value: object) -> Cell:
    if value is None or isinstance(value, bool):
        return "" if value is None else value
    if isinstance(value, int | float):
        return whole_if_possible(value) if math.isfinite(value) else "#NUM!"
    raise Unmodelled("what a cell makes of an object or an array")
