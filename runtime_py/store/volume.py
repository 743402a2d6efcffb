"""A Sheetstor volume: files as base64 chunks in a hidden tab.

A file's chunks are written first and read back; it goes live with one more row, its seal. The newest seal of a path
wins, and a seal with no digest is a removal. Chunks that no live seal names are never read, and the next write deletes
them. The volume's row in the Volumes tab only reports.
"""

import json
from typing import Any, TypedDict

from runtime_py.gas import blobs, clock
from runtime_py.gas.blobs import Bytes
from runtime_py.gas.sheets import Cell, Tab
from runtime_py.store import names, schemas
from runtime_py.store.cells import FORMAT, MARK, check_format, chunks, is_marked
from runtime_py.store.errors import BadInput, Damaged, NotFound
from runtime_py.store.session import Session

FILE_LIMIT = 10 * 1024 * 1024

_HEADER = ["generation", "path", "chunk", "chunks", "size", "sha256", "format", "data"]
_DATA = len(_HEADER)
_SEAL = 0


class File(TypedDict):
    path: str
    size: int
    sha256: str
    generation: int


class Listing(TypedDict):
    generation: int
    files: dict[str, File]


def listing_copy(volume: str) -> str:
    return "volume/" + volume


def summary(listing: Listing) -> dict[str, Cell]:
    """The columns of the Volumes tab that follow from the files."""
    files = [listing["files"][path] for path in sorted(listing["files"])]
    return {
        "generation": listing["generation"],
        "files": len(files),
        "size": sum([file["size"] for file in files]),
        "sha256": "sha256:" + blobs.sha256("".join([f"{file['sha256']} {file['path']}\n" for file in files])),
    }


class _Index:
    """Everything in the tab but the data."""

    def __init__(self, rows: list[list[Any]], tab_name: str) -> None:
        self.rows = [(number, row) for number, row in enumerate(rows[1:], 2) if is_marked(row[1])]
        self.last_row = max(len(rows), 1)
        self.listing: Listing = {"generation": 0, "files": {}}
        for _, (generation, path, chunk, _, size, sha256, version) in self.rows:
            check_format(version, tab_name)
            if chunk == _SEAL:
                self.seal({"path": path[1:], "size": size, "sha256": sha256, "generation": generation})

    def seal(self, file: File) -> None:
        self.listing["generation"] = max(self.listing["generation"], file["generation"])
        if file["sha256"]:
            self.listing["files"][file["path"]] = file
        else:
            self.listing["files"].pop(file["path"], None)

    def live_rows(self) -> dict[str, dict[int, int]]:
        """For each file, the row number of each chunk and of the seal."""
        found: dict[str, dict[int, int]] = {}
        for number, row in self.rows:
            file = self.listing["files"].get(row[1][1:])
            if file and file["generation"] == row[0] and file["sha256"] == row[5]:
                found.setdefault(file["path"], {})[row[2]] = number
        return found


