import base64
import copy
import functools
from pathlib import Path

import pytest

from sheeternetes.client import NoAnswer
from sheeternetes.emulator import budgeted_calls
from sheeternetes.testing import Cluster

SECRETS = {"chat": {"HOOK_URL": "https://chat.example.test/hook", "TOKEN": "s3cr3t-t0ken"}}
CELLS = ("Spreadsheet", "Sheet.", "Range.")
OTHER_CHANGES = (".tryLock", ".setProperties", ".putAll", ".create", ".deleteTrigger", ".fetch", ".releaseLock")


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
        """Deliver to the pod `till`."""
        reply = self.post("till", json=body)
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

    def kills(self, act):
        """Yield a fork for each state that a kill can leave the first execution of `act(fork)` in, and act's result.

        A kill after a read leaves what one before it does, and one that loses unflushed writes leaves what one before
        those writes does, unless something else has changed since.
        """
        unflushed = False
        for number, call in enumerate(self._calls_of(act), 1):
            if _writes_cells(call):
                unflushed, variants = True, [True]
            elif call.startswith(CELLS):
                unflushed, variants = unflushed and not budgeted_calls([call]), []
            elif call.endswith(OTHER_CHANGES):
                variants = [True, False] if unflushed else [True]
            else:
                variants = []
            for keep_pending in variants:
                twin = self.fork()
                twin.kill_after(number, keep_pending=keep_pending)
                result = _attempt(act, twin)
                assert twin.executions[0].status == "killed"
                yield twin, result

    def failures(self, act):
        """The same for an error from each call, which for a write may come after it has taken effect."""
        calls = budgeted_calls(self._calls_of(act))
        for number, call in enumerate(calls):
            for after_effect in [False, True] if _writes_cells(call) else [False]:
                twin = self.fork()
                twin.emulator.fail_call(call, skip=calls[:number].count(call), after_effect=after_effect)
                yield twin, _attempt(act, twin)

    def _calls_of(self, act):
        probe = self.fork()
        act(probe)
        return probe.executions[0].calls


def _writes_cells(call):
    return call.startswith(CELLS) and not call.partition(".")[2].startswith(("get", "open", "flush"))


def _attempt(act, cluster):
    try:
        return act(cluster)
    except NoAnswer:
        return None


@pytest.fixture(scope="session")
def new_lab(request):
    return functools.partial(Lab, engine=request.config.getoption("--engine"))


@pytest.fixture
def lab(request, new_lab):
    marker = request.node.get_closest_marker("cluster")
    return new_lab(**(marker.kwargs if marker else {}))
