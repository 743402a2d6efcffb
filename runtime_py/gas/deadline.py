"""Lets an image's library, which has no `ctx`, ask the node whether there is time left, and wait if there is."""

from collections.abc import Callable

from runtime_py.gas.digests import utilities
from runtime_py.native import host

_WATCHER = "sheetpodTimeLeft_"  # Stored images know this name. Its ending hides it from google.script.run.
_LONGEST_SLEEP_MS = 300_000


def watch(objection: Callable[[int], str]) -> None:
    """`objection(ms)` says why the handler cannot have that much more time, or returns ""."""
    host.lookup("Reflect").set(host.lookup("globalThis"), _WATCHER, objection)


def sleep(milliseconds: int) -> None:
    watcher = host.lookup(_WATCHER)
    objection = "" if watcher is None else watcher(min(milliseconds, 2**31))
    if objection:
        raise TimeoutError(objection)
    while milliseconds > 0:
        utilities("time.sleep").sleep(min(milliseconds, _LONGEST_SLEEP_MS))
        milliseconds -= _LONGEST_SLEEP_MS
