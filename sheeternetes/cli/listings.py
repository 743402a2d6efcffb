"""`skctl get`, and the table of each kind."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from sheeternetes.cli.shared import connect, print_json
from sheeternetes.errors import SheeternetesError
from sheeternetes.tables import cell, format_table
from sheeternetes.wording import did_you_mean

Item = dict[str, Any]
Column = Callable[[Item], object]

SHOWN_EVENTS = 25


def field(key: str, width: int | None = None, blank: str = "", suffix: str = "") -> Column:
    return lambda item: cell(item[key], width) + suffix if item.get(key, "") != "" else blank


def fields(*keys: str) -> dict[str, Column]:
    return {key.upper(): field(key) for key in keys}


def _node_status(node: Item) -> str:
    is_cordoned = str(node.get("schedulable")).strip().upper() in ("FALSE", "0", "NO")
    return f"{node['status']},SchedulingDisabled" if is_cordoned else str(node["status"])


def _pod_phase(pod: Item) -> str:
    return "CrashLoopBackOff" if str(pod.get("message")).startswith("CrashLoopBackOff") else str(pod["phase"])


def _budget_rows() -> list[Item]:
    answer = connect().call("get", kind="budget")
    today = answer["today"] or {}
    live = {"date": "today (live)", **{key: today.get(key, 0) for key in ("ticks", "idle", "passes", "reconciles")}}
    spent = today.get("ms", 0)
    live |= {"trigger_ms": spent, "max_tick_ms": today.get("max", 0), "budget_ms": answer["budget_ms"]}
    return [*answer["items"], live | {"used_percent": round(100 * spent / answer["budget_ms"], 1)}]


COLUMNS: dict[str, dict[str, Column]] = {
    "pods": {**fields("name", "deployment", "node"), "PHASE": _pod_phase, "CONTAINER": field("container_id", 12)},
    "nodes": {
        **fields("name", "ip"),
        "CPU": field("cpu_total"),
        "CPU_USED": field("cpu_used"),
        "MEM": field("mem_total"),
        "STATUS": _node_status,
        "LABELS": field("labels", blank="<none>"),
        "TAINTS": field("taints", blank="<none>"),
        "HEARTBEAT": field("last_heartbeat"),
    },
    "deployments": {**fields("name", "image", "replicas"), "CPU": field("cpu_req"), "MEM": field("mem_req")},
    "autoscale": {
        "DEPLOYMENT": field("deployment"),
        "TARGET": field("target_cpu", suffix="%"),
        "CPU": field("cpu_percent", blank="<unknown>", suffix="%"),
        "MIN": field("min_replicas"),
        "MAX": field("max_replicas"),
        "REPLICAS": field("current_replicas"),
        "DESIRED": field("desired_replicas"),
        "STATUS": field("status"),
    },
    "events": fields("ts", "kind", "object", "message"),
    "scripts": {
        "NAME": field("name"),
        "POD": field("pod", blank="<none>"),
        "REPLICAS": field("replicas"),
        "SCHEDULE": field("schedule", 40, blank="<none>"),
        **fields("webhook", "restarts"),
        "LAST_RUN": field("last_run", blank="<never>"),
        "LAST_ERROR": field("last_error", 60, blank="<none>"),
    },
    "volumes": {**fields("name", "mode", "generation", "files", "size"), "SHA256": field("sha256", 19)},
    "budget": {
        **fields("date", "ticks", "trigger_ms", "max_tick_ms"),
        "USED_%": field("used_percent"),
        **fields("idle", "passes", "reconciles"),
    },
    "files": fields("path", "size", "generation", "sha256"),
    "secrets": {"NAME": field("name"), "KEYS": lambda secret: ",".join(secret["keys"])},
}
ALIASES = {"deploy": "deployments", "hpa": "autoscale"} | {kind[:-1]: kind for kind in COLUMNS if kind.endswith("s")}


@click.command("get")
@click.argument("kind", default="pods")
@click.argument("name", required=False)
@click.option("--json", "as_json", is_flag=True, help="Print every field, as JSON.")
def get_command(kind: str, name: str | None, as_json: bool) -> None:
    """List pods (the default), nodes, deployments, scripts, events, volumes, secrets, hpa or budget."""
    known = ALIASES.get(kind.lower(), kind.lower())
    if known not in COLUMNS:
        hint = did_you_mean(kind, [*COLUMNS, "hpa"]) or f" The kinds are {', '.join(COLUMNS)}."
        raise click.UsageError(f"unknown kind '{kind}'.{hint}")
    if known == "files" and name is None:
        raise click.UsageError("name a volume: skctl get files VOLUME")
    show(known, name, as_json)


def show(kind: str, name: str | None = None, as_json: bool = False) -> None:
    items = _budget_rows() if kind == "budget" else connect().get(kind, name)
    if name is not None and not items and kind not in ("files", "events"):
        raise SheeternetesError(f"there is nothing named '{name}' among the {kind}.")
    if as_json:
        print_json(items)
        return
    columns = COLUMNS[kind]
    rows: list[Sequence[object]] = [[column(item) for column in columns.values()] for item in items]
    click.echo(format_table(rows[-SHOWN_EVENTS:] if kind == "events" else [list(columns), *rows]))
