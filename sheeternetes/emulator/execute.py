"""Runs a function of a project from a fresh global scope, and records how it went."""

from collections.abc import Callable, Sequence
from typing import Any

from . import engines
from .account import Project
from .clock import to_datetime
from .engines.stack import on_deep_stack
from .errors import Killed, LimitExceeded, ServiceError
from .host import Host
from .records import Execution, Kind, ScriptError
from .run import Run
from .world import World


def execute(
    world: World,
    project: Project,
    function: str | None,
    kind: Kind,
    arguments: Callable[[Run], Sequence[Any]] = lambda _: (),
    *,
    deployment_id: str | None = None,
    on_log: Callable[[str], object] | None = None,
) -> Execution:
    """With no `function`, only the top level runs. `arguments` may build service objects for the run."""

    def take_turn() -> Execution:
        with world.turn:
            now_ms = world.now_ms()
            record = Execution(function, kind, to_datetime(now_ms))
            world.executions.append(record)
            run = Run(world, project, project.content(deployment_id), deployment_id, record, now_ms, on_log)
            try:
                _supervise(run, arguments(run))
            finally:
                record.duration_ms = world.now_ms() - now_ms
                if record.status == "running":
                    record.status = "failed"
                for name in [name for name, holder in world.locks.items() if holder is run]:
                    del world.locks[name]
            return record

    return on_deep_stack(take_turn)


def _supervise(run: Run, arguments: Sequence[Any]) -> None:
    record = run.record
    if not run.project.is_authorized(run.content) and record.kind != "simple":
        record.error = ScriptError("", "Authorization is required to perform that action.")
        return
    kill = run.world.faults.take_kill()
    host = Host(run, arguments, kill)
    try:
        if kill and kill.after == 0:
            raise Killed
        engines.load(run.world.engine)(run.content.scripts, host.answer)
    except Killed:
        record.status = "killed"
        if not (kill and kill.keep_pending):
            return
    except LimitExceeded as limit:
        record.error = ScriptError("", str(limit))
        return
    try:
        run.flush()
    except ServiceError as error:
        record.error = record.error or ScriptError("Exception", str(error))
    if record.status == "running" and record.error is None:
        record.status = "completed"