class Volume:
    """Use it only under the lock."""

    def __init__(self, session: Session, name: str) -> None:
        self.name = name
        self._session = session
        self._copy = listing_copy(name)
        self._tab_name = "sheetstor-" + name

    def create(self) -> Tab:
        book = self._session.book
        return book.find(self._tab_name) or book.create(self._tab_name, _HEADER, hidden=True)

    def destroy(self) -> None:
        self._session.copies.invalidate(self._copy)
        self._session.book.delete(self._tab_name)

    def listing(self) -> Listing:
        copies = self._session.copies
        text = copies.get(self._copy, copies.stamp(self._copy))
        listing: Listing = self.read_listing() if text is None else json.loads(text)
        return listing

    def read_listing(self) -> Listing:
        """The listing from the cells, whatever the cache holds."""
        listing = self._index().listing
        self.keep_listing(listing)
        return listing

    def keep_listing(self, listing: Listing) -> None:
        copies = self._session.copies
        copies.put(self._copy, copies.stamp(self._copy), json.dumps(listing))

    def file(self, path: str) -> File:
        return self._file_in(self.listing(), path)

    def read(self, path: str) -> tuple[File, Bytes]:
        index = self._index()
        file = self._file_in(index.listing, path)
        places = index.live_rows()[file["path"]]
        numbers = [places[chunk] for chunk in sorted(places) if chunk != _SEAL]
        top = min(numbers, default=0)
        cells = self.create().read(top, _DATA, max(numbers) - top + 1, 1) if numbers else []
        try:
            content = Bytes.from_base64("".join([str(cells[number - top][0])[1:] for number in numbers]))
        except ValueError:
            content = None
        if content is None or "sha256:" + content.sha256() != file["sha256"]:
            raise Damaged(f"{file['path']} on the volume {self.name} does not match its checksum: put it again")
        return file, content

    def read_text(self, path: str, copy: str | None = None) -> tuple[File, str]:
        """A UTF-8 file without its byte-order mark, cached by content under the name `copy`."""
        copies = self._session.copies
        file = self.file(path)
        text = copies.get(copy or "text/" + file["sha256"], file["sha256"])
        if text is None:
            file, content = self.read(path)
            text = content.text()
            if "\ufffd" in text and "sha256:" + blobs.sha256(text) != file["sha256"]:
                raise BadInput(f"{file['path']} on the volume {self.name} is not UTF-8 text")
            text = text.removeprefix("\ufeff")
            copies.put(copy or "text/" + file["sha256"], file["sha256"], text)
        return file, text

    def prepare_write(self, path: str, data: str, expected_sha256: str = "") -> "Write":
        """Check a file, given as base64, and change nothing yet."""
        path = names.path(path)
        if len(data) // 4 * 3 - data[-2:].count("=") > FILE_LIMIT:
            raise BadInput(f"{path} is larger than the 10 MB that a file may have")
        try:
            content = Bytes.from_base64(data)
        except ValueError:
            raise BadInput(f"the data of {path} is not base64") from None
        sha256 = "sha256:" + content.sha256()
        if expected_sha256 and expected_sha256.lower().removeprefix("sha256:") != sha256.removeprefix("sha256:"):
            raise BadInput(f"checksum mismatch: {path} arrived as {sha256}, so it was not stored")
        return Write(self._index(), path, content.size, sha256, chunks(data))

    def prepare_removal(self, path: str) -> "Write":
        index = self._index()
        write = Write(index, self._file_in(index.listing, path)["path"], 0, "", [])
        write.old_seal = index.live_rows()[write.file["path"]][_SEAL]
        return write

    def perform(self, write: "Write", properties: dict[str, Any] | None = None) -> File:
        """`properties` are written first, in the call that outdates the cached listing."""
        index, file = write.index, write.file
        self._session.copies.invalidate(self._copy, also=properties)
        tab = self.create()
        if write.chunks:
            # Room for the seal too, so that a full spreadsheet refuses the file before any of it is written.
            tab.insert_rows(index.last_row, len(write.chunks) + 1)
            tab.write(index.last_row + 1, 1, [write.row(number, data) for number, data in enumerate(write.chunks, 1)])
            stored = tab.read(index.last_row + 1, _DATA, len(write.chunks), 1)
            if [cells[0] for cells in stored] != write.chunks:
                raise Damaged(f"the spreadsheet did not store {file['path']} as it was sent: try again")
        if write.old_seal:
            tab.write(write.old_seal, 1, [write.row(_SEAL, "")])
        else:
            tab.append_row(write.row(_SEAL, ""))
        index.seal(file)
        registry = self._session.table(schemas.VOLUMES)  # Reading also lands the seal before anything is deleted.
        row = registry.find(self.name)
        if row:
            row.update({**summary(index.listing), "updated_at": clock.rfc3339(clock.now())})
            registry.save()
        # Top down, so that an earlier removal's seal outlives the seals that it overrules.
        live = {
            number for path, places in index.live_rows().items() if path != file["path"] for number in places.values()
        }
        tab.delete_rows(
            [number for number in range(2, index.last_row + 1) if number not in live and number != write.old_seal]
        )
        return file

    def _index(self) -> _Index:
        tab = self._session.book.find(self._tab_name)
        return _Index(tab.read_columns(_DATA - 1) if tab else [], self._tab_name)

    def _file_in(self, listing: Listing, path: str) -> File:
        file = listing["files"].get(names.path(path))
        if file is None:
            raise NotFound(f"no such file {path} on the volume {self.name}")
        return file


class Write:
    """A checked change to one file. Perform it at once: it knows row numbers."""

    def __init__(self, index: _Index, path: str, size: int, sha256: str, data: list[str]) -> None:
        self.index = index
        self.chunks = data
        self.old_seal = 0  # The row that a removal takes over, so that it works in a full spreadsheet.
        self.file: File = {"path": path, "size": size, "sha256": sha256, "generation": index.listing["generation"] + 1}

    def row(self, chunk: int, data: str) -> list[Cell]:
        file = self.file
        path = MARK + file["path"]
        return [file["generation"], path, chunk, len(self.chunks), file["size"], file["sha256"], FORMAT, data]
