"""The actions on dead letters."""

from runtime_py.api.planning import current_plan, running_workload
from runtime_py.api.request import Answer, Request
from runtime_py.api.scripts import ledger_of
from runtime_py.node import letters, timers, webhooks
from runtime_py.store.errors import BadInput
from runtime_py.store.ledger import Change

_SHOWN = ("id", "ts", "error", "content_type", "query")
_BODY_SHOWN = 2_000


def waiting(request: Request) -> Answer:
    found = [letter for letter in letters.read_letters(ledger_of(request)).values() if not letter["closed"]]
    return {
        "letters": [
            {**{name: each[name] for name in _SHOWN}, "size": len(each["body"]), "body": each["body"][:_BODY_SHOWN]}
            for each in found
        ]
    }


def _letter_to_close(request: Request) -> letters.Letter | None:
    """None if an earlier try of this request has closed it."""
    letter = letters.find_letter(ledger_of(request), request.text("id"))
    if not letter["closed"]:
        request.begin({})
        return letter
    if request.earlier("begun") is None:
        raise BadInput(f"the dead letter {letter['id']} was already {letter['closed']}")
    return None


def replay(request: Request) -> Answer:
    """A crash leaves the letter waiting, and is answered as a command's is."""
    session, answer = request.session, {"id": request.text("id")}
    plan, due = current_plan(session), timers.next_due(session)
    workload = running_workload(plan, request.text("name"))
    letter = _letter_to_close(request)
    crash = webhooks.replay(session, plan, workload, letter).crash if letter else ""
    timers.arm_if_moved(session, due)
    return {**answer, "error": crash} if crash else answer


def discard(request: Request) -> Answer:
    letter = _letter_to_close(request)
    if letter:
        ledger_of(request).commit(letters.close(Change(), letter["id"], "discarded"))
    return {"id": request.text("id")}
