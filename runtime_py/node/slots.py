"""Runs the schedule slots that are due."""

from typing import Any

from runtime_py.gas import clock
from runtime_py.node.agenda import Entry, due_at, next_slot, read_agenda, write_agenda
from runtime_py.node.invocation import Invocation
from runtime_py.node.runner import attempt, copies_needed, execute, record_crash, write_log
from runtime_py.node.watchdog import NEVER_RETURNED, TIME_LIMIT, may_have_timed_out
from runtime_py.store import schemas
from runtime_py.store.errors import explain
from runtime_py.store.ledger import Change, Ledger
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

CATCH_UP = 15 * clock.MINUTE
_LONGEST_BACKOFF = 60  # Minutes.
_LATEST_START = 90 * clock.SECOND  # Slots that would start later get an execution, and six minutes, of their own.
_MOST_COUNTED = 1_000


def due_deployments(session: Session) -> list[str]:
    """Those with a slot that may be due, longest waiting first. Fetches what they need from the cache."""
    due = sorted([(due_at(entry), name) for name, entry in read_agenda(session).items()])
    names = [name for moment, name in due if moment <= clock.now()]
    session.copies.prefetch([copy for name in names for copy in copies_needed(name)])
    return names


def run_slots(session: Session, plan: Plan, deployments: list[str]) -> int:
    """Returns the trigger time that earlier executions are found to have used up before Google ended them."""
    agenda = read_agenda(session)
    due = {name: agenda[name] for name in deployments if name in agenda and name in plan["workloads"]}
    lost = 0
    for name, entry in due.items():
        workload = plan["workloads"][name]
        try:
            lost += _take_over(session, plan, workload, due)
            for schedule in sorted(entry["slots"], key=lambda schedule: entry["slots"][schedule]):
                if clock.now() - session.started < _LATEST_START:
                    _advance(session, plan, workload, due, schedule)
            ledger = Ledger(session, name)
            entry["hold"] = _held_until(ledger, workload)
            _show_trouble(session, workload, entry, ledger)
        except Exception as error:
            # One pod's broken storage must not stop the others' schedules.
            session.event("Pod", workload["pod"], f"A schedule could not run: {explain(error)}")
            entry["hold"] = clock.now() + (clock.MINUTE if _is_fresh(entry) else CATCH_UP)
        entry["begun"] = []
    session.flush()  # The events about missed slots land before the agenda forgets those slots.
    write_agenda(session, due)
    return lost


def _show_trouble(session: Session, workload: Workload, entry: Entry, ledger: Ledger) -> None:
    until = backoff_until(ledger, workload["code"])
    trouble = f"CrashLoopBackOff: schedules wait until {clock.rfc3339(until)}" if until else ""
    if trouble != entry["trouble"]:
        table = session.table(schemas.PODS)
        row = table.find(workload["pod"])
        if row:
            row.update({"message": trouble})
            table.save()
        entry["trouble"] = trouble


def _is_fresh(entry: Entry) -> bool:
    return clock.now() - min(entry["slots"].values()) < CATCH_UP


def backoff_until(ledger: Ledger, code: str) -> int:
    """New code gets a fresh start."""
    backoff = ledger.mark("backoff")
    return int(backoff["until"]) if backoff and backoff["code"] == code else 0


def _held_until(ledger: Ledger, workload: Workload) -> int:
    return max(int(ledger.mark("sleep", 0)), backoff_until(ledger, workload["code"]))


