"""Commands: `skctl run`."""

import json
from typing import Any

from runtime_py.node.invocation import Invocation
from runtime_py.node.javascript_values import parse
from runtime_py.node.runner import attempt, execute, record_crash, write_log
from runtime_py.store.ledger import Change
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

REQUESTS = "requests"

_LONGEST_OUTCOME_KEPT = 40_000
_OUTCOME_LOST = {"error": "this command has already taken effect, but its result was not kept"}


def run_command(session: Session, plan: Plan, workload: Workload, args: list[Any], request: str) -> dict[str, Any]:
    """A command that had any effect is committed with its `request`, so a retry gets the answer and runs nothing."""
    outcome: dict[str, Any] = {}

    def run(invocation: Invocation) -> None:
        nonlocal outcome
        earlier = invocation.claim(REQUESTS, request) if request else None
        if earlier is not None:
            outcome = json.loads(earlier) if earlier else _OUTCOME_LOST
        elif execute(invocation):
            outcome = {"result": json.loads(invocation.result)}
            invocation.release_idle_claim()
            invocation.save(_to_keep(outcome))
        elif invocation.crash:
            outcome = {"error": invocation.crash}
            record_crash(invocation, invocation.spend_claim(Change(), _to_keep(outcome)))
        else:
            outcome = {"error": invocation.refusal}

    exact = json.dumps(args[1:])
    event = {"type": "run", "fn": args[0] if args else "", "args": parse(exact), "argsJson": exact}
    invocation = attempt(lambda: Invocation(session, plan, workload, event), run)
    write_log(invocation)
    return {"pod": workload["pod"], **outcome, "logs": invocation.output.text().splitlines()}


def _to_keep(outcome: dict[str, Any]) -> str:
    text = json.dumps(outcome)
    return text if len(text) <= _LONGEST_OUTCOME_KEPT else ""
