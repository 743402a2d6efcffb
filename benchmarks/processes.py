"""Runs whole processes, and programs under the stopwatch."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sheeternetes.errors import SheeternetesError

HERE = Path(__file__).parent
LIMIT_SECONDS = 30


class Failed(SheeternetesError):
    """A process went wrong, so there is no figure."""


class Timed(NamedTuple):
    milliseconds: float
    result: str

    def expecting(self, result: str) -> float:
        """The time counts only if the answer is right."""
        if self.result != result:
            raise Failed(f"the result is {self.result!r}, and should be {result!r}")
        return self.milliseconds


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
    except subprocess.TimeoutExpired:
        raise Failed(f"{name} was stopped after {LIMIT_SECONDS} s") from None
    except OSError as error:
        raise Failed(f"{name}: {error}") from None
    milliseconds = (time.perf_counter() - start) * 1000
    if done.returncode:
        complaint = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise Failed(f"{name} exited with {done.returncode}: {complaint}")
    return Timed(milliseconds, done.stdout.decode())


def on_v8(script: Path) -> Timed:
    """A process for each sample, because contexts in one process share compiled code."""
    flags = ["--experimental-vm-modules", "--no-warnings"]
    return Timed(**json.loads(run(["node", *flags, HERE / "stopwatch.js", script], script.parent).result))


def on_quickjs(script: Path) -> Timed:
    return Timed(**json.loads(run([sys.executable, "-m", "benchmarks.stopwatch", script], HERE.parent).result))


def skctl(arguments: Sequence[str], folder: Path, cache: Path) -> Timed:
    """With a cache folder of its own, so that the user's neither helps nor fills up."""
    return run([command("skctl"), *arguments], folder, {"XDG_CACHE_HOME": str(cache), "SKCTL_CACHE": str(cache)})
