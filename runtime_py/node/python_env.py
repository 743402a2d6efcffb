"""`env["sheetpod/v1"]`: the functions that Python pods' images call. docs/storage.md lists them.

Stored images depend on these for ever: add functions, and never change or remove one. Only strings, numbers, booleans,
null and arrays of them cross, and data crosses as JSON text, so neither side sees how the other holds its values.
"""

import json
from collections.abc import Callable
from typing import Any

from runtime_py.gas import blobs
from runtime_py.gas.blobs import Bytes
from runtime_py.node.invocation import Invocation
from runtime_py.node.mounts import Mounts
from runtime_py.node.outgoing import Outgoing
from runtime_py.node.steps import DEFAULT_KEEP

_KEEP_WORK = ("answer", "refuse", "setState", "save", "finishStep", "failStep")


class PythonEnv:
    def __init__(self, invocation: Invocation) -> None:
        self._invocation = invocation
        self._at_start: dict[str, tuple[int, int]] = {}  # Of each step: the counts of doubts and of requests.

    def functions(self) -> dict[str, Callable[..., Any]]:
        invocation = self._invocation
        mounts = Mounts(invocation)
        outgoing = Outgoing(invocation, mounts)
        functions: dict[str, Callable[..., Any]] = {
            "vars": lambda: invocation.workload["settings"]["env"],
            "secrets": lambda: json.dumps(invocation.secrets),
            "print": invocation.output.write,
            "event": invocation.record_event,
            "sleepUntil": invocation.sleep_until,
            "replies": self._replies,
            "claim": lambda key: invocation.claim("keys", key),
            "answer": self._answer,
            "refuse": self._refuse,
            "getState": invocation.ledger.state,
            "setState": invocation.set_state,
            "save": self._save,
            "beginStep": self._begin_step,
            "finishStep": invocation.steps.finish,
            "failStep": self._fail_step,
            "append": invocation.append,
            "count": lambda name: invocation.ledger.journal(name).length() + len(invocation.unsaved_rows(name)),
            "rows": self._rows,
            "readFold": self._read_fold,
            "keepFold": self._keep_fold,
            "files": lambda volume: json.dumps(mounts.files(volume)),
            "file": lambda volume, path: json.dumps(mounts.volume(volume).file(path)),
            "exists": mounts.exists,
            "readBase64": lambda volume, path: mounts.read(volume, path).base64(),
            "readText": mounts.read_text,
            "writeBase64": lambda volume, path, data: json.dumps(mounts.write(volume, path, data)),
            "writeText": lambda volume, path, text: json.dumps(
                mounts.write(volume, path, Bytes.from_text(text).base64())
            ),
            "remove": mounts.remove,
            "fetch": outgoing.fetch,
            "responseText": outgoing.text,
            "responseBase64": outgoing.content,
        }
        return {
            name: invocation.guarded(function, keeps_work=name in _KEEP_WORK) for name, function in functions.items()
        }

    def _replies(self) -> None:
        self._invocation.replies = True

    def _answer(self, result: str) -> None:
        self._invocation.result = result

    def _refuse(self, reason: str) -> None:
        self._invocation.refusal = reason

    def _save(self) -> None:
        self._invocation.save()
        self._invocation.seconds_left()

    def _begin_step(self, key: str, keep: int | None, repeat: bool) -> tuple[str, str]:
        invocation = self._invocation
        invocation.seconds_left()
        status, detail = invocation.steps.begin(key, DEFAULT_KEEP if keep is None else keep, repeat)
        if status == "run":
            invocation.acted = True
            self._at_start[key] = (invocation.doubts, invocation.requests)
        return status, detail

    def _fail_step(self, key: str) -> None:
        invocation = self._invocation
        doubts, requests = self._at_start[key]
        cut_short = invocation.timed_out and invocation.requests != requests  # As good as killed.
        if doubts == invocation.doubts and not cut_short:
            invocation.steps.abandon(key)

    def _rows(self, name: str) -> list[str]:
        saved = [entry.text for entry in self._invocation.ledger.journal(name).entries()]
        return saved + self._invocation.unsaved_rows(name)

    def _fold_copy(self, journal: str, fold: str, initial: str) -> tuple[str, str]:
        """The copy's name and tag. A step may read the settings and secrets, so they count as part of the image."""
        workload = self._invocation.workload
        tag = blobs.sha256(json.dumps([workload["code"], workload["settings"]["env"], self._invocation.secrets]))
        return "fold/" + blobs.sha256(json.dumps([workload["name"], journal, fold, initial])), tag

    def _read_fold(self, journal: str, fold: str, initial: str) -> tuple[str, list[str], str, list[str]]:
        """The value so far, the saved rows after it, the bookmark past those, and the unsaved rows."""
        invocation = self._invocation
        name, tag = self._fold_copy(journal, fold, initial)
        kept = invocation.session.copies.get(name, tag)
        bookmark, value = json.loads(kept) if kept else ("", initial)
        entries, bookmark, held = invocation.ledger.journal(journal).entries_after(bookmark)
        return value if held else initial, [entry.text for entry in entries], bookmark, invocation.unsaved_rows(journal)

    def _keep_fold(self, journal: str, fold: str, initial: str, bookmark: str, value: str) -> None:
        name, tag = self._fold_copy(journal, fold, initial)
        self._invocation.session.copies.put(name, tag, json.dumps([bookmark, value]))
