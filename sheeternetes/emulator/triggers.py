"""Fires triggers, within the day's allowance, and time-based ones as the clock moves."""

from collections.abc import Callable, Sequence
from typing import Any

from .account import Project, Trigger
from .clock import to_datetime
from .execute import execute
from .records import Execution, ScriptError
from .run import Run
from .services.script_app import AUTH_MODE
from .world import World

# Google's own start-up counts against the day's trigger time, though the clock does not show it.
START_UP_MS = 900


def advance(world: World, ms: int) -> None:
    clock = world.account.clock
    end_ms = clock.now_ms() + ms
    while firing := _take_next_firing(world, end_ms):
        _fire_clock(world, *firing)
        if world.faults.doubled_firings:
            world.faults.doubled_firings -= 1
            _fire_clock(world, *firing)
    clock.sleep(max(0, end_ms - clock.now_ms()))


def _take_next_firing(world: World, end_ms: int) -> tuple[Project, Trigger] | None:
    """Move the clock to the next trigger that is due by `end_ms`, and set that trigger's next time."""
    with world.turn:
        waiting = [
            (
                trigger.due_ms + world.faults.lateness_ms(trigger.function, trigger.due_ms),
                trigger.due_ms,
                project,
                trigger,
            )
            for project in world.account.projects.values()
            for trigger in project.triggers
            if trigger.enabled and trigger.due_ms is not None
        ]
        if not waiting:
            return None
        firing_ms, due_ms, project, trigger = min(waiting, key=lambda entry: entry[0])
        if firing_ms > end_ms:
            return None
        world.account.clock.sleep(max(0, firing_ms - world.now_ms()))
        every = trigger.every_ms
        trigger.due_ms = every and due_ms + ((world.now_ms() - firing_ms) // every + 1) * every
        return project, trigger


def _fire_clock(world: World, project: Project, trigger: Trigger) -> None:
    now = to_datetime(world.now_ms())
    event = {
        "authMode": AUTH_MODE["FULL"],
        "triggerUid": trigger.id,
        "timezone": "UTC",
        "year": now.year,
        "month": now.month,
        "week-of-year": now.isocalendar().week,
        "day-of-month": now.day,
        "day-of-week": now.isoweekday(),
        "hour": now.hour,
        "minute": now.minute,
        "second": now.second,
    }
    fire(world, project, trigger, lambda _: [event])


def fire(world: World, project: Project, trigger: Trigger, arguments: Callable[[Run], Sequence[Any]]) -> None:
    quota = world.account.quotas["trigger_ms"]
    if quota.remaining(world.now_ms()) <= 0:
        refusal = ScriptError("Exception", "Service using too much computer time for one day")
        started = to_datetime(world.now_ms())
        world.executions.append(Execution(trigger.function, trigger.kind, started, "failed", error=refusal))
        return
    record = execute(world, project, trigger.function, trigger.kind, arguments, deployment_id=trigger.deployment_id)
    quota.spend(START_UP_MS + record.duration_ms, world.now_ms())
