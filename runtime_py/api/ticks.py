"""What the triggers do. Each only brings the cluster up to date, so it does not matter who starts it, or how often."""

from collections.abc import Callable
from typing import Any

from runtime_py.api.planning import current_plan
from runtime_py.gas import clock
from runtime_py.node import spend, timers
from runtime_py.node.slots import CATCH_UP, due_deployments, run_slots
from runtime_py.store.errors import Busy, Damaged, Stale
from runtime_py.store.plan import PLAN_COPY, Plan, note_edit
from runtime_py.store.session import Session


class Tick:
    """One execution of a trigger's function. Only Google's own use up trigger time, so only they are `counted`."""

    def __init__(self, counted: bool) -> None:
        self._session = Session()
        self._counted = counted
        self._counts = {"idle": 1, "ms": 0}
        self._timers: dict[str, Any] = {}  # Properties, written in one call with the count.

    def pulse(self) -> None:
        self._run(lambda: self._serve(None, pulsed=True), self._wake_again_if_due)

    def wake(self) -> None:
        self._run(lambda: self._serve(None, pulsed=False), self._wake_again_if_due, timers.wake_again_soon)

    def hourly(self) -> None:
        """The backstop for changes that fire no trigger, and for triggers that have gone."""

        def work() -> None:
            plan = self._converge_or_report()
            if plan is not None:
                self._serve(plan, pulsed=False)

        self._run(work, _leave_to_the_next_execution)

    def edited(self) -> None:
        def work() -> None:
            self._session.copies.invalidate(PLAN_COPY)
            if self._converge_or_report() is not None:
                self._timers = timers.set_triggers(self._session, audit=True)

        self._counts["ms"] = spend.START_UP  # An edit fires two triggers, of which the other returns at once.
        self._run(work, _leave_to_the_next_execution)

    def _run(
        self, work: Callable[[], None], recover: Callable[[], None], if_busy: Callable[[], None] | None = None
    ) -> None:
        session = self._session
        try:
            with session:
                work()
                count = spend.count_tick(session, self._counts) if self._counted else {}
                session.properties.update({**self._timers, **count})
        except Exception as error:
            (if_busy if if_busy and isinstance(error, Busy) else recover)()
            if self._counted:
                spend.count_wait(session)
            if not isinstance(error, (Busy, Stale)):
                raise

    def _wake_again_if_due(self) -> None:
        """Only while a slot can still be caught up, so that a lasting failure cannot use up the day."""
        session, now = Session(), clock.now()
        due = timers.next_due(session)
        if session.properties.get("timers", {}).get("pulse") != 1 and due is not None and 0 <= now - due < CATCH_UP:
            timers.wake_again_soon()

    def _converge_or_report(self) -> Plan | None:
        from runtime_py.api.converge import converge

        self._counts["reconciles"] = 1
        try:
            return converge(self._session, arm=False)
        except Damaged as error:
            self._session.copies.invalidate(PLAN_COPY)
            self._session.event("System", "reconcile", f"Pods are on hold, because {error}")
            return None

    def _serve(self, plan: Plan | None, *, pulsed: bool) -> None:
        session = self._session
        due = timers.next_due(session)
        served = due if due is not None and due <= clock.now() else None
        deployments = due_deployments(session)
        if deployments:
            self._counts.update({"idle": 0, "passes": 1})
        if deployments or not pulsed:
            self._counts["ms"] += run_slots(session, plan or current_plan(session, arm=False), deployments)
        self._timers = timers.set_triggers(session, served=served, pulsed=pulsed, audit=not pulsed)


def _leave_to_the_next_execution() -> None:
    note_edit(Session())
    timers.wake_again_soon()
