"""Nodes and pods, to and from the cells of their rows."""

import json
from collections.abc import Mapping

from runtime_py.control.model import LIVE, PENDING, TERMINATING, Node, Pod, Template, split_list
from runtime_py.gas import clock
from runtime_py.gas.sheets import Cell
from runtime_py.store.plan import Settings
from runtime_py.store.table import text_of

_HEARTBEAT_TIMEOUT = 90 * clock.SECOND
_SETTINGS_KEYS = ("volume", "path", "env", "secrets", "volumes", "schedules")


def _amount(cell: Cell) -> int:
    whole = text_of(cell).partition(".")[0]
    return int(whole) if whole.isascii() and whole.isdigit() else 0


def read_node(cells: Mapping[str, Cell], now: int) -> Node:
    heartbeat = clock.parse(text_of(cells["last_heartbeat"]))
    return Node(
        name=text_of(cells["name"]),
        ip=text_of(cells["ip"]),
        cpu_total=_amount(cells["cpu_total"]),
        mem_total=_amount(cells["mem_total"]),
        ready=heartbeat is not None and now - heartbeat < _HEARTBEAT_TIMEOUT,
        cordoned=text_of(cells["schedulable"]).upper() in ("FALSE", "0", "NO"),
        labels=split_list(text_of(cells["labels"])),
        taints=split_list(text_of(cells["taints"])),
    )


def node_cells(node: Node, pods: list[Pod]) -> dict[str, Cell]:
    """The cells of a node's row that a pass works out."""
    wants = [pod.template for pod in pods if pod.node == node.name and pod.phase in LIVE]
    return {
        "cpu_used": sum([want.cpu_req for want in wants]),
        "mem_used": sum([want.mem_req for want in wants]),
        "status": "Ready" if node.ready else "NotReady",
    }


def read_pod(cells: Mapping[str, Cell]) -> Pod:
    texts = {column: text_of(cell) for column, cell in cells.items()}
    phase = texts["phase"].capitalize()
    return Pod(
        name=texts["name"],
        deployment=texts["deployment"],
        template=Template(
            image=texts["image"],
            command=texts["command"],
            cpu_req=_amount(cells["cpu_req"]),
            mem_req=_amount(cells["mem_req"]),
            node_selector=texts["node_selector"],
            tolerations=texts["tolerations"],
        ),
        phase=phase if phase in (*LIVE, TERMINATING, "Deleted") else PENDING,
        node=texts["node"],
        node_ip=texts["node_ip"],
        container_id=texts["container_id"],
        started_at=texts["started_at"],
        message=texts["message"],
        code=texts["code"],
        settings=_read_settings(texts["settings"]),
    )


def _read_settings(text: str) -> Settings | None:
    try:
        settings: Settings = json.loads(text or "null")
    except ValueError:
        return None
    return settings if isinstance(settings, dict) and all(key in settings for key in _SETTINGS_KEYS) else None


def pod_cells(pod: Pod) -> dict[str, Cell]:
    template = pod.template
    return {
        "name": pod.name,
        "deployment": pod.deployment,
        "node": pod.node,
        "phase": pod.phase,
        "container_id": pod.container_id,
        "image": template.image,
        "cpu_req": template.cpu_req,
        "mem_req": template.mem_req,
        "command": template.command,
        "node_ip": pod.node_ip,
        "started_at": pod.started_at,
        "message": pod.message,
        "node_selector": template.node_selector,
        "tolerations": template.tolerations,
        "code": pod.code,
        "settings": json.dumps(pod.settings, ensure_ascii=False) if pod.settings else "",
    }
