"""Lets an image's library, which has no `ctx`, ask the node whether there is time left."""

from collections.abc import Callable

from runtime_py.native import host

_WATCHER = "sheetpodTimeLeft_"  # Stored images know this name. Its ending hides it from google.script.run.


def watch(objection: Callable[[int], str]) -> None:
    """`objection(ms)` says why the handler cannot have that much more time, or returns ""."""
    host.lookup("Reflect").set(host.lookup("globalThis"), _WATCHER, objection)


def check(milliseconds: int = 0) -> None:
    watcher = host.lookup(_WATCHER)
    objection = "" if watcher is None else watcher(min(milliseconds, 2**31))
    if objection:
        raise TimeoutError(objection)
