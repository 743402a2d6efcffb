"""JavaScript engines. Each runs `bridge.js` and then a project's files in a fresh global scope."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from ..errors import EmulatorError

MEMORY_LIMIT_MB = 512
OUT_OF_MEMORY = "Exceeded memory limit"

Answer = Callable[[str], str]
"""Takes a message from the bridge and returns the reply. If it raises, the script stops and the engine re-raises."""

Engine = Callable[[Sequence[tuple[str, str]], Answer], None]
"""Takes the (name, source) of each file."""


def available_engines() -> list[str]:
    """QuickJS always, and V8 when Node is on PATH."""
    import shutil

    return ["quickjs", "v8"] if shutil.which("node") else ["quickjs"]


def load(name: str) -> Engine:
    if name == "quickjs":
        from . import quickjs

        return quickjs.run
    if name == "v8":
        from . import v8

        return v8.run
    raise EmulatorError(f"There is no engine named {name!r}. Choose quickjs or v8.")


@cache
def bridge_source() -> str:
    folder = Path(__file__).parent
    dates, bridge = ((folder / name).read_text(encoding="utf-8") for name in ("dates.js", "bridge.js"))
    return f"(function () {{ 'use strict'; {bridge}\n{dates}\nreturn connect; }})()"
