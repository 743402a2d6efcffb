"""V8, in Node processes that are kept for reuse and spoken to in lines over a blocking pipe."""

import atexit
import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..errors import EmulatorError, LimitExceeded
from . import MEMORY_LIMIT_MB, OUT_OF_MEMORY, Answer, bridge_source

MAX_CACHED_SCRIPTS = 32
_FINISHED = b"\n"
_ABORTED = (-6, -5, 134)


class _Node:
    def __init__(self) -> None:
        program = shutil.which("node")
        if program is None:
            raise EmulatorError("The v8 engine needs Node.js, and `node` is not on PATH. Install it, or use quickjs.")
        self._process = subprocess.Popen(
            [program, f"--max-old-space-size={MEMORY_LIMIT_MB}", str(Path(__file__).with_name("node_host.js"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={name: value for name, value in os.environ.items() if name != "NODE_OPTIONS"},
        )
        self._slots: dict[tuple[str, str], int] = {}
        _started.add(self)

    def run(self, files: Sequence[tuple[str, str]], answer: Answer) -> None:
        if len(self._slots) > MAX_CACHED_SCRIPTS:
            self._slots.clear()
        message = self._exchange(json.dumps([self._script(file) for file in [("bridge", bridge_source()), *files]]))
        while message != _FINISHED:
            message = self._exchange(answer(message.decode()))

    def _script(self, file: tuple[str, str]) -> dict[str, object]:
        """Node keeps compiled scripts in numbered slots, so that a source crosses the pipe once."""
        if file in self._slots:
            return {"slot": self._slots[file]}
        self._slots[file] = len(self._slots)
        return {"slot": self._slots[file], "name": file[0], "source": file[1]}

    def _exchange(self, line: str) -> bytes:
        process = self._process
        assert process.stdin and process.stdout and process.stderr
        with suppress(BrokenPipeError):
            process.stdin.write(line.encode() + b"\n")
            process.stdin.flush()
        if reply := process.stdout.readline():
            return reply
        complaint = process.stderr.read().decode(errors="replace")
        if process.wait() in _ABORTED:
            raise LimitExceeded(OUT_OF_MEMORY)
        raise EmulatorError(f"Node stopped with status {process.returncode}. {complaint}".strip())

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        _started.discard(self)
        with suppress(BrokenPipeError), self._process:
            self.kill()


_started: set[_Node] = set()
_idle: list[_Node] = []


def run(files: Sequence[tuple[str, str]], answer: Answer) -> None:
    node = _take_node()
    try:
        node.run(files, answer)
    except BaseException:
        # The one way to stop a script that no `finally` can outlive.
        node.close()
        raise
    _idle.append(node)


def _take_node() -> _Node:
    with suppress(IndexError):
        while not (node := _idle.pop()).is_alive():
            node.close()
        return node
    return _Node()


@atexit.register
def _close_all() -> None:
    while _idle:
        _idle.pop().close()
    # Another thread is still reading from each of these.
    for node in list(_started):
        node.kill()
