"""The `env` of the original Sheeternetes, for pods written in JavaScript. Their values stay JavaScript's own."""

import json
from typing import Any

from runtime_py.gas import clock
from runtime_py.gas.blobs import Bytes
from runtime_py.native import host
from runtime_py.node.invocation import Invocation
from runtime_py.node.mounts import Mounts
from runtime_py.node.steps import DEFAULT_KEEP
from runtime_py.store.errors import BadInput

# How UrlFetchApp, which these pods call directly, begins the message for a request with no answer.
_NO_ANSWER = ("Timeout", "Address unavailable")


class Unconfirmed(Exception):
    pass


def parse(text: str) -> Any:
    return host.call_opaque(host.lookup("JSON").parse, text)


def stringify(value: object) -> str:
    """JSON in ASCII, as the store needs it."""
    text = host.lookup("JSON").stringify(value) or "null"
    return text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":"))


def _is_function(value: object) -> bool:
    return host.kind(value) == "Function"


class JavaScriptEnv:
    def __init__(self, invocation: Invocation) -> None:
        self._invocation = invocation
        self._mounts = Mounts(invocation)
        self._state: Any = None

    def members(self) -> dict[str, Any]:
        invocation = self._invocation
        return {
            "vars": parse(invocation.workload["settings"]["env"]),
            "secrets": parse(json.dumps(invocation.secrets)),
            "state": {"get": self._get, "set": self._set, "update": self._update, "save": self._save},
            "once": self._once,
            "volumes": {name: self._volume(name) for name in self._mounts.modes},
            "table": self._table,
            "log": lambda *values: invocation.output.write(_line(values) + "\n"),
            "event": lambda *values: invocation.record_event(_line(values)),
            "sleepUntil": lambda moment=0: invocation.guarded(invocation.sleep_until)(moment or 0),
        }

    def stage_state(self) -> None:
        if self._state is not None:
            self._invocation.guarded(self._invocation.set_state)(stringify(self._state))

    def _get(self, key: object = None, default: object = None) -> Any:
        """The whole state, which may be changed in place, or one value of it."""
        if self._state is None:
            self._state = parse(self._invocation.guarded(self._invocation.ledger.state)())
        if key is None:
            return self._state
        if host.lookup("Object").getOwnPropertyDescriptor(self._state, key) is None:
            return default
        return host.call_opaque(host.lookup("Reflect").get, self._state, key)

    def _set(self, first: Any, *value: object) -> None:
        """set(state) or set(key, value)."""
        if value:
            field = {"value": value[0], "writable": True, "enumerable": True, "configurable": True}
            host.lookup("Object").defineProperty(self._get(), first, field)
        elif host.kind(first) == "Object":
            self._state = first
        else:
            raise BadInput("state.set takes an object, or a key and a value")

    def _update(self, first: Any, change: Any = None) -> Any:
        """update(fn), update(fields) or update(key, fn)."""
        if change is not None:
            self._set(first, host.call_opaque(change, self._get(first)))
            return self._get(first)
        if _is_function(first):
            returned = first(self._get())
            if host.kind(returned) == "Object":
                self._state = returned
        else:
            host.lookup("Object").assign(self._get(), first)
        return self._state

    def _save(self) -> None:
        self.stage_state()
        self._invocation.guarded(self._invocation.save)()

    def _once(self, name: object, step: Any) -> Any:
        invocation, key = self._invocation, str(name)
        invocation.seconds_left()
        status, detail = invocation.guarded(invocation.steps.begin)(key, DEFAULT_KEEP, False)
        if status == "done":
            return parse(detail)
        if status == "unconfirmed":
            raise Unconfirmed(f"the step {key!r} began at {detail} and may have happened: settle it with skctl once")
        invocation.acted = True
        doubts = invocation.doubts
        try:
            result = host.call_opaque(step)
        except Exception as error:
            if doubts == invocation.doubts and not any(words in str(error) for words in _NO_ANSWER):
                invocation.guarded(invocation.steps.abandon)(key)
            else:
                invocation.doubts += 1
            raise
        invocation.guarded(invocation.steps.finish)(key, stringify(result))
        return result

    def _volume(self, name: str) -> dict[str, Any]:
        mounts, guarded = self._mounts, self._invocation.guarded
        read_text = guarded(mounts.read_text)

        def write(path: str, content: Any) -> object:
            data = Bytes.from_text(content) if isinstance(content, str) else Bytes(content)
            return guarded(mounts.write)(name, path, data.base64())

        return {
            "read": lambda path: guarded(mounts.read)(name, path).native,
            "readText": lambda path: read_text(name, path),
            "readJSON": lambda path: parse(read_text(name, path)),
            "write": write,
            "writeJSON": lambda path, value: write(path, stringify(value)),
            "list": lambda prefix="": [file for file in guarded(mounts.files)(name) if file["path"].startswith(prefix)],
            "exists": lambda path: guarded(mounts.exists)(name, path),
            "remove": lambda path: guarded(mounts.remove)(name, path),
        }

    def _table(self, name: str, columns: list[str] | None = None) -> dict[str, Any]:
        invocation, guarded = self._invocation, self._invocation.guarded

        def append(row: object) -> None:
            values = json.loads(stringify(row))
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


def _line(values: tuple[object, ...]) -> str:
    stringify_as_is = host.lookup("JSON").stringify
    return " ".join(
        [
            stringify_as_is(value) if host.kind(value) in ("Object", "Array") else host.lookup("String")(value)
            for value in values
        ]
    )
