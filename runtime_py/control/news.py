"""The events that tell of a reconcile pass."""

from runtime_py.control.model import Pod

_MOST_TOLD_SINGLY = 3  # More alike than this become one event, so that scaling does not push out the history.


def news(before: list[Pod], after: list[Pod]) -> list[tuple[str, str, str]]:
    """Each event's kind, object and message."""
    old = {pod.name: pod for pod in before}
    remaining = {pod.name for pod in after}
    changes: dict[tuple[str, str], list[str]] = {}
    for pod in before:
        if pod.name not in remaining:
            changes.setdefault((pod.deployment, "Deleted"), []).append(pod.name)
    new_code = []
    for pod in after:
        was = old.get(pod.name)
        if was is None or _status(was) != _status(pod):
            changes.setdefault((pod.deployment, _status(pod)), []).append(pod.name)
        if pod.code and (was is None or was.code != pod.code):
            new_code.append(("Deployment", pod.deployment, f"Running code {pod.code}"))
    events = []
    for (deployment, status), pods in changes.items():
        if len(pods) > _MOST_TOLD_SINGLY:
            events.append(("Deployment", deployment, f"{len(pods)} pods: {status}"))
        else:
            events += [("Pod", pod, status) for pod in pods]
    return events + new_code


def _status(pod: Pod) -> str:
    return pod.message or pod.phase + (f" on {pod.node}" if pod.node else "")
