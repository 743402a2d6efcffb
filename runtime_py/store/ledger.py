"""A deployment's ledger: its state, marks and memos, changed by commits that happen whole or not at all.

A commit is one record appended to a hidden tab. It carries the invocation's journal rows too, which are copied to their
journals afterwards; whoever next reads the ledger from its cells finishes a copy that a kill cut short. Now and then a
commit is written as a checkpoint, and the rows above it are deleted.

Marks are a few small values that every record repeats. Memos are entries that expire, in named groups (webhook keys,
`once` steps): a record holds only the new ones, and a checkpoint's are fetched only when a look-up needs them.
"""

import json
from typing import Any, TypedDict

from runtime_py.gas import clock
from runtime_py.native import host
from runtime_py.store import names
from runtime_py.store.errors import Stale
from runtime_py.store.journal import Journal
from runtime_py.store.records import HEADER, Record, current_records
from runtime_py.store.session import Session

FOREVER = 2**53 - 1

_CHECKPOINT_ROWS = 100
_CHECKPOINT_CHARACTERS = 500_000
_TRUSTED_FOR = clock.HOUR  # A restore from version history fires no trigger, so copies must not outlive it for long.

Memos = dict[str, list[Any]]  # key: [expiry, value]


class Change:
    """What one commit does."""

    def __init__(self) -> None:
        self.state: str | None = None
        self.marks: dict[str, Any] = {}
        self.memos: dict[str, Memos] = {}
        self.rows: dict[str, list[str]] = {}

    def remember(self, group: str, key: str, value: object, until: int) -> "Change":
        self.memos.setdefault(group, {})[key] = [until, value]
        return self

    def forget(self, group: str, key: str) -> "Change":
        return self.remember(group, key, None, 0)

    def only_rows(self) -> bool:
        return self.state is None and not self.marks and not self.memos


class _Head(TypedDict):
    commit: int
    tip: int  # The commit in the tab's last row, whole or not.
    state: str
    marks: dict[str, Any]
    memos: dict[str, Memos]  # Those since the checkpoint.
    checkpoint: int
    checkpoint_size: int
    expiries: dict[str, int]  # When the last memo of each group in the checkpoint expires.
    rows: int
    characters: int


def _empty_head() -> _Head:
    return {
        "commit": 0,
        "tip": 0,
        "state": "{}",
        "marks": {},
        "memos": {},
        "checkpoint": 0,
        "checkpoint_size": 0,
        "expiries": {},
        "rows": 0,
        "characters": 0,
    }


def _dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def head_copy(deployment: str) -> str:
    return "ledger/" + deployment


def memo_copy(deployment: str, group: str) -> str:
    return f"memos/{deployment}/{group}"


