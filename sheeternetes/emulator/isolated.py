"""Runs one script in a process of its own, which can be killed when the script will not end."""

import os
import pickle
import signal
import subprocess
import sys
from datetime import UTC, datetime

from .errors import EmulatorError
from .records import Execution, ScriptError
from .run import OUT_OF_TIME


def run_isolated(source: str, engine: str, time_zone: str, time_limit: float) -> Execution:
    started = datetime.now(UTC)
    # -P keeps the files of the current folder from shadowing modules.
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True) as child:
        try:
            output, _ = child.communicate(pickle.dumps((source, engine, time_zone)), time_limit)
        except subprocess.TimeoutExpired:
            return Execution(None, "editor", started, "failed", error=ScriptError("", OUT_OF_TIME))
        finally:
            if child.returncode is None:
                _kill_with_its_children(child)
    if child.returncode:
        raise EmulatorError(f"The process that ran the script stopped with status {child.returncode}.")
    outcome: Execution | EmulatorError = pickle.loads(output)
    if isinstance(outcome, EmulatorError):
        raise outcome
    return outcome


def _kill_with_its_children(child: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        child.kill()
    else:
        os.killpg(child.pid, signal.SIGKILL)


def _serve_parent() -> None:
    from .standalone import run_script

    source, engine, time_zone = pickle.load(sys.stdin.buffer)
    outcome: Execution | EmulatorError
    try:
        outcome = run_script(source, engine, time_zone=time_zone)
    except EmulatorError as error:
        outcome = error
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _serve_parent()
