"""Makes the cluster follow its cells: reads the tabs, lets the control plane decide, and writes the difference."""

from runtime_py.control.deployments import read_deployment
from runtime_py.control.model import LIVE, RUNNING, Deployment, Node, Pod, Snapshot
from runtime_py.control.news import news
from runtime_py.control.reconcile import reconcile
from runtime_py.control.rows import node_cells, pod_cells, read_node, read_pod
from runtime_py.gas import blobs, clock
from runtime_py.gas.sheets import Cell
from runtime_py.node import timers
from runtime_py.node.agenda import align_agenda, check_cron, read_agenda
from runtime_py.node.secrets import Secrets, WebhookKeys
from runtime_py.store import schemas
from runtime_py.store.logs import keep_logs_of
from runtime_py.store.names import is_deployment, is_label
from runtime_py.store.plan import NODE, PLAN_COPY, Plan, keep_plan, read_deployments
from runtime_py.store.session import Session
from runtime_py.store.table import Row, Table
from runtime_py.store.volume import Volume, listing_copy, summary

_LEASE = 12 * clock.HOUR
_RENEW_WITHIN = 90 * clock.MINUTE
_NODE_ROW: dict[str, Cell] = {
    "ip": "script.google.com",
    "cpu_total": 100_000,
    "mem_total": 100_000,
    "labels": "runtime=script",
    "taints": "runtime=script:NoSchedule",
}


def converge(
    session: Session, *, deployments: Table | None = None, pods: Table | None = None, arm: bool = True
) -> Plan:
    """One reconcile pass. An action passes in the table that it has changed and not saved."""
    now = clock.now()
    deployment_table = deployments or read_deployments(session)
    volume_table = session.table(schemas.VOLUMES)
    digests = _read_volumes(session, volume_table)
    node_table = session.table(schemas.NODES)
    pod_table = pods or session.table(schemas.PODS)
    _renew_lease(node_table, now)
    node_rows, pod_rows = _first_rows(node_table), _first_rows(pod_table)
    snapshot = Snapshot(
        now=clock.rfc3339(now),
        deployments=_parse_deployments(session, deployment_table),
        nodes={name: read_node(row.cells, now) for name, row in node_rows.items()},
        pods=[read_pod(row.cells) for row in pod_rows.values()],
        digests=digests,
        secrets=Secrets(session.properties).names(),
        troubles={(name, entry["code"]): entry["trouble"] for name, entry in read_agenda(session).items()},
    )
    wanted = reconcile(snapshot, NODE, lambda: blobs.random_hex(10))

    _stage_nodes(session, node_rows, snapshot.nodes, wanted)
    _stage_pods(pod_table, pod_rows, wanted)
    tables = [deployment_table, pod_table, node_table, volume_table]
    if any(table.has_changes() for table in tables):
        session.copies.invalidate(PLAN_COPY)
    if deployment_table.has_changes():
        deployment_table.check_unmoved()
    for table in tables:
        table.save()
    names = {pod.name for pod in wanted}
    if any(name not in names for name in pod_rows):
        keep_logs_of(session, names)
    for kind, subject, message in news(snapshot.pods, wanted):
        session.event(kind, subject, message)
    keys = WebhookKeys(session.properties)
    for name in keys.others(list(snapshot.deployments)):
        session.event("Deployment", name, "Its webhook's URL is revoked. If it comes back, give senders the new one")
    session.flush()

    plan = _plan(session, snapshot, wanted, volume_table)
    keys.keep_only(list(snapshot.deployments))
    align_agenda(session, plan)
    if arm:
        timers.arm(session)
    keep_plan(session, plan)
    return plan


def _first_rows(table: Table) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for row in table.rows:
        rows.setdefault(table.key(row), row)
    return rows


def _parse_deployments(session: Session, table: Table) -> dict[str, Deployment]:
    """Also marks each row that cannot be used with the reason."""
    deployments: dict[str, Deployment] = {}
    for row in table.rows:
        name = table.key(row)
        if name in deployments:
            problem = "an earlier row has this name, so this one is ignored"
        else:
            deployments[name] = read_deployment({**row.cells, "message": ""}, check_cron)
            problem = deployments[name].problem
        if problem and problem != row.text("message"):
            session.event("Deployment", name, "Invalid row: " + problem)
        row.update({"message": problem})
    return deployments


def _read_volumes(session: Session, table: Table) -> dict[str, dict[str, str]]:
    """Each file's digest. Where a volume's row and its cached listing disagree, its own tab settles it."""
    rows = {name: row for name, row in _first_rows(table).items() if is_label(name)}
    session.copies.prefetch([listing_copy(name) for name in rows])
    digests = {}
    for name, row in rows.items():
        volume = Volume(session, name)
        listing = volume.listing()
        if any(row.cells[column] != value for column, value in summary(listing).items()):
            listing = volume.read_listing()
            row.update(summary(listing))
        volume.keep_listing(listing)
        digests[name] = {path: file["sha256"] for path, file in listing["files"].items()}
    return digests


def _renew_lease(table: Table, now: int) -> None:
    row = table.upsert(NODE, {})
    row.update({column: value for column, value in _NODE_ROW.items() if not row.text(column)})
    if (clock.parse(row.text("last_heartbeat")) or 0) - now < _RENEW_WITHIN:
        row.update({"last_heartbeat": clock.rfc3339(now + _LEASE)})


def _stage_nodes(session: Session, rows: dict[str, Row], nodes: dict[str, Node], pods: list[Pod]) -> None:
    for name, row in rows.items():
        cells = node_cells(nodes[name], pods)
        if cells["status"] != row.text("status"):
            session.event("Node", name, str(cells["status"]))
        row.update(cells)


def _stage_pods(table: Table, rows: dict[str, Row], pods: list[Pod]) -> None:
    kept = {rows[pod.name] for pod in pods if pod.name in rows}
    table.remove([row for row in table.rows if row not in kept])
    for pod in pods:
        if pod.name in rows:
            rows[pod.name].update(pod_cells(pod))
        else:
            table.add(pod_cells(pod))


def _plan(session: Session, snapshot: Snapshot, pods: list[Pod], volumes: Table) -> Plan:
    plan: Plan = {
        "replicas": {
            name: each.replicas for name, each in snapshot.deployments.items() if each.is_script and is_deployment(name)
        },
        "workloads": {},
        "waiting": {name: each.problem or "it is scaled to 0" for name, each in snapshot.deployments.items()},
        "volumes": {name: row.text("mode").lower() for name, row in _first_rows(volumes).items() if is_label(name)},
        "image_stamps": {},
    }
    for pod in pods:
        name = pod.deployment
        if pod.settings:
            volume = pod.settings["volume"]
            plan["image_stamps"][volume] = session.copies.stamp(listing_copy(volume))
        if pod.settings and pod.phase == RUNNING and pod.node == NODE:
            plan["workloads"][name] = {"name": name, "pod": pod.name, "code": pod.code, "settings": pod.settings}
            plan["replicas"].setdefault(name, 0)
        elif pod.phase in LIVE and pod.message:
            plan["waiting"][name] = pod.message
    return plan
