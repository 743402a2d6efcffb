"""What the triggers do. Each only brings the cluster up to date, so it does not matter who starts it, or how often."""

from runtime_py.api.planning import current_plan
from runtime_py.gas import clock
from runtime_py.node import timers
from runtime_py.node.slots import due_deployments, run_slots
from runtime_py.store.errors import Busy, Damaged, Stale
from runtime_py.store.plan import PLAN_COPY, Plan, note_edit
from runtime_py.store.session import Session


def tick(*, pulsed: bool) -> None:
    try:
        with Session() as session:
            _serve(session, None, pulsed=pulsed)
    except Busy:
        if not pulsed:
            timers.wake_again_soon()


def hourly() -> None:
    """The backstop for changes that fire no trigger, and for triggers that have gone."""
    try:
        with Session() as session:
            plan = _converge_or_report(session, arm=False)
            if plan is not None:
                _serve(session, plan, pulsed=False)
    except (Busy, Stale):
        _leave_to_the_next_execution()


def edited() -> None:
    try:
        with Session() as session:
            session.copies.invalidate(PLAN_COPY)
            _converge_or_report(session, arm=True)
    except (Busy, Stale):
        _leave_to_the_next_execution()


def _leave_to_the_next_execution() -> None:
    note_edit(Session())
    timers.wake_again_soon()


def _converge_or_report(session: Session, *, arm: bool) -> Plan | None:
    from runtime_py.api.converge import converge

    try:
        return converge(session, arm=arm)
    except Damaged as error:
        session.copies.invalidate(PLAN_COPY)
        session.event("System", "reconcile", f"Pods are on hold, because {error}")
        return None


def _serve(session: Session, plan: Plan | None, *, pulsed: bool) -> None:
    due = timers.next_due(session)
    served = due if due is not None and due <= clock.now() else None
    deployments = due_deployments(session)
    if deployments or not pulsed:
        run_slots(session, plan or current_plan(session, arm=False), deployments)
    timers.arm(session, served=served, pulsed=pulsed, audit=not pulsed)
