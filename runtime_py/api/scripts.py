"""The actions on script pods."""

import json

from runtime_py.api.planning import check_script_deployment, current_plan, running_workload
from runtime_py.api.request import Answer, Request
from runtime_py.node import timers
from runtime_py.node.commands import REQUESTS, run_command
from runtime_py.node.runner import copies_needed
from runtime_py.node.secrets import WebhookKeys
from runtime_py.node.steps import Steps
from runtime_py.node.webhooks import describes_a_reply
from runtime_py.store import names
from runtime_py.store.errors import BadInput, NotFound
from runtime_py.store.ledger import Ledger, memo_copy


def webhook(request: Request) -> Answer:
    session, name = request.session, request.text("name")
    plan, keys = current_plan(session), WebhookKeys(session.properties)
    check_script_deployment(plan, name)
    if request.flag("rotate", False) or not keys.key(name):
        keys.rotate(name, request.id)
    if name in plan["workloads"]:
        keys.set_replies(name, describes_a_reply(session, plan["workloads"][name]))
    return {"query": f"?pod={name}&key={keys.key(name)}"}


def run(request: Request) -> Answer:
    session, name = request.session, names.deployment(request.text("name"))
    args = request.body.get("args", [])
    if not isinstance(args, list) or (args and not isinstance(args[0], str)):
        raise BadInput("args must be an array: the command's name, then its arguments")
    session.copies.prefetch([*copies_needed(name), memo_copy(name, REQUESTS)])
    plan = current_plan(session)
    due = timers.next_due(session)
    answer = run_command(session, plan, running_workload(plan, name), args, request.id)
    timers.arm_if_moved(session, due)
    return answer


def ledger_of(request: Request) -> Ledger:
    name = request.text("name")
    check_script_deployment(current_plan(request.session), name)
    return Ledger(request.session, name)


def state(request: Request) -> Answer:
    return {"state": ledger_of(request).state()}


def journal(request: Request) -> Answer:
    return {"rows": [entry.text for entry in ledger_of(request).journal(request.text("journal")).entries()]}


def unconfirmed(request: Request) -> Answer:
    return {"steps": Steps(ledger_of(request)).unconfirmed()}


def settle(request: Request) -> Answer:
    steps, key, done = Steps(ledger_of(request)), request.text("key"), request.flag("done")
    if any(step["key"] == key for step in steps.unconfirmed()):
        request.begin({})
        if done:
            steps.finish(key, json.dumps(request.body.get("result")))
        else:
            steps.abandon(key)
        request.session.event(
            "Deployment", request.text("name"), "A step was settled as " + ("done" if done else "not done")
        )
    elif request.earlier("begun") is None:
        raise NotFound(f"no unconfirmed step {key!r}")
    return {"key": key, "done": done}
