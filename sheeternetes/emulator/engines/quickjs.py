"""QuickJS, in this process."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import quickjs

from . import MEMORY_LIMIT_MB, Answer, bridge_source
from .stack import on_deep_stack

# About as many plain calls as V8 allows.
STACK_BYTES = 8 * 1024 * 1024
_UNSAFE_IN_C = re.compile("[\0\ud800-\udfff]")


def run(files: Sequence[tuple[str, str]], answer: Answer) -> None:
    stops: list[BaseException] = []

    def relay(message: str) -> str:
        # The binding turns a Python exception into an uncatchable error, and forgets which it was.
        if stops:
            raise stops[0]
        try:
            return answer(message)
        except BaseException as stop:
            stops.append(stop)
            raise

    context = quickjs.Context()
    context.set_max_stack_size(STACK_BYTES)
    context.set_memory_limit(MEMORY_LIMIT_MB * 1024 * 1024)
    context.add_callable("host", relay)
    try:
        bridge = context.eval_bytecode(_compile("bridge", bridge_source(), ending=""))(context.get("host"))
        try:
            _run_files(context, bridge, files)
        except quickjs.JSException as error:
            if not stops:
                bridge("failedWithText", json.dumps(str(error)))
    except quickjs.JSException:
        if not stops:
            raise
    if stops:
        raise stops[0]


def syntax_error(name: str, source: str) -> str | None:
    """The engine's complaint, with the place on its second line."""
    try:
        on_deep_stack(lambda: _compile(name, source))
    except quickjs.JSException as error:
        return str(error)
    return None


def _run_files(context: Any, bridge: Any, files: Sequence[tuple[str, str]]) -> None:
    for bytecode in [_compile(name, source) for name, source in files]:
        context.eval_bytecode(bytecode)
    _run_microtasks(context)
    bridge("invoke")
    _run_microtasks(context)


def _run_microtasks(context: Any) -> None:
    while context.execute_pending_job():
        pass


@lru_cache(maxsize=32)
def _compile(name: str, source: str, ending: str = "\n;void 0") -> bytes:
    """The ending keeps a file's last value from being converted for Python."""
    if not source.isascii() or "\0" in source:
        source = _UNSAFE_IN_C.sub(lambda match: f"\\u{ord(match[0]):04x}", source)
    context = quickjs.Context()
    context.set_max_stack_size(STACK_BYTES)
    return bytes(context.compile(source + ending, name))
