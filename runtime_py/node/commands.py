"""Commands: `skctl run`."""

import json
from typing import Any

from runtime_py.node.invocation import Invocation
from runtime_py.node.runner import attempt, execute, record_crash, write_log
from runtime_py.store.ledger import Change
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

REQUESTS = "requests"

_LONGEST_RESULT_KEPT = 40_000
_RESULT_LOST = "this command has already taken effect, but its result was not kept"


def run_command(session: Session, plan: Plan, workload: Workload, args: list[Any], request: str) -> dict[str, Any]:
    """A command that had any effect is committed with its `request`, so a retry gets the answer and runs nothing."""

    def run(invocation: Invocation) -> None:
        earlier = invocation.claim(REQUESTS, request) if request else None
        if earlier is not None:
            invocation.result = earlier
            invocation.refusal = "" if earlier else _RESULT_LOST
        elif execute(invocation):
            invocation.release_idle_claim()
            invocation.save(invocation.result if len(invocation.result) <= _LONGEST_RESULT_KEPT else "")
        elif invocation.crash:
            record_crash(invocation, Change())

    event = {"type": "run", "fn": args[0] if args else "", "args": args[1:]}
    invocation = attempt(lambda: Invocation(session, plan, workload, event), run)
    write_log(invocation)
    answer = {"pod": workload["pod"], "logs": invocation.output.text().splitlines()}
    error = invocation.crash or invocation.refusal
    return {**answer, "error": error} if error else {**answer, "result": json.loads(invocation.result)}
