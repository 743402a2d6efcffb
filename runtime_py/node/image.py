"""Loads an image, a CommonJS module, from Sheetstor and calls it."""

from collections.abc import Callable
from typing import Any

from runtime_py.native import host
from runtime_py.store.errors import Stale
from runtime_py.store.plan import PLAN_COPY, Workload
from runtime_py.store.session import Session
from runtime_py.store.volume import Volume

INTERFACE = "sheetpod/v1"

# They would show other pods' secrets or undo the lock. This stops mistakes; JavaScript has no sandbox against malice.
_HIDDEN_GLOBALS = ["PropertiesService", "LockService", "SHEETERNETES"]
_SERVICES = ["UrlFetchApp", "MailApp", "SpreadsheetApp", "globalThis"]  # And any other object with a capital letter.
_HARMLESS = ["Utilities", "Logger", "Session", "Intl", "Reflect"]


def code_copy(deployment: str) -> str:
    return "code/" + deployment


def read_source(session: Session, workload: Workload) -> str:
    copy, settings = code_copy(workload["name"]), workload["settings"]
    source = session.copies.get(copy, workload["code"])
    if source is None:
        try:
            file, source = Volume(session, settings["volume"]).read_text(settings["path"], copy)
            if file["sha256"] != workload["code"]:
                raise Stale(f"the image of {workload['name']} changed while it was starting: try again")
        except Exception:
            session.copies.invalidate(PLAN_COPY)  # The next pass looks at the volume again.
            raise
    return source


def is_python(source: str) -> bool:
    return INTERFACE in source


def watched_globals(source: str, console: dict[str, Any], on_service: Callable[[], None]) -> Any:
    """What a JavaScript pod finds before the real globals. `on_service` is told when it names one of Google's."""
    objects, root = host.lookup("Object"), host.lookup("globalThis")
    scope = objects.assign(objects.create(None), {"console": console})

    def watch(name: str) -> None:
        def get() -> Any:
            on_service()
            return root[name]

        objects.defineProperty(scope, name, {"get": get})

    for name in {*objects.getOwnPropertyNames(root), *_SERVICES}:
        is_named = name in source and name not in _HARMLESS and name not in _HIDDEN_GLOBALS
        if is_named and (name in _SERVICES or (name[0].isupper() and host.kind(root[name]) == "Object")):
            watch(name)
    return scope


def call_image(source: str, event: dict[str, Any], env: dict[str, Any] | None, scope: Any = None) -> Any:
    """A command goes to the export of its name if there is one, and everything else to `handle`."""
    if scope is not None:
        source = "with (scope_) (function () {" + source + "\n}).call(exports);"
    factory = host.new(host.lookup("Function"), "scope_", "module", "exports", *_HIDDEN_GLOBALS, source)
    module = host.lookup("JSON").parse('{"exports": {}}')
    factory(scope, module, module.exports)
    exports = module.exports
    name = event.get("fn", "handle")
    if name not in host.lookup("Object").keys(exports) or host.kind(exports[name]) != "Function":
        name = "handle"
    if host.kind(exports[name]) != "Function":
        raise TypeError("the image exports no synchronous function handle(event, env)")
    result = exports[name](event, env)
    if host.kind(result) == "Promise":
        raise TypeError("the image returned a promise, but handlers must be synchronous")
    return result


def describe_error(error: Exception) -> str:
    """What an image threw: Python's traceback, or JavaScript's stack."""
    if not isinstance(error, host.HostError):
        return f"{type(error).__name__}: {error}"
    thrown = error.thrown
    if host.kind(thrown) not in ("Error", "Object"):
        return f"Error: {error}"
    if isinstance(thrown.traceback, str):
        return thrown.traceback.rstrip()
    return f"{thrown.name or 'Error'}: {error}"