def _take_over(session: Session, plan: Plan, workload: Workload, due: dict[str, Entry]) -> int:
    """Deal with a slot whose execution was killed: run it now or, if it may have used up its six minutes, back off."""
    entry = due[workload["name"]]
    if not entry["begun"] or entry["begun"][0] not in entry["slots"]:
        return 0
    schedule, started = entry["begun"]
    now, slot, ledger = clock.now(), entry["slots"][schedule], Ledger(session, workload["name"])
    if slot > now or _held_until(ledger, workload) > now:
        return 0
    if ledger.mark("slots", {}).get(schedule, 0) >= slot:
        message = f"The execution for {clock.rfc3339(slot)} was ended after a commit, so that slot does not run again"
        session.event("Pod", workload["pod"], message)
        return 0
    if may_have_timed_out(started):
        invocation = Invocation(session, plan, workload, _event(schedule, slot))
        invocation.crash = NEVER_RETURNED
        _back_off(invocation)
        write_log(invocation)
        return TIME_LIMIT
    if now - slot < CATCH_UP:
        _fire(session, plan, workload, due, schedule, slot)
    return 0


def _advance(session: Session, plan: Plan, workload: Workload, due: dict[str, Entry], schedule: str) -> None:
    """Run the newest slot that is due and under fifteen minutes old, and move the entry past it."""
    from runtime_py.node import cron

    now, entry, ledger = clock.now(), due[workload["name"]], Ledger(session, workload["name"])
    if entry["slots"][schedule] > now or _held_until(ledger, workload) > now:
        return
    expression = entry["schedules"][schedule]
    timetable = cron.parse(expression)
    settled = max(entry["slots"][schedule] - 1, ledger.mark("slots", {}).get(schedule, 0))
    slot = 0
    for candidate in timetable.slots_after(max(settled, now - CATCH_UP)):
        if candidate > now:
            break
        slot = candidate
    missed: list[int] = []
    for candidate in timetable.slots_after(max(settled, ledger.mark("sleep", 0) - 1)):
        if candidate >= (slot or now) or len(missed) == _MOST_COUNTED:
            break
        missed.append(candidate)
    if missed:
        count = f"{len(missed)} or more" if len(missed) == _MOST_COUNTED else str(len(missed))
        message = f"Schedule {schedule} missed {count} slot(s), starting with {clock.rfc3339(missed[0])}"
        session.event("Deployment", workload["name"], message)
    if not slot or _fire(session, plan, workload, due, schedule, slot):
        entry["slots"][schedule] = next_slot(expression, now)


def _event(schedule: str, slot: int) -> dict[str, Any]:
    return {"type": "schedule", "schedule": schedule, "slot": clock.rfc3339(slot)[:-1] + ".000Z", "slotMs": slot}


def _fire(session: Session, plan: Plan, workload: Workload, due: dict[str, Entry], schedule: str, slot: int) -> bool:
    """Whether the slot was committed."""
    entry = due[workload["name"]]
    session.flush()  # The event about the slots before it, which nothing could tell of afterwards.
    entry["slots"][schedule], entry["begun"] = slot, [schedule, session.started]
    write_agenda(session, due)  # All of it: the pods that ran before this one are no longer `begun`.
    invocation = attempt(lambda: Invocation(session, plan, workload, _event(schedule, slot)), _run)
    write_log(invocation)
    return invocation.saves > 0


def _run(invocation: Invocation) -> None:
    ledger, event, workload = invocation.ledger, invocation.event, invocation.workload
    fired = {name: slot for name, slot in ledger.mark("slots", {}).items() if name in workload["settings"]["schedules"]}
    backoff = ledger.mark("backoff")
    invocation.change.marks["slots"] = {**fired, event["schedule"]: event["slotMs"]}
    if execute(invocation):
        if backoff:
            invocation.change.marks["backoff"] = None
        invocation.save()
    else:
        _back_off(invocation)


def _back_off(invocation: Invocation) -> None:
    ledger, workload = invocation.ledger, invocation.workload
    backoff = ledger.mark("backoff")
    minutes = min(backoff["minutes"] * 2, _LONGEST_BACKOFF) if backoff_until(ledger, workload["code"]) else 1
    change = Change()
    until = clock.now() + minutes * clock.MINUTE
    change.marks["backoff"] = {"code": workload["code"], "minutes": minutes, "until": until}
    record_crash(invocation, change)
    invocation.record_event(f"CrashLoopBackOff: schedules wait {minutes} min")
