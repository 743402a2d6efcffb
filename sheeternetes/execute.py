"""Runs a compiled script on the emulator as a process would run: output, errors and an exit status."""

from collections.abc import Callable

from sheeternetes.compiler import Program
from sheeternetes.emulator import run_script

_UNCAUGHT = 1
_UNSUPPORTED = 3

Write = Callable[[str], object]


def execute(program: Program, engine: str, stdout: Write, stderr: Write) -> int:
    """`program` must be compiled with `exact_output`, which marks each write with the number of its stream."""
    writers = {"0": stdout, "1": stderr}
    error = run_script(program.code, engine, on_log=lambda text: writers[text[0]](text[1:])).error
    if error is None:
        return 0
    stderr(error.properties.get("traceback", f"{error.name}: {error.message}\n"))
    return int(error.properties.get("status", _UNSUPPORTED if error.name == "Unsupported" else _UNCAUGHT))
