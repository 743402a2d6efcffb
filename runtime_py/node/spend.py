"""The trigger time spent on each UTC day, out of the 90 minutes that a consumer account has.

Every tick adds to a count in Script Properties. The Runtime tab follows every few hours, or sooner on a costly day.
"""

from typing import Any

from runtime_py.gas import clock
from runtime_py.gas.sheets import Cell
from runtime_py.native import host
from runtime_py.store import schemas
from runtime_py.store.errors import Damaged, explain
from runtime_py.store.session import Session

BUDGET = 90 * clock.MINUTE
START_UP = 900  # What Google takes to start an execution. It counts, and a script cannot measure it.

_SHOW_EVERY = 4 * clock.HOUR
_SHOW_STEP = BUDGET // 100
_WARN_AT = BUDGET * 8 // 10
_DAYS_KEPT = 90

Day = dict[str, int]


def _date(moment: int) -> str:
    return clock.rfc3339(moment)[:10] + " UTC"


def _add(day: Day, more: Day) -> Day:
    total = {name: day.get(name, 0) + more.get(name, 0) for name in ("ticks", "ms", "idle", "passes", "reconciles")}
    return {**total, "max": max(day.get("max", 0), more.get("max", 0))}


def _with_tick(days: dict[str, Day], session: Session, counts: Day) -> dict[str, Day]:
    """The last two days. `counts["ms"]` is time that the session's clock did not see."""
    now = clock.now()
    spent = now - session.started + START_UP + counts.get("ms", 0)
    days = {**days, _date(now): _add(days.get(_date(now), {}), {**counts, "ticks": 1, "ms": spent, "max": spent})}
    return {date: days[date] for date in sorted(days)[-2:]}


def _with_waits(days: dict[str, Day], session: Session) -> dict[str, Day]:
    waits = session.properties.get("waits", {})
    dates = sorted({*days, *[date for date in waits if not days or date >= min(days)]})
    return {date: _add(days.get(date, {}), waits.get(date, {})) for date in dates}


def count_wait(session: Session) -> None:
    """For a tick that failed or never got the lock. Two at the same moment may count as one."""
    session.properties.update({"waits": _with_tick(session.properties.get("waits", {}), session, {"idle": 1})})


def count_tick(session: Session, counts: Day) -> dict[str, Any]:
    """The properties to write."""
    spend, now = session.properties.get("spend", {"days": {}, "shown": [0, 0]}), clock.now()
    days = _with_tick(spend["days"], session, counts)
    totals = _with_waits(days, session)
    spent = totals[_date(now)]["ms"]
    shown = [now // _SHOW_EVERY, spent // _SHOW_STEP]
    if shown != spend["shown"]:
        try:
            _show(session, totals)
        except (Damaged, host.HostError) as error:  # A report is no reason to stop the schedules.
            session.event("System", "budget", f"The Runtime tab could not be written: {explain(error)}")
    if spent >= _WARN_AT and spend.get("warned") != _date(now):
        spend["warned"] = _date(now)
        message = "Triggers have used 80% of today's 90 minutes. At 100%, Google stops a consumer account's schedules"
        session.event("System", "budget", message)
    return {"spend": {**spend, "days": days, "shown": shown}}


def _cells(date: str, day: Day) -> dict[str, Cell]:
    tenths = (day["ms"] * 1000 + BUDGET // 2) // BUDGET
    return {
        "date": date,
        "ticks": day["ticks"],
        "trigger_ms": day["ms"],
        "max_tick_ms": day["max"],
        "budget_ms": BUDGET,
        "used_percent": tenths / 10 if tenths % 10 else tenths // 10,
        "idle": day["idle"],
        "passes": day["passes"],
        "reconciles": day["reconciles"],
    }


def _show(session: Session, days: dict[str, Day]) -> None:
    table = session.table(schemas.RUNTIME)
    for date, day in days.items():
        row = table.upsert(date, _cells(date, day))
        if row.changed:
            row.rewrite()
    if len(table.rows) > _DAYS_KEPT + 10:
        table.remove(table.rows[:-_DAYS_KEPT])
    table.save()
    session.book.flush()


def report(session: Session) -> dict[str, Any]:
    """The Runtime tab as it would be if it were up to date, and today's counts."""
    days = _with_waits(session.properties.get("spend", {"days": {}})["days"], session)
    rows = {row.text("date"): row.cells for row in session.table(schemas.RUNTIME).rows}
    rows.update({date: _cells(date, day) for date, day in days.items()})
    today = days.get(_date(clock.now()))
    return {"items": list(rows.values()), "budget_ms": BUDGET, "start_up_ms": START_UP, "today": today}
