"""SpreadsheetApp and Spreadsheet."""

import re

from ..clock import find_zone
from ..errors import ServiceError, Unmodelled
from ..run import Run
from ..sheets.grid import Book, Tab, create_book
from .base import Enum, Service, WrongArguments
from .range import Range, check_exists
from .sheet import Sheet


class Spreadsheet(Service):
    def __init__(self, run: Run, book: Book) -> None:
        super().__init__(run)
        self.book = book

    def _sheet(self, tab: Tab | None) -> Sheet | None:
        return Sheet(self._run, tab) if tab else None

    def getId(self) -> str:
        return self.book.id

    def getUrl(self) -> str:
        return self.book.url

    def getName(self) -> str:
        return self.book.title

    def rename(self, title: str) -> None:
        self.book.title = title

    def getSheets(self) -> list[Sheet]:
        return [Sheet(self._run, tab) for tab in self.book.tabs]

    def getNumSheets(self) -> int:
        return len(self.book.tabs)

    def getSheetByName(self, name: str) -> Sheet | None:
        return self._sheet(self.book.find_tab(name))

    def getSheetById(self, sheet_id: int) -> Sheet | None:
        return self._sheet(next((tab for tab in self.book.tabs if tab.id == sheet_id), None))

    def getRange(self, a1: str) -> Range:
        name, _, cells = a1.rpartition("!")
        if name.startswith("'"):
            name = name[1:-1].replace("''", "'")
        tab = self.book.find_tab(name) if name else self.book.tabs[0]
        if tab is None:
            raise ServiceError("Range not found")
        return Sheet(self._run, tab).getRange(cells)

    def insertSheet(self, name: str | int | dict[str, object] | None = None, index: object = None) -> Sheet:
        if isinstance(name, dict) or isinstance(index, dict):
            raise Unmodelled("the options of Spreadsheet.insertSheet")
        if isinstance(name, int):
            name, index = None, name
        if not isinstance(index, int | None):
            raise WrongArguments
        self._run.flush()
        return Sheet(self._run, self.book.add_tab(name, index))

    def deleteSheet(self, sheet: Sheet) -> None:
        self._run.flush()
        check_exists(sheet.tab)
        sheet.tab.book.check_another_visible(sheet.tab, "remove")
        sheet.tab.book.tabs.remove(sheet.tab)

    def getSpreadsheetLocale(self) -> str:
        return self.book.locale

    def setSpreadsheetLocale(self, locale: str) -> None:
        self._run.flush()
        self.book.set_locale(locale)

    def getSpreadsheetTimeZone(self) -> str:
        return self.book.time_zone

    def setSpreadsheetTimeZone(self, name: str) -> None:
        self._run.flush()
        if find_zone(name) is None:
            raise ServiceError(f"Invalid argument: {name}")
        self.book.time_zone = name


class SpreadsheetApp(Service):
    WrapStrategy = Enum("WrapStrategy", "WRAP OVERFLOW CLIP")

    def openById(self, book_id: str) -> Spreadsheet:
        self._run.require_scope("spreadsheets")
        book = self._run.world.account.books.get(book_id)
        if book is None:
            raise ServiceError(
                "Unexpected error while getting the method or property openById on object SpreadsheetApp."
            )
        return Spreadsheet(self._run, book)

    def openByUrl(self, url: str) -> Spreadsheet:
        found = re.match(r"https://docs\.google\.com/spreadsheets/d/([\w-]+)", url)
        if found is None:
            raise ServiceError("Invalid argument: url")
        return self.openById(found[1])

    def getActiveSpreadsheet(self) -> Spreadsheet | None:
        run = self._run
        if run.record.kind != "simple":
            run.require_scope("spreadsheets.currentonly", "spreadsheets")
        book = run.world.account.books.get(run.project.parent_id or "")
        return Spreadsheet(run, book) if book and run.has_document else None

    getActive = getActiveSpreadsheet

    def create(self, title: str, rows: int = 1000, columns: int = 26) -> Spreadsheet:
        self._run.require_scope("spreadsheets")
        self._run.spend("spreadsheets")
        return Spreadsheet(self._run, create_book(self._run.world.account, title, rows, columns))

    def flush(self) -> None:
        self._run.flush()
