"""The Sheets API, v4: making a spreadsheet, and its title, locale and time zone."""

import msgspec

from ..clock import find_zone
from ..content import Strict
from ..errors import Unmodelled
from ..sheets.grid import COLUMNS, ROWS, Book, Tab, create_book
from ..sheets.locales import find_locale
from .routing import ApiError, Call, Json, Route

_ATTRIBUTES = {"title": "title", "locale": "locale", "timeZone": "time_zone"}


class _NewSpreadsheet(Strict):
    properties: Json | None = None
    sheets: list[Json] | None = None


class _PropertiesUpdate(Strict):
    properties: Json
    fields: str


class _Batch(Strict):
    requests: list[dict[str, Json]]
    includeSpreadsheetInResponse: bool = False


def _book(call: Call, spreadsheet_id: str) -> Book:
    if spreadsheet_id not in call.world.account.books:
        raise ApiError(404)
    return call.world.account.books[spreadsheet_id]


def _check_properties(properties: Json) -> None:
    for name, value in properties.items():
        if name not in _ATTRIBUTES:
            raise Unmodelled(f"the spreadsheet property {name!r}")
        if not isinstance(value, str) or (name == "timeZone" and find_zone(value) is None):
            raise ApiError(400, f"Invalid properties: unsupported {name}: {value}")
        if name == "locale":
            find_locale(value)


def _set_properties(book: Book, properties: Json) -> None:
    for name, value in properties.items():
        setattr(book, _ATTRIBUTES[name], value)


def _tab_json(index: int, tab: Tab) -> Json:
    grid = {"rowCount": tab.size[ROWS], "columnCount": tab.size[COLUMNS]}
    frozen = {"frozenRowCount": tab.frozen[ROWS], "frozenColumnCount": tab.frozen[COLUMNS]}
    grid |= {name: count for name, count in frozen.items() if count}
    properties = {"sheetId": tab.id, "title": tab.name, "index": index, "sheetType": "GRID", "gridProperties": grid}
    return {"properties": properties | ({"hidden": True} if tab.hidden else {})}


def _book_json(book: Book) -> Json:
    return {
        "spreadsheetId": book.id,
        "properties": {name: getattr(book, attribute) for name, attribute in _ATTRIBUTES.items()},
        "sheets": [_tab_json(index, tab) for index, tab in enumerate(book.tabs)],
        "spreadsheetUrl": book.url,
    }


def create(call: Call) -> Json:
    body = call.body(_NewSpreadsheet)
    if body.sheets:
        raise Unmodelled("`sheets` in spreadsheets.create")
    _check_properties(body.properties or {})
    book = create_book(call.world.account, "Untitled spreadsheet")
    _set_properties(book, body.properties or {})
    return _book_json(book)


def get(call: Call, spreadsheet_id: str) -> Json:
    return _book_json(_book(call, spreadsheet_id))


def batch_update(call: Call, spreadsheet_id: str) -> Json:
    """All or nothing."""
    book, body = _book(call, spreadsheet_id), call.body(_Batch)
    if not body.requests:
        raise ApiError(400, "Must specify at least one request.")
    changes: Json = {}
    for request in body.requests:
        if list(request) != ["updateSpreadsheetProperties"]:
            raise Unmodelled(f"the batchUpdate request {', '.join(request)}")
        update = msgspec.convert(request["updateSpreadsheetProperties"], _PropertiesUpdate)
        names = update.properties if update.fields == "*" else map(str.strip, update.fields.split(","))
        changes |= {name: update.properties.get(name) for name in names}
    _check_properties(changes)
    _set_properties(book, changes)
    answer = {"spreadsheetId": book.id, "replies": [{} for _ in body.requests]}
    return answer | ({"updatedSpreadsheet": _book_json(book)} if body.includeSpreadsheetInResponse else {})


_WRITE = ("drive", "drive.file", "spreadsheets")
_READ = (*_WRITE, "drive.readonly", "spreadsheets.readonly")
_SPREADSHEET = "/v4/spreadsheets/{spreadsheetId}"

ROUTES = (
    Route("sheets.spreadsheets.create", "POST", "/v4/spreadsheets", _WRITE, create),
    Route("sheets.spreadsheets.get", "GET", _SPREADSHEET, _READ, get),
    Route("sheets.spreadsheets.batchUpdate", "POST", f"{_SPREADSHEET}:batchUpdate", _WRITE, batch_update),
)
