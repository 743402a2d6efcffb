"""The `env` and `console` of the original Sheeternetes, for pods written in JavaScript."""

import json
from typing import Any

from runtime_py.gas import clock
from runtime_py.gas.blobs import Bytes
from runtime_py.native import host
from runtime_py.node.invocation import Invocation
from runtime_py.node.javascript_steps import JavaScriptSteps
from runtime_py.node.javascript_values import exact, log_line, parse, stringify
from runtime_py.node.mounts import Mounts
from runtime_py.store.errors import BadInput

_MEDIA_TYPES = {
    "css": "text/css",
    "csv": "text/csv",
    "gif": "image/gif",
    "html": "text/html",
    "jpeg": "image/jpeg",
    "jpg": "image/jpeg",
    "js": "text/javascript",
    "json": "application/json",
    "md": "text/markdown",
    "mp3": "audio/mpeg",
    "mp4": "video/mp4",
    "ogg": "audio/ogg",
    "pdf": "application/pdf",
    "png": "image/png",
    "svg": "image/svg+xml",
    "txt": "text/plain",
    "webm": "video/webm",
    "webp": "image/webp",
    "zip": "application/zip",
}


class JavaScriptEnv:
    def __init__(self, invocation: Invocation) -> None:
        self._invocation = invocation
        self._mounts = Mounts(invocation)
        self._state: list[Any] = []  # Empty until the pod asks for it.
        self.steps = JavaScriptSteps(invocation, self._unsaved)

    def members(self) -> dict[str, Any]:
        invocation = self._invocation
        guarded = invocation.guarded
        return {
            "deployment": invocation.workload["name"],
            "pod": invocation.workload["pod"],
            "vars": parse(invocation.workload["settings"]["env"]),
            "secrets": host.lookup("Object").freeze(parse(json.dumps(invocation.secrets))),
            "state": {"get": self._get, "set": exact(self._set), "update": self._update, "save": self._save},
            "once": exact(self.steps.once),
            "volumes": {name: self._volume(name) for name in self._mounts.modes},
            "table": self._table,
            "log": self._log,
            "event": lambda *values: guarded(invocation.record_event)(log_line(values)),
            "sleepUntil": lambda moment=0: guarded(invocation.sleep_until)(_milliseconds(moment)),
        }

    def console(self) -> dict[str, Any]:
        return dict.fromkeys(["log", "info", "warn", "error", "debug"], self._log)

    def stage_state(self) -> None:
        if self._state:
            self._invocation.guarded(self._invocation.set_state, keeps_work=True)(stringify(self._state[0]))

    def _log(self, *values: object) -> None:
        self._invocation.guarded(self._invocation.output.write)(log_line(values) + "\n")

    def _unsaved(self) -> str:
        self.stage_state()
        change = self._invocation.change
        if change.state is None and not change.rows:
            return ""
        return f"{sum([len(rows) for rows in change.rows.values()])} {change.state}"

    def _get(self) -> Any:
        """The state may be changed in place."""
        if not self._state:
            self._state = [parse(self._invocation.guarded(self._invocation.ledger.state)())]
        return self._state[0]

    def _set(self, *values: object) -> list[Any]:
        if len(values) != 1:
            raise BadInput("state.set takes one value, which becomes the whole state")
        self._state = [values[0]]
        return self._state

    def _update(self, change: Any) -> Any:
        """`change` returns the new state, or changes the old one and returns nothing."""
        returned = host.call_opaque(change, self._get())
        if returned is not None:
            self._state = [returned]
        return self._state[0]

    def _save(self) -> bool:
        changed = bool(self._unsaved())
        self.steps.reach_outside()  # A step that has saved must not run again.
        self._invocation.guarded(self._invocation.save, keeps_work=True)()
        return changed

    def _volume(self, name: str) -> dict[str, Any]:
        mounts, guarded = self._mounts, self._invocation.guarded
        read_text = guarded(mounts.read_text)

        def read(path: str) -> Any:
            media_type = _MEDIA_TYPES.get(path.rpartition(".")[2].lower(), "application/octet-stream")
            return guarded(mounts.read)(name, path).blob(media_type, path.rpartition("/")[2])

        def write(path: str, content: Any) -> list[Any]:
            if isinstance(content, str):
                data = Bytes.from_text(content)
            else:
                data = Bytes(content if host.kind(content) == "Array" else host.call_opaque(content.getBytes))
            encoded = data.base64()
            self.steps.reach_outside()
            return [guarded(mounts.write)(name, path, encoded)]

        def remove(path: str) -> None:
            self.steps.reach_outside()
            guarded(mounts.remove)(name, path)

        return {
            "read": read,
            "readText": lambda path: read_text(name, path),
            "readJSON": lambda path: parse(read_text(name, path)),
            "write": exact(write),
            "writeJSON": lambda path, value: write(path, stringify(value))[0],
            "list": lambda prefix="": [file for file in guarded(mounts.files)(name) if file["path"].startswith(prefix)],
            "exists": lambda path: guarded(mounts.exists)(name, path),
            "remove": remove,
        }

    def _table(self, name: str, columns: list[str] | None = None) -> dict[str, Any]:
        invocation, guarded = self._invocation, self._invocation.guarded

        def append(row: object) -> None:
            values = invocation.mask.value(json.loads(stringify(row)))
            if isinstance(values, list):
                values = dict(zip(columns or [], values, strict=False))
            if not isinstance(values, dict):
                raise BadInput("a table's row is an object, or an array in the order of its columns")
            guarded(invocation.append)(name, json.dumps({**dict.fromkeys(columns or [], ""), **values}))

        def rows() -> Any:
            saved = [(entry.ts, entry.text) for entry in invocation.ledger.journal(name).entries()]
            unsaved = [(clock.rfc3339(clock.now()), text) for text in invocation.unsaved_rows(name)]
            return parse(json.dumps([{"ts": ts, **json.loads(text)} for ts, text in saved + unsaved]))

        def count() -> int:
            return invocation.ledger.journal(name).length() + len(invocation.unsaved_rows(name))

        return {"append": append, "rows": lambda: guarded(rows)(), "count": lambda: guarded(count)()}


def _milliseconds(moment: object) -> object:
    """A Date will do, and whatever is no number ends the sleep."""
    number = host.lookup("Number")(moment)
    return number if number > 0 else 0
