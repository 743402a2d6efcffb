"""An image's `handle(event, env)`. This is the only module here that exists just in JavaScript."""

from typing import Any

from runtime_py.native import host

from .context import Context
from .errors import NodeError
from .pod import instances

_INTERFACE = "sheetpod/v1"


def on_long_loop() -> None:
    from time import sleep

    sleep(0)  # Raises TimeoutError near Google's limit.


def handle(event: Any, env: Any) -> object:
    if len(instances) != 1:
        raise RuntimeError(f"a pod's code must make exactly one Pod(), and this makes {len(instances)}")
    pod, kind = instances[0], event["type"]
    if kind == "describe":
        return {
            "schedules": pod.expressions,
            "webhook": "webhook" in pod.dispatchers,
            "reply": pod.replies,
            "commands": pod.command_names,
        }
    node = env[_INTERFACE]

    def call(name: str, *args: object) -> Any:
        if node is None or node[name] is None:
            raise RuntimeError("this image is newer than the cluster's runtime: run skctl deploy")
        try:
            return node[name](*args)
        except host.HostError as error:
            raise NodeError(error.thrown["name"], error.thrown["message"]) from None

    if kind not in pod.dispatchers:
        if kind == "run":
            return call("refuse", "this pod has no commands")
        raise RuntimeError("this pod has no @pod." + kind)
    host.redirect_print(node["print"])
    ctx = Context(call)
    answer = pod.dispatchers[kind](ctx, event)
    ctx._stage()
    return call("answer", answer)