class Ledger:
    """Use it only under the lock."""

    def __init__(self, session: Session, deployment: str) -> None:
        self._session = session
        self._deployment = deployment
        self._copy = head_copy(deployment)
        self._tab_name = names.hidden_tab("ledger-" + deployment)
        self._loaded: _Head | None = None
        self._older: dict[str, Memos] = {}

    def state(self) -> str:
        return self._head()["state"]

    def marks(self) -> dict[str, Any]:
        return self._head()["marks"]

    def mark(self, name: str, default: Any = None) -> Any:
        return self.marks().get(name, default)

    def journal(self, name: str) -> Journal:
        self._head()  # Loading it completes the journals.
        return Journal(self._session.book, self._deployment, name)

    def may_recall(self, group: str) -> bool:
        head = self._head()
        return group in head["memos"] or head["expiries"].get(group, 0) > clock.now()

    def recall(self, group: str, key: str) -> Any:
        """A memo's value, or None."""
        memo = self._head()["memos"].get(group, {}).get(key) or self._older_memos(group).get(key)
        return memo[1] if memo and memo[0] > clock.now() else None

    def memos(self, group: str) -> Memos:
        now = clock.now()
        merged = {**self._older_memos(group), **self._head()["memos"].get(group, {})}
        return {key: memo for key, memo in merged.items() if memo[0] > now}

    def commit(self, change: Change, notes: dict[str, Any] | None = None) -> None:
        """Once this returns, the change is durable. `notes` are marks that are not worth a record of their own."""
        rows = [(name, text) for name, texts in change.rows.items() for text in texts]
        if change.only_rows() and len(rows) <= 1:
            for name, text in rows:
                self.journal(name).append_alone(text, self._head()["commit"])
                self._session.book.flush()
            return
        record = self._record(change, notes or {})
        book = self._session.book
        tab = book.find(self._tab_name) or book.create(self._tab_name, HEADER, hidden=True)
        last_row = tab.last_row()
        tip = tab.read(last_row, 1, 1, 1)[0][0] if last_row > 1 else 0
        head = self._head()
        self._loaded = None
        self._session.copies.invalidate(self._copy)
        if _commit_number(tip) != head["tip"]:
            raise Stale(f"the tab {self._tab_name} changed while {self._deployment} was running: try again")
        tab.append_rows(last_row, record.rows())
        book.flush()
        self._apply(head, record)
        try:
            for name, texts in change.rows.items():
                Journal(book, self._deployment, name).append_commit(texts, record.commit)
            if record.checkpoint:
                tab.delete_rows(list(range(2, last_row + 1)))
            book.flush()
        except host.HostError:
            return  # The commit stands. With no copy of the head, the next reader goes to the cells and finishes.
        self._keep(head)

    def _record(self, change: Change, notes: dict[str, Any]) -> Record:
        head = self._head()
        # Commit numbers follow the clock, so that they still grow after the spreadsheet is rolled back.
        commit = max(head["commit"] + 1, head["tip"] + 1, clock.now())
        body: dict[str, Any] = {"marks": {**head["marks"], **notes, **change.marks}, "rows": change.rows}
        size = head["checkpoint_size"]
        checkpoint = (
            head["rows"] >= _CHECKPOINT_ROWS + size // 2_000 or head["characters"] >= _CHECKPOINT_CHARACTERS + size
        )
        if change.state is not None or checkpoint:
            body["state"] = change.state or head["state"]
        if not checkpoint:
            return Record(commit, False, _dumps({**body, "memos": change.memos}))
        groups = {}
        for group in sorted({*head["expiries"], *head["memos"], *change.memos}):
            merged = {**self.memos(group), **change.memos.get(group, {})}
            live = {key: memo for key, memo in merged.items() if memo[0] > commit}
            if live:
                groups[group] = [max([memo[0] for memo in live.values()]), _dumps(live)]
        return Record(commit, True, _dumps({**body, "groups": groups}))

    def _head(self) -> _Head:
        if self._loaded is None:
            copies = self._session.copies
            text = copies.get(self._copy, copies.stamp(self._copy), _TRUSTED_FOR)
            self._loaded = self._read_cells() if text is None else json.loads(text)
        return self._loaded

    def _read_cells(self) -> _Head:
        book = self._session.book
        tab = book.find(self._tab_name)
        rows = tab.read_columns(len(HEADER))[1:] if tab else []
        head = _empty_head()
        self._older = {}
        unfinished: dict[str, list[str]] = {}
        for record in current_records(rows, self._tab_name):
            unfinished = self._apply(head, record)["rows"]
        head["tip"] = _commit_number(rows[-1][0]) if rows else 0
        for name, texts in unfinished.items():
            Journal(book, self._deployment, name).complete_commit(texts, head["commit"])
            book.flush()
        self._keep(head)
        return head

    def _apply(self, head: _Head, record: Record) -> dict[str, Any]:
        body = record.body(self._tab_name)
        head["commit"] = head["tip"] = record.commit
        head["state"] = body.get("state", head["state"])
        head["marks"] = body["marks"]
        if record.checkpoint:
            head["checkpoint"] = record.commit
            head["checkpoint_size"] = len(record.text)
            head["rows"] = head["characters"] = 0
            head["memos"] = {}
            head["expiries"] = {}
            self._older = {}
            for group, (expiry, text) in body["groups"].items():
                head["expiries"][group] = expiry
                self._session.copies.put(memo_copy(self._deployment, group), str(record.commit), text)
        else:
            head["rows"] += 1
            head["characters"] += len(record.text)
            for group, memos in body["memos"].items():
                head["memos"].setdefault(group, {}).update(memos)
        return body

    def _keep(self, head: _Head) -> None:
        self._loaded = head
        copies = self._session.copies
        copies.put(self._copy, copies.stamp(self._copy), _dumps(head))

    def _older_memos(self, group: str) -> Memos:
        """The group as the checkpoint has it."""
        head = self._head()
        if head["expiries"].get(group, 0) <= clock.now():
            return {}
        if group not in self._older:
            copies, name, tag = self._session.copies, memo_copy(self._deployment, group), str(head["checkpoint"])
            text = copies.get(name, tag)
            if text is None and self._read_cells()["tip"] == head["tip"]:
                text = copies.get(name, tag)
            if text is None:
                raise Stale(f"the tab {self._tab_name} changed while {self._deployment} was running: try again")
            self._older[group] = json.loads(text)
        return self._older[group]


def _commit_number(cell: object) -> int:
    return cell if isinstance(cell, int) else -1
