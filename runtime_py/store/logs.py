"""The Logs tab: one row for each pod, of bounded length."""

from runtime_py.gas import clock
from runtime_py.store import schemas
from runtime_py.store.session import Session

LOG_LENGTH = 20_000


def append_log(session: Session, pod: str, node: str, text: str, crash: str = "", dropped: int = 0) -> None:
    """A crash ends the log, which becomes the previous one; the new log opens with it too.

    The counts of characters written, with those `dropped` before `text`, tell a follower what is new.
    """
    table = session.table(schemas.LOGS)
    row = table.upsert(pod, {"node": node, "updated_at": clock.rfc3339(clock.now())})
    tail = (str(row.cells["tail"]) + text + crash)[-LOG_LENGTH:]
    before = row.cells["written"]
    written = (before if isinstance(before, int) else 0) + dropped + len(text) + len(crash)
    row.update({"tail": tail, "written": written})
    if crash:
        row.update({"previous": tail, "tail": crash[-LOG_LENGTH:], "written_at_crash": written})
    row.rewrite()
    table.save()


def keep_logs_of(session: Session, pods: set[str]) -> None:
    table = session.table(schemas.LOGS)
    table.remove([row for row in table.rows if table.key(row) not in pods])
    table.save()
