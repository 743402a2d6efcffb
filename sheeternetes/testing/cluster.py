"""A project's cluster, in an emulator of its own."""

import importlib
import json as jsonlib
import os
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlencode

from sheeternetes.build import build_project
from sheeternetes.client import ClusterError, NoAnswer
from sheeternetes.client.logs import read_logs
from sheeternetes.emulator import Email, Emulator, Execution, Network
from sheeternetes.manifest import load_manifest
from sheeternetes.testing.deployed import Secrets, deployed
from sheeternetes.wording import did_you_mean

# By name, or mypy would meet the file twice: in a checkout it is also runtime_py.sheetpod.codec.
codec = importlib.import_module("sheetpod.codec")

NO_JSON: Any = object()
KEY_CHANGING_ACTIONS = ("webhook", "delete", "apply")


class PodCrashed(ClusterError):
    """A command raised. The message holds the pod's traceback and what it printed."""

    def __init__(self, traceback: str, logs: list[str]) -> None:
        super().__init__("\n".join([traceback.rstrip(), *(["The pod's log:", *logs] if logs else [])]))
        self.traceback = traceback
        self.logs = logs


@dataclass(frozen=True)
class Reply:
    """`text` is what the script answered, without the wrapper page, or Google's error page.

    Status 0 means that it was killed.
    """

    status: int
    text: str

    @property
    def json(self) -> Any:
        return jsonlib.loads(self.text)


