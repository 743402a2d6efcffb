"""Seeded random histories, with every kind of fault, against a model of what the senders were told.

`HISTORIES=200 pytest tests/cluster/test_histories.py` tries more seeds.
"""

import base64
import contextlib
import os
import random
import re
from datetime import timedelta

import pytest

from sheeternetes.client import NoAnswer

STEPS = 40
FALLIBLE = [
    *("Range.getValues", "Range.setValues", "Sheet.appendRow", "Sheet.getLastRow", "Sheet.insertRowsAfter"),
    *("Sheet.deleteRows", "SpreadsheetApp.flush", "SpreadsheetApp.openById", "Cache.getAll", "Cache.putAll"),
    *("Properties.getProperties", "Properties.setProperties", "Lock.tryLock", "Lock.releaseLock"),
    *("ClockTriggerBuilder.create", "ScriptApp.deleteTrigger", "ContentService.createTextOutput"),
]


class History:
    """Each operation chooses what to do at once, and returns the action that does it and notes the answer."""

    def __init__(self, lab, seed):
        self.lab, self.random = lab, random.Random(seed)
        self.start = lab.now
        self.orders, self.votes, self.commands, self.notes = {}, {}, {}, {}  # Whether each was answered `ok`.
        self.may_hold = {0}  # The versions of the file that a reader may see.
        self.versions = 0
        lab.put("data", "file", self.content(0))
        lab.apply("lab", schedule="*/5 * * * *", env='{"RECORD": "yes"}')
        for name in ("till", "lab"):
            lab.webhook_url(name)

    @staticmethod
    def content(version):
        return bytes([version]) * (37_000 if version % 2 else 100)

    def ask(self, **request):
        with contextlib.suppress(NoAnswer):
            answer = self.lab.api(request)
            assert "error" not in answer or answer.get("retry") or "no running pod" in answer["error"], answer
            return answer
        return {}

    def new_or_again(self, sent):
        number = self.random.choice(list(sent)) if sent and self.random.random() < 0.4 else len(sent) + 1
        sent.setdefault(number, False)
        return number

    def order(self, number=None):
        number = number or self.new_or_again(self.orders)
        rows = [["a", {"n": number}], ["b", {"n": number}], ["b", {"n": number}]]

        def act():
            if self.lab.send(id=number, add=1_000, rows=rows) == (200, "ok"):
                self.orders[number] = True

        return act

    def vote(self):
        number = -len(self.votes) - 1
        self.votes[number] = False

        def act():
            self.votes[number] = self.lab.send(rows=[["a", {"n": number}]]) == (200, "ok")

        return act

    def command(self, number=None):
        number = number or self.new_or_again(self.commands)

        def act():
            if "result" in self.ask(action="run", name="till", args=["add"], requestId=number):
                self.commands[number] = True

        return act

    def note(self):
        """A webhook whose handler sends a request inside `once`."""
        number = self.new_or_again(self.notes)

        def act():
            if self.lab.post("lab", data=str(number)).text == "ok":
                self.notes[number] = True

        return act

    def put(self):
        version = self.versions = self.versions + 1
        data = base64.b64encode(self.content(version)).decode()
        self.may_hold.add(version)

        def act():
            if self.ask(action="volumePut", name="data", path="file", data=data).get("ok"):
                self.overwritten = self.finished

        return act

    def read(self):
        def act():
            if (answer := self.ask(action="volumeGet", name="data", path="file")).get("ok"):
                assert base64.b64decode(answer["data"]) in map(self.content, self.may_hold)

        return act

    def tick(self):
        function = self.random.choice(["onWake", "onHour", "onPulse", "onSheetChange"])
        return lambda: self.lab.script.call(function)

    def scale(self):
        replicas = self.random.randint(0, 3)
        return lambda: self.ask(action="scale", name="till", replicas=replicas)

    def cause_trouble(self):
        emulator, choose = self.lab.emulator, self.random
        if choose.random() < 0.35:
            emulator.kill_after(choose.randrange(5, 70), keep_pending=choose.random() < 0.5)
        if choose.random() < 0.35:
            emulator.fail_call(choose.choice(FALLIBLE), skip=choose.randrange(2), after_effect=choose.random() < 0.5)
        for fault in (
            emulator.evict_cache,
            emulator.throttle_next_request,
            emulator.replace_next_answer,
            emulator.lose_next_answer,
            emulator.double_next_trigger,
        ):
            if choose.random() < 0.08:
                fault()

    def step(self):
        self.cause_trouble()
        if self.random.random() < 0.2:
            self.lab.advance(seconds=self.random.randrange(500))
            return
        if self.random.random() < 0.05:
            with self.lab.script.lock_held():
                self.order()()
            return
        operations = [self.order] * 4 + [self.vote, self.command, self.note, self.put, self.read] * 2
        self.finished, self.overwritten = set(self.may_hold), set()
        chosen = self.random.choices([*operations, self.tick, self.scale], k=self.random.choice([1, 1, 2, 3]))
        self.lab.emulator.interleave(*[operation() for operation in chosen], seed=self.random.randrange(2**30))
        self.may_hold -= self.overwritten

    def check(self):
        """On a copy, so that looking repairs nothing."""
        lab = self.lab.fork()
        lab.do("scale", name="till", replicas=1)
        total, first, second = lab.run("till", "stored")
        orders = [number for number in first if number > 0]
        sent = self.orders | self.votes
        assert len(first) == len(set(first))
        assert {number for number, ok in sent.items() if ok} <= set(first) <= set(sent)
        assert (total // 1_000, second) == (len(orders), [number for number in orders for _ in range(2)])
        assert sum(self.commands.values()) <= total % 1_000 <= len(self.commands)
        assert lab.read("data", "file") in map(self.content, self.may_hold)
        notified = [request.text for request in self.lab.http.requests]
        assert len(notified) == len(set(notified))
        assert {str(number) for number, ok in self.notes.items() if ok} <= set(notified)
        state, slots = lab.state("lab"), [row["slot"] for row in lab.journal("lab", "slots")]
        assert sum(self.notes.values()) <= state.get("sum", 0) <= len(notified)
        assert (slots, state.get("ticks", 0)) == (sorted(set(slots)), len(slots))
        return slots

    def settle(self):
        """The faults end, and every sender tries again."""
        lab = self.lab
        lab.emulator.clear_faults()
        lab.do("scale", name="till", replicas=1)
        for number in self.orders:
            self.order(number)()
        for number in self.commands:
            self.command(number)()
        assert all([*self.orders.values(), *self.commands.values()])
        lab.advance(seconds=(self.start - lab.now).total_seconds() % 300 + 300 + 70)
        lab.evict_cache()
        ran = len(self.check())
        missed = sum(int(re.search(r"missed (\d+)", event)[1]) for event in lab.events("missed"))
        assert ran + missed >= (lab.now - self.start) // timedelta(minutes=5)


@pytest.mark.parametrize("seed", range(int(os.environ.get("HISTORIES", "2"))))
def test_nothing_is_lost_or_counted_twice(lab, seed):
    history = History(lab, seed)
    lab.emulator.jitter_triggers(seed=seed, minutes=3)
    for step in range(1, STEPS + 1):
        history.step()
        if step % 10 == 0:
            history.check()
    history.settle()
    assert any(execution.status == "killed" for execution in lab.executions)
