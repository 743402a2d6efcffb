"""Runs an invocation's image, and records what came of it. The three kinds of event share this."""

from collections.abc import Callable
from typing import Any

from runtime_py.gas import clock, deadline
from runtime_py.node.image import (
    INTERFACE,
    call_image,
    code_copy,
    describe_error,
    is_python,
    read_source,
    watched_globals,
)
from runtime_py.node.invocation import Invocation
from runtime_py.node.javascript_values import stringify
from runtime_py.node.python_env import PythonEnv
from runtime_py.store.errors import Stale
from runtime_py.store.ledger import Change, head_copy
from runtime_py.store.logs import append_log
from runtime_py.store.plan import NODE, PLAN_COPY


def copies_needed(deployment: str) -> list[str]:
    """What any invocation reads from the cache."""
    return [PLAN_COPY, code_copy(deployment), head_copy(deployment)]


def attempt(new_invocation: Callable[[], Invocation], run: Callable[[Invocation], None]) -> Invocation:
    """Run once more if the first run began from an outdated copy and has left no trace."""
    invocation = new_invocation()
    try:
        run(invocation)
    except Stale:
        if invocation.saves or invocation.acted:
            raise
        invocation = new_invocation()
        run(invocation)
    return invocation


def execute(invocation: Invocation) -> bool:
    """Call the handler, and say whether it succeeded. Commits nothing of its own; raises if the node failed."""
    source = read_source(invocation.session, invocation.workload)
    deadline.watch(invocation.objection)
    try:
        if is_python(source):
            call_image(source, invocation.event, {INTERFACE: PythonEnv(invocation).functions()})
        else:
            _call_javascript(invocation, source)
        invocation.result = invocation.mask.json(invocation.result)
    except Exception as error:
        invocation.crash = invocation.mask.text(describe_error(error))
    if invocation.failure is not None:
        raise invocation.failure
    return not invocation.crash and not invocation.refusal


def _call_javascript(invocation: Invocation, source: str) -> None:
    from runtime_py.node.javascript_env import JavaScriptEnv

    env = JavaScriptEnv(invocation)
    invocation.acted = True  # It may call Google's services itself.
    scope = watched_globals(source, env.console(), env.steps.lend_service)
    invocation.result = stringify(call_image(source, invocation.event, env.members(), scope))
    env.stage_state()


def error_line(invocation: Invocation) -> str:
    """The crash without its frames."""
    lines = invocation.crash.split("\n")
    last_frame = max([number for number, line in enumerate(lines) if line.startswith("  File ")], default=-1)
    message = [line for line in lines[last_frame + 1 :] if not line.startswith(("    ", "  [Previous line repeated"))]
    return " ".join(message)[:500]


def record_crash(invocation: Invocation, change: Change) -> None:
    """Commit `change` in place of whatever the handler had not saved."""
    marks: dict[str, Any] = {
        "restarts": invocation.ledger.mark("restarts", 0) + 1,
        "last_error": error_line(invocation),
        "last_crash": clock.rfc3339(clock.now()),
    }
    change.marks.update(marks)
    invocation.ledger.commit(change, invocation.notes())
    invocation.record_event(f"Crashed in a {invocation.event['type']} event: {marks['last_error']}")


def write_log(invocation: Invocation) -> None:
    """A log that cannot be written must not turn a committed invocation into a failed one."""
    text, crash = invocation.output.text(), invocation.crash
    if text or crash:
        try:
            append_log(
                invocation.session,
                invocation.workload["pod"],
                NODE,
                text,
                crash and crash + "\n",
                invocation.output.dropped,
            )
        except Exception as error:
            invocation.record_event(f"The log could not be written: {error}")