class Cluster:
    """Builds the project and deploys it, as `skctl deploy` would, to a fresh emulator whose clock stands at `now`.

    Without `secrets`, each secret that the manifest mounts exists with no keys, so that the pods start.
    """

    def __init__(
        self,
        project_dir: str | os.PathLike[str] = ".",
        *,
        engine: str = "quickjs",
        locale: str = "en_US",
        now: datetime | str = "2027-01-04T00:00:00Z",
        secrets: Secrets | None = None,
    ) -> None:
        build = build_project(load_manifest(Path(project_dir)))
        if secrets is None:
            secrets = {name: {} for deployment in build.manifest.deployments for name in deployment.secrets}
        original = deployed(build, engine, locale, now, secrets)
        ids = original.ids
        assert ids.spreadsheet and ids.script
        self.emulator = original.emulator.copy()
        self.book = self.emulator.spreadsheet(ids.spreadsheet)
        self.script = self.emulator.script(ids.script)
        self.token = original.token
        self._webhook_queries = dict(original.webhook_queries)
        self._current_webhooks = set(original.webhook_queries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        """There is nothing to release, so a cluster can still be examined after its block."""

    @property
    def url(self) -> str:
        return self.script.url

    @property
    def now(self) -> datetime:
        return self.emulator.now

    @property
    def executions(self) -> list[Execution]:
        """A record of each execution since the deploy."""
        return self.emulator.executions

    @property
    def http(self) -> Network:
        """Stubs for outgoing requests, and the record of them."""
        return self.emulator.http

    @property
    def mail(self) -> list[Email]:
        return self.emulator.mail

    def post(
        self,
        name: str,
        json: object = NO_JSON,
        data: str | bytes | Mapping[str, object] | None = None,
        *,
        query: Mapping[str, object] | None = None,
        content_type: str | None = None,
        follow_redirects: bool = False,
    ) -> Reply:
        """One webhook delivery. `data` is sent as it is, or as a form if it is a mapping."""
        body, natural_type = _encode_body(json, data)
        url = self.webhook_url(name) + (f"&{urlencode(query, doseq=True)}" if query else "")
        response = self.emulator.request(
            "POST", url, body, content_type=content_type or natural_type, follow_redirects=follow_redirects
        )
        output = response.execution.result if response.execution and not response.is_from_google else None
        return Reply(response.status, output if isinstance(output, str) else response.text)

    def webhook_url(self, name: str) -> str:
        """Making a key takes an execution; the manifest's webhooks have theirs. A deleted one keeps its last URL."""
        if name not in self._current_webhooks:
            has_key = any(script["webhook"] for script in self._peek(action="get", kind="scripts", name=name)["items"])
            answer = self._send(self.emulator.copy() if has_key else self.emulator, {"action": "webhook", "name": name})
            if "query" in answer:
                self._webhook_queries[name] = answer["query"]
                self._current_webhooks.add(name)
            elif name not in self._webhook_queries:
                raise ClusterError(f"{answer['error']}.{did_you_mean(name, self._webhook_queries)}")
        return self.url + self._webhook_queries[name]

    def run(self, name: str, fn: str, *args: object) -> Any:
        """A command's result. A crash raises `PodCrashed`."""
        answer = self.api({"action": "run", "name": name, "args": [fn, *args]})
        if answer.get("ok") and "error" in answer:
            raise PodCrashed(answer["error"], answer["logs"])
        return _checked(answer)["result"]

    def api(self, body: Mapping[str, object]) -> dict[str, Any]:
        """One authenticated POST, never retried. An error is returned like any answer; a kill raises `NoAnswer`."""
        if body.get("action") in KEY_CHANGING_ACTIONS:
            self._current_webhooks.clear()
        return self._send(self.emulator, body)

    def advance(self, **duration: float) -> None:
        """Move the clock by `timedelta(**duration)`, firing each trigger as its time comes."""
        self.emulator.advance(**duration)

    def state(self, name: str) -> dict[Any, Any]:
        return dict(codec.loads(self._peek(action="state", name=name)["state"]))

    def journal(self, name: str, journal: str) -> list[dict[Any, Any]]:
        return [codec.loads(row) for row in self._peek(action="journal", name=name, journal=journal)["rows"]]

    def logs(self, name: str, *, previous: bool = False) -> str:
        def get(kind: str, pod: str | None) -> list[dict[str, Any]]:
            return list(self._peek(action="get", kind=kind, name=pod)["items"])

        return read_logs(get, name, previous=previous)

    def tabs(self) -> list[str]:
        return [tab.name for tab in self.book.tabs]

    def tab(self, name: str) -> list[dict[str, Any]]:
        """The rows under the header, by header. Blank rows are left out."""
        header, *rows = self.book.tab(name).values() or [[]]
        return [dict(zip(header, row, strict=True)) for row in rows if any(cell != "" for cell in row)]

    def edit(self, tab: str, row: int, column: str, text: str) -> None:
        """Type into a cell, which fires the on-edit trigger. Row 1 is the header."""
        self._current_webhooks.clear()
        self.emulator.edit(self.book.id, tab, row, self._column_number(tab, column), text)

    def formula(self, tab: str, row: int, column: str) -> str:
        """A cell's formula, or "" if it holds a plain value."""
        return self.book.tab(tab).formula(row, self._column_number(tab, column))

    def kill_after(self, calls: int, *, keep_pending: bool = False) -> None:
        """The next execution dies after that many service calls. Unless `keep_pending`, unflushed writes are lost."""
        self.emulator.kill_after(calls, keep_pending=keep_pending)

    def evict_cache(self) -> None:
        self.emulator.evict_cache()

    def _column_number(self, tab: str, column: str) -> int:
        header = [str(cell) for cell in (self.book.tab(tab).values(formulas=True) or [[]])[0]]
        if column not in header:
            raise ClusterError(f"the tab {tab} has no column '{column}'.{did_you_mean(column, header)}")
        return header.index(column) + 1

    def _peek(self, **body: object) -> dict[str, Any]:
        """Ask a copy, so that looking warms no cache, repairs nothing, and is not the execution that a kill awaits."""
        return _checked(self._send(self.emulator.copy(), body))

    def _send(self, emulator: Emulator, body: Mapping[str, object]) -> dict[str, Any]:
        response = emulator.request(
            "POST", self.url, jsonlib.dumps({"token": self.token, **body}), follow_redirects=True
        )
        try:
            return dict(response.json)
        except ValueError:
            error = response.execution.error if response.execution else None
            detail = (error.properties.get("traceback") or error) if error else f"status {response.status}"
            raise NoAnswer(f"no answer: {detail if response.status else 'the execution was killed'}") from None


def _checked(answer: dict[str, Any]) -> dict[str, Any]:
    if "error" in answer:
        raise ClusterError(answer["error"])
    return answer


def _encode_body(json: object, data: str | bytes | Mapping[str, object] | None) -> tuple[str | bytes, str]:
    if json is not NO_JSON and data is not None:
        raise TypeError("give json= or data=, not both")
    if json is not NO_JSON:
        return jsonlib.dumps(json), "application/json"
    if isinstance(data, Mapping):
        return urlencode(data, doseq=True), "application/x-www-form-urlencoded"
    return data or "", "text/plain"
