"""Sheetstor."""

import hashlib
import random

from sheeternetes.emulator.sheets.grid import COLUMNS, MAX_CELLS


def test_a_damaged_upload_leaves_the_good_file(lab):
    digest = "sha256:" + hashlib.sha256(b"good").hexdigest()
    assert lab.put("data", "/a", b"good", sha256=digest) == {
        "ok": True,
        "volume": "data",
        "path": "a",
        "generation": 1,
        "size": 4,
        "sha256": digest,
    }
    assert "checksum mismatch" in lab.error("volumePut", name="data", path="a", data="YmFk", sha256=digest)
    assert "10 MB" in lab.error("volumePut", name="data", path="a", data="A" * 14_000_000)
    assert lab.read("data", "a") == b"good"


def test_edited_storage_is_reported_and_never_misread(lab):
    lab.put("data", "a", b"good")
    lab.send(add=1)
    lab.edit("sheetstor-data", 2, "data", "~ZXZpbA==")
    lab.edit("ledger-till", 2, "format", "2")
    lab.evict_cache()
    assert "does not match its checksum" in lab.error("volumeGet", name="data", path="a")
    assert "format 2" in lab.error("state", name="till")
    assert lab.send(add=1) == (302, "retry")


def test_generations_only_grow_and_removed_data_goes(lab):
    lab.put("data", "a", b"x" * 100_000)
    assert lab.do("volumeRm", name="data", path="a")["generation"] == 2
    assert len(lab.tab("sheetstor-data")) == 1
    assert lab.put("data", "b", b"")["generation"] == 3
    (row,) = lab.do("get", kind="volumes", name="data")["items"]
    assert (row["generation"], row["files"], row["size"], lab.read("data", "b")) == (3, 1, 0, b"")


def test_a_file_of_the_greatest_size(lab):
    content = random.Random(0).randbytes(10 * 2**20)
    lab.put("data", "a", content)
    tab = lab.book.tab("sheetstor-data")
    assert (tab.hidden, tab.size) == (True, [288, len(tab.values()[0])])
    assert {(row["data"][0], len(row["data"])) for row in lab.tab("sheetstor-data")[:-2]} == {("~", 49_001)}
    assert lab.read("data", "a") == content


def test_a_full_spreadsheet_refuses_quickly_loses_nothing_and_can_be_emptied(lab):
    lab.put("data", "old", b"o" * 200_000)
    lab.send(id=1, add=1, rows=[["a", {"n": 1}]])
    lab.book.add_tab("mine", rows=MAX_CELLS - sum(tab.grid.size for tab in lab.book.tabs), columns=1)
    answer = lab.api({"action": "volumePut", "name": "data", "path": "old", "data": "bmV3"})
    assert answer == {"error": answer["error"]}
    assert "would pass Google's limit on cells" in answer["error"]
    assert (lab.executions[-1].cells_written, lab.read("data", "old")) == (0, b"o" * 200_000)
    assert lab.send(id=2, add=1, rows=[["a", {"n": 2}]]) == (302, "retry")
    lab.do("volumeRm", name="data", path="old")
    assert lab.send(id=2, add=1, rows=[["a", {"n": 2}]]) == (200, "ok")
    assert lab.run("till", "stored") == [2, [1, 2], []]
    assert all(tab.size[COLUMNS] == len(tab.values()[0]) for tab in lab.book.tabs if tab.hidden)


def test_a_retried_removal_is_not_fooled_by_another_write(lab):
    lab.put("data", "file", b"old")
    request = {"action": "volumeRm", "name": "data", "path": "file", "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(request)):
        twin.put("data", "other", b"x")
        assert twin.api(request)["deleted"]
        assert [file["path"] for file in twin.do("get", kind="files", name="data")["items"]] == ["other"]


def test_text_is_cached_by_content(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = (event, env) => env.volumes.data.readText('a')")
    for text in ("one", "two"):
        lab.put("data", "a", text.encode())
        assert [lab.run("legacy", "go"), lab.run("legacy", "go")] == [text, text]
        assert "SpreadsheetApp.openById" not in lab.executions[-1].calls
