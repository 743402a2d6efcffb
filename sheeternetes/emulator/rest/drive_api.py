"""The Drive API, v3, for spreadsheets only."""

import re

import msgspec

from ..errors import Unmodelled
from ..sheets.grid import Book, create_book
from .routing import ApiError, Call, Json, Route

SPREADSHEET = "application/vnd.google-apps.spreadsheet"
MAX_PROPERTY_BYTES = 124
_TEXT = r"'((?:[^'\\]|\\.)*)'"
_TERM = re.compile(
    rf"\s*(?:appProperties\s+has\s*\{{\s*key\s*=\s*{_TEXT}\s+and\s+value\s*=\s*{_TEXT}\s*\}}"
    rf"|(name|mimeType)\s*=\s*{_TEXT}|trashed\s*=\s*(true|false))\s*(?:and\b|$)"
)


class _Changes(msgspec.Struct):
    name: str | None = None
    mimeType: str | None = None
    trashed: bool | None = None
    appProperties: dict[str, str | None] | None = None


def _book(call: Call, file_id: str) -> Book:
    if file_id not in call.world.account.books:
        raise ApiError(404, f"File not found: {file_id}.")
    return call.world.account.books[file_id]


def _changes(call: Call) -> _Changes:
    if unknown := sorted(call.body(dict[str, object]).keys() - set(_Changes.__struct_fields__)):
        raise Unmodelled(f"the Drive field {unknown[0]!r}")
    changes = call.body(_Changes)
    for key, value in (changes.appProperties or {}).items():
        if len(f"{key}{value or ''}".encode()) > MAX_PROPERTY_BYTES:
            raise ApiError(403, f"Properties and app properties are limited to {MAX_PROPERTY_BYTES} bytes in UTF-8.")
    return changes


def _apply(book: Book, changes: _Changes) -> None:
    book.title = changes.name or book.title
    book.trashed = book.trashed if changes.trashed is None else changes.trashed
    merged = book.app_properties | (changes.appProperties or {})
    book.app_properties = {key: value for key, value in merged.items() if value is not None}


def _file_json(call: Call, book: Book) -> Json:
    """Drive gives more than four fields only when `fields` asks."""
    basic = {"kind": "drive#file", "id": book.id, "name": book.title, "mimeType": SPREADSHEET}
    if "fields" not in call.query:
        return basic
    properties = {"appProperties": book.app_properties} if book.app_properties else {}
    return basic | {"trashed": book.trashed, "webViewLink": book.url} | properties


def _matches(book: Book, query: str) -> bool:
    position, verdict = 0, True
    while position < len(query):
        term = _TERM.match(query, position)
        if term is None:
            raise Unmodelled(f"the Drive query {query!r}")
        key, value, field, text, trashed = (group and re.sub(r"\\(.)", r"\1", group) for group in term.groups())
        if trashed:
            verdict &= book.trashed == (trashed == "true")
        elif field:
            verdict &= text == (book.title if field == "name" else SPREADSHEET)
        else:
            verdict &= book.app_properties.get(key) == value
        position = term.end()
    return verdict


def create(call: Call) -> Json:
    changes = _changes(call)
    if changes.mimeType != SPREADSHEET:
        raise Unmodelled("Drive files other than spreadsheets")
    book = create_book(call.world.account, "Untitled")
    _apply(book, changes)
    return _file_json(call, book)


def get(call: Call, file_id: str) -> Json:
    return _file_json(call, _book(call, file_id))


def search(call: Call) -> Json:
    books = [book for book in call.world.account.books.values() if _matches(book, call.query.get("q", ""))]
    found = call.page("files", [_file_json(call, book) for book in books], default_size=100)
    return {"kind": "drive#fileList", "incompleteSearch": False, "files": []} | found


def update(call: Call, file_id: str) -> Json:
    book = _book(call, file_id)
    _apply(book, _changes(call))
    return _file_json(call, book)


def delete(call: Call, file_id: str) -> None:
    account = call.world.account
    del account.books[_book(call, file_id).id]
    account.projects = {key: project for key, project in account.projects.items() if project.parent_id != file_id}


_WRITE = ("drive", "drive.file")
_READ = (*_WRITE, "drive.readonly", "drive.metadata.readonly")
_FILES, _FILE = "/drive/v3/files", "/drive/v3/files/{fileId}"

ROUTES = (
    Route("drive.files.create", "POST", _FILES, _WRITE, create),
    Route("drive.files.list", "GET", _FILES, _READ, search, ("q", "pageSize", "pageToken", "spaces")),
    Route("drive.files.get", "GET", _FILE, _READ, get),
    Route("drive.files.update", "PATCH", _FILE, _WRITE, update),
    Route("drive.files.delete", "DELETE", _FILE, _WRITE, delete),
)
