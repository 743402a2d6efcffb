"""The Logs tab: one row for each pod, of bounded length."""

from runtime_py.gas import clock
from runtime_py.store import schemas
from runtime_py.store.session import Session

LOG_LENGTH = 20_000


def append_log(session: Session, pod: str, node: str, text: str, crash: str = "") -> None:
    """A crash ends the log, which becomes the previous one; the new log opens with it too."""
    table = session.table(schemas.LOGS)
    row = table.upsert(pod, {"node": node, "updated_at": clock.rfc3339(clock.now())})
    tail = (str(row.cells["tail"]) + text + crash)[-LOG_LENGTH:]
    row.update({"previous": tail, "tail": crash[-LOG_LENGTH:]} if crash else {"tail": tail})
    table.save()


def keep_logs_of(session: Session, pods: set[str]) -> None:
    table = session.table(schemas.LOGS)
    table.remove([row for row in table.rows if table.key(row) not in pods])
    table.save()
