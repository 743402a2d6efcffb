"""A reconcile pass: from a snapshot to the pods that there should be."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from runtime_py.control.model import LIVE, RUNNING, SCHEDULED, TERMINATING, Deployment, Pod, Snapshot
from runtime_py.control.scheduler import schedule, unplaced

if TYPE_CHECKING:
    from runtime_py.store.plan import Settings


def reconcile(snapshot: Snapshot, script_node: str, new_suffix: Callable[[], str]) -> list[Pod]:
    """The apps-script node has no agent to wait for, so its pods stop and start within the pass."""
    pods = [_evicted(pod, snapshot) for pod in snapshot.pods]
    by_deployment: dict[str, list[Pod]] = {}
    for pod in pods:
        if pod.phase in LIVE:
            by_deployment.setdefault(pod.deployment, []).append(pod)
    doomed = {pod.name for name, live in by_deployment.items() if name not in snapshot.deployments for pod in live}
    for deployment in snapshot.deployments.values():
        if deployment.template is not None:
            stopping, starting = _rollout(deployment, by_deployment.get(deployment.name, []), script_node)
            doomed.update([pod.name for pod in stopping])
            pods += [
                Pod(f"{deployment.name}-{new_suffix()}", deployment.name, deployment.template) for _ in range(starting)
            ]
    pods = [replace(pod, phase=TERMINATING) if pod.name in doomed else pod for pod in pods]
    pods = [pod for pod in pods if pod.phase in LIVE or _awaits_agent(pod, snapshot, script_node)]
    return _run_scripts(schedule(pods, snapshot.nodes), snapshot, script_node)


def _evicted(pod: Pod, snapshot: Snapshot) -> Pod:
    node = snapshot.nodes.get(pod.node)
    return unplaced(pod) if pod.phase in LIVE and pod.node and not (node and node.ready) else pod


def _awaits_agent(pod: Pod, snapshot: Snapshot, script_node: str) -> bool:
    return pod.phase == TERMINATING and pod.node in snapshot.nodes and pod.node != script_node


def _rollout(deployment: Deployment, live: list[Pod], script_node: str) -> tuple[list[Pod], int]:
    """The pods to stop, and how many to start."""
    kept, surplus = live[: deployment.replicas], live[deployment.replicas :]
    outdated = [pod for pod in kept if pod.template != deployment.template]
    # One that serves nothing goes at once, or a bad image would block its own correction.
    idle = [pod for pod in outdated if pod.phase != RUNNING or pod.node == script_node]
    starting = deployment.replicas - len(kept) + len(idle)
    if not starting and all(pod.phase == RUNNING for pod in kept):
        return surplus + outdated[:1], 0  # The next pass starts its replacement.
    return surplus + idle, starting


def _run_scripts(pods: list[Pod], snapshot: Snapshot, script_node: str) -> list[Pod]:
    served: set[str] = set()
    result = []
    for pod in pods:
        if pod.node == script_node:
            pod = _run_script(pod, snapshot, serves=pod.deployment not in served)
            served.add(pod.deployment)
        result.append(pod)
    return result


def _run_script(pod: Pod, snapshot: Snapshot, serves: bool) -> Pod:
    deployment = snapshot.deployments[pod.deployment]
    settings = pod.settings if deployment.problem else deployment.settings
    if settings is None and deployment.problem:
        return pod
    lacking = _lacking(settings, snapshot) if settings else "this node runs only deployments whose runtime is script"
    kept = settings if serves else None
    if lacking or settings is None:
        return replace(pod, phase=SCHEDULED, container_id="", message=lacking, code="", settings=kept)
    code = snapshot.digests[settings["volume"]][settings["path"]] if serves else ""
    started_at = pod.started_at or snapshot.now
    message = snapshot.troubles.get((pod.deployment, code), "")
    return replace(
        pod, phase=RUNNING, container_id="script", started_at=started_at, message=message, code=code, settings=kept
    )


def _lacking(settings: "Settings", snapshot: Snapshot) -> str:
    missing = []
    if settings["path"] not in snapshot.digests.get(settings["volume"], {}):
        missing.append(f"the image sheetstor://{settings['volume']}/{settings['path']} is missing (skctl deploy)")
    for volume in settings["volumes"]:
        if volume not in snapshot.digests:
            missing.append(f"the volume {volume} is missing (skctl volume create {volume})")
    for secret in settings["secrets"]:
        if secret not in snapshot.secrets:
            missing.append(f"the secret {secret} is missing (skctl secret set {secret})")
    return "Waiting: " + "; ".join(missing) if missing else ""
