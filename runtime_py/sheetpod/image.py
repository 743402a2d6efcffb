"""An image's `handle(event, env)`. This is the only module here that exists just in JavaScript."""

import json
from typing import Any

from runtime_py.native import host

from .context import Context
from .pod import Pod, instances

_INTERFACE = "sheetpod/v1"
_ERRORS = {
    "BadInput": ValueError,
    "NotFound": FileNotFoundError,
    "ReadOnly": PermissionError,
    "OutOfTime": TimeoutError,
}


def handle(event: Any, env: Any) -> object:
    if len(instances) != 1:
        raise RuntimeError("a pod's code must make exactly one Pod(), and this makes " + str(len(instances)))
    pod = instances[0]
    if event["type"] == "describe":
        return {
            "schedules": pod.expressions,
            "webhook": pod.on_webhook is not None,
            "reply": pod.replies,
            "commands": list(pod.on_command),
        }
    node = env[_INTERFACE]

    def call(name: str, *args: object) -> Any:
        if node is None or node[name] is None:
            raise RuntimeError("this image is newer than the cluster's runtime: run skctl deploy")
        try:
            return node[name](*args)
        except host.HostError as error:
            raise _ERRORS.get(error.thrown.name, RuntimeError)(str(error)) from None

    host.redirect_print(node["print"])
    ctx = Context(call)
    result = _dispatch(pod, ctx, event)
    ctx._stage()
    call("answer", json.dumps(result, allow_nan=False))
    return None


def _dispatch(pod: Pod, ctx: Context, event: Any) -> object:
    if event["type"] == "webhook":
        if pod.on_webhook is None:
            raise RuntimeError("this pod has no @pod.webhook")
        return pod.on_webhook(ctx, event)
    if event["type"] == "schedule":
        name = event["schedule"]
        if name == "default" and len(pod.on_slot) == 1:  # A bare expression, typed into the cell.
            name = next(iter(pod.on_slot))
        if name not in pod.on_slot:
            raise RuntimeError("this pod has no @pod.schedule called " + name)
        return pod.on_slot[name](ctx, event["slot"])
    if event["fn"] not in pod.on_command:
        offered = ", ".join(pod.on_command) or "none"
        return ctx._call("refuse", "unknown command " + repr(event["fn"]) + "; this pod's commands: " + offered)
    return pod.on_command[event["fn"]](ctx, *json.loads(event["argsJson"]))
