"""Finding a log by its pod's name or its deployment's, and following it."""

import time
from collections.abc import Callable, Iterator
from typing import Any

from sheeternetes.client.errors import ClusterError
from sheeternetes.wording import did_you_mean

Row = dict[str, Any]
Get = Callable[[str, str | None], list[Row]]

POLL_SECONDS = 2
GAP = "[more was logged than the log keeps]\n"


def read_logs(get: Get, name: str, *, previous: bool = False) -> str:
    return str(_find(get, name).get("previous" if previous else "tail", ""))


def follow_logs(get: Get, name: str) -> Iterator[str]:
    """The log so far, then what is added. A deployment's log goes on with the pod that replaces its first."""
    row = _find(get, name)
    yield str(row.get("tail", ""))
    while True:
        time.sleep(POLL_SECONDS)
        rows = get("logs", row["name"]) if row else []
        newer = rows[0] if rows else _find(get, name, is_known=True)
        if newer:
            yield _added(newer, int(row["written"] or 0) if row.get("name") == newer["name"] else 0)
        row = newer


def _added(row: Row, seen: int) -> str:
    written, text = int(row["written"] or 0), str(row["tail"])
    since_crash = written - int(row["written_at_crash"] or 0)
    if row["written_at_crash"] and since_crash <= len(text):
        text = str(row["previous"]) + text[len(text) - since_crash :]
    count = written - seen if written >= seen else len(text)
    return GAP + text if count > len(text) else text[len(text) - count :]


def _find(get: Get, name: str, *, is_known: bool = False) -> Row:
    """Empty if the pod has logged nothing."""
    pods = get("pods", None)
    named = [pod for pod in pods if pod["name"] == name]
    replicas = sorted((pod for pod in pods if pod["deployment"] == name), key=lambda pod: pod["phase"] != "Running")
    logs = get("logs", next((pod["name"] for pod in named + replicas), name))
    if not (logs or named or replicas or is_known):
        names = {pod[key] for pod in pods for key in ("name", "deployment")}
        raise ClusterError(f"no pod is named '{name}', or belongs to such a deployment.{did_you_mean(name, names)}")
    return logs[0] if logs else {}
