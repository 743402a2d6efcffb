"""`get`. The visible tabs are read without the lock, so they can be watched while a pod runs."""

import json
from typing import Any

from runtime_py.api.planning import current_plan
from runtime_py.api.request import Answer, Request
from runtime_py.api.volumes import existing_volume
from runtime_py.gas import clock
from runtime_py.node import spend
from runtime_py.node.secrets import Secrets, WebhookKeys
from runtime_py.node.slots import backoff_until
from runtime_py.store import schemas
from runtime_py.store.errors import BadInput, Damaged
from runtime_py.store.ledger import Ledger, head_copy
from runtime_py.store.plan import Plan
from runtime_py.store.session import Session

_TABS = {
    "pods": schemas.PODS,
    "nodes": schemas.NODES,
    "deployments": schemas.DEPLOYMENTS,
    "events": schemas.EVENTS,
    "logs": schemas.LOGS,
    "volumes": schemas.VOLUMES,
    "autoscale": schemas.AUTOSCALE,
    "hpa": schemas.AUTOSCALE,
}


def get(request: Request) -> Answer:
    session, name = request.session, request.text("name", "")
    kind = request.text("kind", "").lower() or "pods"
    if kind in _TABS:
        schema = _TABS[kind]
        column = "object" if kind == "events" else schema.columns[0]
        return {"items": [row.cells for row in session.table(schema).rows if name in ("", row.text(column))]}
    if kind == "budget":
        return spend.report(session)
    if kind == "secrets":
        secrets = Secrets(session.properties)
        wanted = [each for each in secrets.names() if name in ("", each)]
        return {"items": [{"name": each, "keys": sorted(secrets.get(each))} for each in wanted]}
    if kind == "files":
        with session:
            files = existing_volume(request).read_listing()["files"]
        return {"items": [files[path] for path in sorted(files)]}
    if kind == "scripts":
        with session:
            plan = current_plan(session)
            wanted = [each for each in plan["replicas"] if name in ("", each)]
            session.copies.prefetch([head_copy(each) for each in wanted])
            return {"items": [_script(session, plan, each) for each in wanted]}
    raise BadInput(f"unknown kind {kind[:60]}")


def _script(session: Session, plan: Plan, name: str) -> dict[str, Any]:
    ledger, workload = Ledger(session, name), plan["workloads"].get(name)
    schedules = workload["settings"]["schedules"] if workload else {}
    try:
        marks = ledger.marks()
        backoff = backoff_until(ledger, workload["code"]) if workload else 0
    except Damaged as error:
        marks, backoff = {"last_error": str(error)}, 0
    return {
        "name": name,
        "pod": workload["pod"] if workload else "",
        "replicas": plan["replicas"][name],
        "schedule": schedules["default"]
        if list(schedules) == ["default"]
        else json.dumps(schedules)
        if schedules
        else "",
        "webhook": bool(WebhookKeys(session.properties).key(name)),
        "restarts": marks.get("restarts", 0),
        "last_run": marks.get("last_run", ""),
        "last_event": marks.get("last_event", ""),
        "backoff_until": clock.rfc3339(backoff) if backoff > clock.now() else "",
        "last_error": marks.get("last_error", ""),
        "code": workload["code"] if workload else "",
    }
