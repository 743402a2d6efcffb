"""The agenda: each schedule's next slot, in Script Properties, so that finding nothing due opens nothing.

It may be early but never late. Whether a slot has run is the ledger's to say.
"""

from typing import Any, TypedDict

from runtime_py.gas import clock
from runtime_py.store.plan import Plan
from runtime_py.store.session import Session


class Entry(TypedDict):
    code: str
    hold: int  # No slot runs before this: the pod sleeps, or backs off after a crash.
    schedules: dict[str, str]
    slots: dict[str, int]
    trouble: str  # What the pod's row says while it backs off.
    begun: list[Any]  # The schedule whose handler is running, and when that execution started. A kill leaves it behind.


def next_slot(expression: str, after: int) -> int:
    from runtime_py.node import cron  # It brings datetime, which most executions can do without.

    return cron.parse(expression).next_after(after)


def check_cron(expression: str) -> object:
    from runtime_py.node import cron

    return cron.parse(expression)


def due_at(entry: Entry) -> int:
    return max(entry["hold"], min(entry["slots"].values()))


def read_agenda(session: Session) -> dict[str, Entry]:
    return {name: session.properties.get("agenda/" + name) for name in session.properties.names("agenda")}


def write_agenda(session: Session, agenda: dict[str, Entry]) -> None:
    session.properties.update({"agenda/" + name: entry for name, entry in agenda.items()})


def align_agenda(session: Session, plan: Plan) -> None:
    """A schedule that is new, changed or resumed starts after the current minute."""
    old = read_agenda(session)
    agenda: dict[str, Entry] = {}
    for name, workload in plan["workloads"].items():
        schedules, was = workload["settings"]["schedules"], old.get(name)
        slots = {
            schedule: was["slots"][schedule]
            if was and was["schedules"].get(schedule) == expression
            else next_slot(expression, clock.now())
            for schedule, expression in schedules.items()
        }
        if slots:
            fresh: Entry = {
                "code": workload["code"],
                "hold": 0,
                "schedules": {},
                "slots": {},
                "trouble": "",
                "begun": [],
            }
            agenda[name] = was.copy() if was and was["code"] == workload["code"] else fresh
            agenda[name]["schedules"], agenda[name]["slots"] = schedules, slots
    session.properties.update({"agenda/" + name: agenda.get(name) for name in [*old, *agenda]})


def release_hold(session: Session, deployment: str) -> None:
    """Make the next slot consult the ledger again."""
    entry: Entry | None = session.properties.get("agenda/" + deployment)
    if entry:
        entry["hold"] = 0
        write_agenda(session, {deployment: entry})
