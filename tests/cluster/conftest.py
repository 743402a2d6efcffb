import base64
import copy
from pathlib import Path

import pytest

from sheeternetes.client import NoAnswer
from sheeternetes.emulator import budgeted_calls
from sheeternetes.testing import Cluster

SECRETS = {"chat": {"HOOK_URL": "https://chat.example.test/hook", "TOKEN": "s3cr3t-t0ken"}}


class Lab(Cluster):
    """The project beside this file, with shorthands for what the tests do often."""

    def __init__(self, **options):
        super().__init__(Path(__file__).parent / "project", secrets=SECRETS, **options)
        self.http.stub("https://*.example.test/*", json={"ok": True})

    def fork(self):
        twin = copy.copy(self)
        twin.emulator = self.emulator.copy()
        twin.book = twin.emulator.spreadsheet(self.book.id)
        twin.script = twin.emulator.script(self.script.id)
        twin._webhook_queries = dict(self._webhook_queries)
        twin._current_webhooks = set(self._current_webhooks)
        return twin

    def do(self, action, **fields):
        answer = self.api({"action": action, **fields})
        assert "error" not in answer, answer["error"]
        return answer

    def error(self, action, **fields):
        return self.api({"action": action, **fields})["error"]

    def apply(self, name, **fields):
        return self.do("apply", deployments=[{"name": name, **fields}])

    def send(self, **body):
        """Deliver to the pod `lab`."""
        reply = self.post("lab", json=body)
        return reply.status, reply.text

    def put(self, volume, path, content, **fields):
        return self.do("volumePut", name=volume, path=path, data=base64.b64encode(content).decode(), **fields)

    def read(self, volume, path):
        return base64.b64decode(self.do("volumeGet", name=volume, path=path)["data"])

    def pods(self, deployment):
        return [pod for pod in self.tab("Pods") if pod["deployment"] == deployment]

    def events(self, words):
        return [event["message"] for event in self.tab("Events") if words in event["message"]]

    def row_of(self, tab, name):
        return [row[0] for row in self.book.tab(tab).values()].index(name) + 1

    def cells(self):
        return {tab.name: tab.values() for tab in self.book.tabs}

    def roll_back_to(self, earlier):
        """Restore a fork's spreadsheet as version history does: no trigger fires; properties and cache stay."""
        self.book = self.emulator.account.books[self.book.id] = earlier.fork().book

    def mishaps(self, act, *, kills=True, errors=False):
        """Yield a fork after each way that the first execution of `act(fork)` can go wrong, with what `act` returned.

        That is a kill after each call that reaches a service, with unflushed writes lost and kept, or an error from it.
        """
        probe = self.fork()
        act(probe)
        calls = probe.executions[0].calls
        for number, call in enumerate(calls, 1):
            if not budgeted_calls([call]) and call != "UrlFetchApp.fetch":
                continue
            writes = call.startswith(("Sheet.", "Range.", "Spreadsheet.")) and ".get" not in call
            for took_effect in (False, True) if writes else (False,):
                if kills:
                    twin = self.fork()
                    twin.kill_after(number, keep_pending=took_effect)
                    yield twin, _attempt(act, twin)
                    assert twin.executions[0].status == "killed"
                if errors:
                    twin = self.fork()
                    twin.emulator.fail_call(call, skip=calls[: number - 1].count(call), after_effect=took_effect)
                    yield twin, _attempt(act, twin)


def _attempt(act, cluster):
    try:
        return act(cluster)
    except NoAnswer:
        return None


@pytest.fixture
def lab(request):
    marker = request.node.get_closest_marker("cluster")
    return Lab(engine=request.config.getoption("--engine"), **(marker.kwargs if marker else {}))
