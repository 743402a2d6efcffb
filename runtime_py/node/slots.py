"""Runs the schedule slots that are due."""

from runtime_py.gas import clock
from runtime_py.node.agenda import Entry, due_at, next_slot, read_agenda, write_agenda
from runtime_py.node.invocation import Invocation
from runtime_py.node.runner import attempt, copies_needed, execute, record_crash, write_log
from runtime_py.store.ledger import Change, Ledger
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

_CATCH_UP = 15 * clock.MINUTE
_LONGEST_BACKOFF = 60  # Minutes.
_LATEST_START = 90 * clock.SECOND  # Slots that would start later get an execution, and six minutes, of their own.
_MOST_COUNTED = 1_000


def due_deployments(session: Session) -> list[str]:
    """Those with a slot that may be due, longest waiting first. Fetches what they need from the cache."""
    due = sorted([(due_at(entry), name) for name, entry in read_agenda(session).items()])
    names = [name for moment, name in due if moment <= clock.now()]
    session.copies.prefetch([copy for name in names for copy in copies_needed(name)])
    return names


def run_slots(session: Session, plan: Plan, deployments: list[str]) -> None:
    agenda = read_agenda(session)
    due = {name: agenda[name] for name in deployments if name in agenda and name in plan["workloads"]}
    for name, entry in due.items():
        workload = plan["workloads"][name]
        try:
            for schedule in sorted(entry["slots"], key=lambda schedule: entry["slots"][schedule]):
                if clock.now() - session.started < _LATEST_START:
                    _advance(session, plan, workload, entry, schedule)
            entry["hold"] = _held_until(Ledger(session, name), workload)
        except Exception as error:
            # One pod's broken storage must not stop the others' schedules.
            session.event("Pod", workload["pod"], f"A schedule could not run: {error}")
            entry["hold"] = clock.now() + (clock.MINUTE if _is_fresh(entry) else _CATCH_UP)
    session.flush()  # The events about missed slots land before the agenda forgets those slots.
    write_agenda(session, due)


def _is_fresh(entry: Entry) -> bool:
    return clock.now() - min(entry["slots"].values()) < _CATCH_UP


def backoff_until(ledger: Ledger, code: str) -> int:
    """New code gets a fresh start."""
    backoff = ledger.mark("backoff")
    return int(backoff["until"]) if backoff and backoff["code"] == code else 0


def _held_until(ledger: Ledger, workload: Workload) -> int:
    return max(int(ledger.mark("sleep", 0)), backoff_until(ledger, workload["code"]))


def _advance(session: Session, plan: Plan, workload: Workload, entry: Entry, schedule: str) -> None:
    """Run the newest slot that is due and under fifteen minutes old, and move the entry past it."""
    from runtime_py.node import cron

    now, ledger = clock.now(), Ledger(session, workload["name"])
    if entry["slots"][schedule] > now or _held_until(ledger, workload) > now:
        return
    expression = entry["schedules"][schedule]
    timetable = cron.parse(expression)
    settled = max(entry["slots"][schedule] - 1, ledger.mark("slots", {}).get(schedule, 0))
    slot = 0
    for candidate in timetable.slots_after(max(settled, now - _CATCH_UP)):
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
    if slot:
        entry["slots"][schedule] = slot
        event = {"type": "schedule", "schedule": schedule, "slot": slot}
        invocation = attempt(lambda: Invocation(session, plan, workload, event), _run)
        write_log(invocation)
        if not invocation.saves:
            return
    entry["slots"][schedule] = next_slot(expression, now)


def _run(invocation: Invocation) -> None:
    ledger, event, workload = invocation.ledger, invocation.event, invocation.workload
    fired = {name: slot for name, slot in ledger.mark("slots", {}).items() if name in workload["settings"]["schedules"]}
    backoff = ledger.mark("backoff")
    invocation.change.marks["slots"] = {**fired, event["schedule"]: event["slot"]}
    if execute(invocation):
        if backoff:
            invocation.change.marks["backoff"] = None
        invocation.save()
        return
    minutes = min(backoff["minutes"] * 2, _LONGEST_BACKOFF) if backoff_until(ledger, workload["code"]) else 1
    change = Change()
    until = clock.now() + minutes * clock.MINUTE
    change.marks["backoff"] = {"code": workload["code"], "minutes": minutes, "until": until}
    record_crash(invocation, change)
    invocation.record_event(f"CrashLoopBackOff: schedules wait {minutes} min")
