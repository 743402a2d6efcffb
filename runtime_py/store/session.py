"""One execution's hold on the cluster's storage."""

from types import TracebackType

from runtime_py.gas import clock, script
from runtime_py.gas.sheets import Book, Cell
from runtime_py.store import schemas
from runtime_py.store.copies import Copies
from runtime_py.store.errors import Busy
from runtime_py.store.properties import Properties
from runtime_py.store.table import Table

_EVENTS_KEPT = 200
_EVENTS_SLACK = 20
_EVENT_LENGTH = 1_000


class Session:
    """Writes happen inside `with Session(...)`, which holds the script lock. Outside it, only read."""

    def __init__(self, patience: int = 30 * clock.SECOND) -> None:
        self.started = clock.now()
        self.identity = script.Identity()
        self.book = Book(self.identity.spreadsheet_id)
        self.properties = Properties()
        self.copies = Copies(self.properties, self.identity.build)
        self._patience = patience
        self._events: list[dict[str, Cell]] = []

    def __enter__(self) -> "Session":
        self._lock = script.Lock()
        if not self._lock.acquire(self._patience):
            raise Busy("the cluster is busy with another execution: try again")
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        # If the flush fails, the lock stays held until the execution ends, when no write can still be pending.
        self.flush()
        if error is None:
            self.copies.save()
        self._lock.release()

    def table(self, schema: schemas.Schema) -> Table:
        return Table(self.book, schema)

    def event(self, kind: str, subject: str, message: str) -> None:
        """Record an event at the next flush."""
        ts = clock.rfc3339(clock.now())
        self._events.append({"ts": ts, "kind": kind, "object": subject[:100], "message": message[:_EVENT_LENGTH]})

    def flush(self) -> None:
        events, self._events = self._events, []
        if events:
            table = self.table(schemas.EVENTS)
            for event in events[-_EVENTS_KEPT:]:
                table.add(event)
            if len(table.rows) > _EVENTS_KEPT + _EVENTS_SLACK:
                table.remove(table.rows[:-_EVENTS_KEPT])
            table.save()
        self.book.flush()
