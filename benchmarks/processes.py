"""Runs whole processes, and programs under the stopwatch."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from benchmarks.errors import Failed

STOPWATCH = Path(__file__).with_name("stopwatch.js")
LIMIT_SECONDS = 120


class Timed(NamedTuple):
    milliseconds: float
    result: str


def command(name: str) -> Path:
    """A command that was installed beside this interpreter."""
    return Path(sys.executable).with_name(name)


def run(arguments: Sequence[str | Path], folder: Path, env: Mapping[str, str] | None = None) -> Timed:
    """The wall time and the output of a process."""
    name = Path(arguments[0]).name
    start = time.perf_counter()
    try:
        done = subprocess.run(
            arguments, cwd=folder, env={**os.environ, **(env or {})}, capture_output=True, timeout=LIMIT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(f"{name}: {error}") from None
    milliseconds = (time.perf_counter() - start) * 1000
    if done.returncode:
        complaint = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise Failed(f"{name} exited with {done.returncode}: {complaint}")
    return Timed(milliseconds, done.stdout.decode())


def on_v8(script: Path) -> Timed:
    """A process for each sample, because contexts in one process share compiled code."""
    flags = ["--experimental-vm-modules", "--no-warnings"]
    return Timed(**json.loads(run(["node", *flags, STOPWATCH, script], script.parent).result))
