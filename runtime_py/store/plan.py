"""The plan: what a reconcile pass tells the apps-script node to run. It lives only in the cache."""

import json
from typing import TypedDict

from runtime_py.store import schemas
from runtime_py.store.session import Session
from runtime_py.store.table import Table
from runtime_py.store.volume import listing_copy

NODE = "apps-script"
PLAN_COPY = "plan"

_EDITS = "edits"


class Settings(TypedDict):
    """A script deployment's row, checked."""

    volume: str
    path: str
    env: str
    secrets: list[str]
    volumes: dict[str, str]
    schedules: dict[str, str]


class Workload(TypedDict):
    """A deployment with a running pod."""

    name: str
    pod: str
    code: str
    settings: Settings


class Plan(TypedDict):
    replicas: dict[str, int]  # Of every script deployment, running or not.
    workloads: dict[str, Workload]
    waiting: dict[str, str]  # Why the others do not run.
    volumes: dict[str, str]  # The mode of each.
    image_stamps: dict[str, str]  # The volumes that hold images, as they were.


def _tag(session: Session) -> str:
    return session.copies.stamp(PLAN_COPY) + session.copies.stamp(_EDITS)


def note_edit(session: Session) -> None:
    """Outdate the plan without the lock: even the one that the lock's holder is making, from an earlier read."""
    session.copies.invalidate(_EDITS)


def read_deployments(session: Session) -> Table:
    _tag(session)  # Fixed first, so that an edit after this read changes it.
    return session.table(schemas.DEPLOYMENTS)


def cached_plan(session: Session) -> Plan | None:
    copies = session.copies
    text = copies.get(PLAN_COPY, _tag(session))
    if text is None:
        return None
    plan: Plan = json.loads(text)
    current = all(copies.stamp(listing_copy(volume)) == stamp for volume, stamp in plan["image_stamps"].items())
    return plan if current else None


def keep_plan(session: Session, plan: Plan) -> None:
    session.copies.put(PLAN_COPY, _tag(session), json.dumps(plan))
