"""Loads a pod's image on QuickJS and asks what it handles, which also catches a pod that crashes on import."""

import json

import msgspec

from sheeternetes import emulator
from sheeternetes.build.model import Description
from sheeternetes.errors import SheeternetesError

LOAD_SECONDS = 20.0

LOAD = """
const module = {exports: {}};
new Function("module", "exports", %s)(module, module.exports);
if (typeof module.exports.handle !== "function") throw new Error("the module does not export handle(event, env)");
"""
ASK = 'console.log(JSON.stringify(module.exports.handle({type: "describe"}, null)));'


class BadPod(SheeternetesError):
    """The message continues a sentence that starts with the pod's file."""


def describe(image: str) -> Description:
    return msgspec.json.decode(_run(LOAD % json.dumps(image) + ASK)[-1], type=Description)


def check_loads(image: str) -> None:
    """For an image written in JavaScript, which might take the question for an event."""
    _run(LOAD % json.dumps(image))


def _run(script: str) -> list[str]:
    try:
        execution = emulator.run_script(script, time_limit=LOAD_SECONDS)
    except emulator.EmulatorError as error:
        raise BadPod(f"fails when imported: {error}") from None
    if execution.error:
        detail = execution.error.properties.get("traceback") or str(execution.error)
        raise BadPod(f"fails when imported:\n{detail.rstrip()}")
    return execution.logs
