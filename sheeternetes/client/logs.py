"""Finding a log by its pod's name or its deployment's."""

from collections.abc import Callable
from typing import Any

from sheeternetes.client.errors import ClusterError
from sheeternetes.wording import did_you_mean

Get = Callable[[str, str | None], list[dict[str, Any]]]


def read_logs(get: Get, name: str, *, previous: bool = False) -> str:
    pods = get("pods", None)
    named = [pod for pod in pods if pod["name"] == name]
    replicas = sorted((pod for pod in pods if pod["deployment"] == name), key=lambda pod: pod["phase"] != "Running")
    pod_name = next((pod["name"] for pod in named + replicas), name)
    logs = get("logs", pod_name)
    if not (logs or named or replicas):
        names = {pod[key] for pod in pods for key in ("name", "deployment")}
        raise ClusterError(f"no pod is named '{name}', or belongs to such a deployment.{did_you_mean(name, names)}")
    return str(logs[0]["previous" if previous else "tail"]) if logs else ""
