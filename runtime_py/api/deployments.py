"""The actions that change desired state. Each checks everything first, and ends with a reconcile pass."""

from typing import Any

from runtime_py.api.converge import converge
from runtime_py.api.request import Answer, Request
from runtime_py.control.deployments import DEFAULT_CPU, DEFAULT_MEMORY, parse_deployment, with_script_label
from runtime_py.control.model import TERMINATING
from runtime_py.gas.sheets import Cell
from runtime_py.node import timers
from runtime_py.node.agenda import check_cron, read_agenda, release_hold
from runtime_py.node.secrets import WebhookKeys
from runtime_py.store import names, schemas
from runtime_py.store.errors import BadInput, NotFound
from runtime_py.store.ledger import head_copy
from runtime_py.store.plan import read_deployments
from runtime_py.store.table import Row, Table

_NUMBERS = ("replicas", "cpu_req", "mem_req")
_MOST_AT_ONCE = 1_000


def apply(request: Request) -> Answer:
    given = request.body.get("deployments")
    if not isinstance(given, list) or len(given) > _MOST_AT_ONCE or not all(isinstance(item, dict) for item in given):
        raise BadInput(f"deployments must be an array of up to {_MOST_AT_ONCE} objects")
    session = request.session
    table = read_deployments(session)
    existing = [table.key(row) for row in table.rows]
    ignored: set[str] = set()
    for fields in given:
        name = names.deployment(fields.get("name"))
        row = table.find(name) or table.add({"name": name, "replicas": 0})
        _change(row, fields)
        ignored.update([key for key in fields if key not in schemas.DEPLOYMENTS.required])
    # A name that comes back must not find its old key, even if the pass that should have dropped it was killed.
    WebhookKeys(session.properties).keep_only(existing)
    converge(session, deployments=table)
    return {"ignored": sorted(ignored)} if ignored else {}


def _change(row: Row, fields: dict[str, Any]) -> None:
    try:
        cells = {**row.cells, "message": ""}
        cells.update({key: _cell(key, fields[key]) for key in schemas.DEPLOYMENTS.required if key in fields})
        deployment = parse_deployment(cells, check_cron)
    except BadInput as error:
        raise BadInput(f"deployment {row.text('name')}: {error}") from None
    cells["replicas"] = deployment.replicas
    cells["cpu_req"] = cells["cpu_req"] or DEFAULT_CPU
    cells["mem_req"] = cells["mem_req"] or DEFAULT_MEMORY
    if deployment.is_script:
        for column in ("node_selector", "tolerations"):
            cells[column] = with_script_label(str(cells[column]))
    row.update(cells)


def _cell(column: str, value: object) -> Cell:
    if value is None:
        return ""
    if isinstance(value, str) or (column in _NUMBERS and isinstance(value, (int, float))):
        return value
    raise BadInput(f"{column} must be {'a number' if column in _NUMBERS else 'a string'}, not {names.shown(value)}")


def _named_row(request: Request) -> tuple[Table, Row]:
    name, table = request.text("name"), read_deployments(request.session)
    row = table.find(name)
    if row is None:
        raise NotFound(f"no such deployment {name}")
    return table, row


def scale(request: Request) -> Answer:
    table, row = _named_row(request)
    _change(row, {"replicas": request.body.get("replicas")})
    converge(request.session, deployments=table)
    return {}


def pause(request: Request) -> Answer:
    """Scale to 0, and remember from what."""
    table, row = _named_row(request)
    before = row.text("replicas")
    _change(row, {"replicas": 0})
    if before.isascii() and before.isdigit() and int(before):
        request.session.properties.update({"paused/" + table.key(row): int(before)})
    converge(request.session, deployments=table)
    return {"replicas": 0}


def resume(request: Request) -> Answer:
    table, row = _named_row(request)
    properties, remembered = request.session.properties, "paused/" + table.key(row)
    _change(row, {})
    _change(row, {"replicas": row.cells["replicas"] or properties.get(remembered, 1)})
    converge(request.session, deployments=table)
    properties.update({remembered: None})
    return {"replicas": row.cells["replicas"]}


def delete(request: Request) -> Answer:
    """Its state and journals stay."""
    name, table = request.text("name"), read_deployments(request.session)
    table.remove([row for row in table.rows if table.key(row) == name])
    converge(request.session, deployments=table)
    return {}


def delete_pod(request: Request) -> Answer:
    name, table = request.text("name"), request.session.table(schemas.PODS)
    row = table.find(name)
    if row is None and request.earlier("begun") is None:
        raise NotFound(f"no such pod {name}")
    request.begin({})
    if row:
        row.update({"phase": TERMINATING})
    converge(request.session, pods=table)
    return {}


def reconcile(request: Request) -> Answer:
    """Forget everything derived from the cells, as is needed after a restore from version history."""
    session = request.session
    table = read_deployments(session)
    scripts = [table.key(row) for row in table.rows if row.text("runtime")]
    session.copies.invalidate_all(*[head_copy(name) for name in scripts if names.is_deployment(name)])
    for name in read_agenda(session):
        release_hold(session, name)
    converge(session, deployments=table, arm=False)
    timers.arm(session, audit=True)
    return {}
