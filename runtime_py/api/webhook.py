"""Answers a webhook. Status 200 is final and 302 asks for redelivery, so every failure must end in a 302."""

import json
from typing import Any

from runtime_py.api.planning import current_plan
from runtime_py.gas import web
from runtime_py.node import timers
from runtime_py.node.runner import copies_needed
from runtime_py.node.secrets import WebhookKeys
from runtime_py.node.watchdog import note_busy
from runtime_py.node.webhooks import Delivery
from runtime_py.store.errors import Busy, explain
from runtime_py.store.session import Session

_RETRIED = ("retry", "paused", "busy")


class _Call:
    def __init__(self, incoming: web.Incoming) -> None:
        # Google merges form fields into the parameters, so the address is taken from the query alone.
        fields = [field.partition("=") for field in incoming.query.split("&")]
        address = {name: value for name, _, value in reversed(fields) if name in ("pod", "key")}
        self.deployment = address["pod"][:64]
        self.key = address.get("key", "")
        query = "&".join(["".join(field) for field in fields if field[0] not in ("pod", "key")])
        parameters = {name: value for name, value in incoming.parameters.items() if address.get(name) != value}
        self.delivery = Delivery(incoming.body, incoming.content_type, query, parameters)
        self.refusal = ""
        self.replies = False

    def serve(self) -> None:
        try:
            with Session() as session:
                self._serve_locked(session)
        except Busy:
            properties = Session().properties
            self.refusal = "busy" if self.admit(WebhookKeys(properties)) else "forbidden"
            if self.refusal == "busy":
                note_busy(properties)

    def admit(self, keys: WebhookKeys) -> bool:
        admitted = keys.accepts(self.deployment, self.key)
        self.replies = admitted and keys.replies(self.deployment)
        return admitted

    def _serve_locked(self, session: Session) -> None:
        name, keys = self.deployment, WebhookKeys(session.properties)
        if keys.key(name) and not self.admit(keys):
            self.refusal = "forbidden"
            return
        session.copies.prefetch(copies_needed(name) if keys.key(name) else [])
        plan = current_plan(session)
        if name not in plan["waiting"]:
            self.refusal = "gone"
        elif not self.admit(keys):
            self.refusal = "forbidden"
        elif name not in plan["workloads"]:
            self.refusal = "paused"
        else:
            self._deliver(session, keys)

    def _deliver(self, session: Session, keys: WebhookKeys) -> None:
        plan, due = current_plan(session), timers.next_due(session)
        invocation = self.delivery.deliver(session, plan, plan["workloads"][self.deployment])
        if invocation and (invocation.replies or not invocation.crash):
            self.replies = invocation.replies
            keys.set_replies(self.deployment, self.replies)
        timers.arm_if_moved(session, due)


def answer_webhook(incoming: web.Incoming) -> Any:
    call = _Call(incoming)
    try:
        call.serve()
    except Exception as error:
        _report(call, error)
    try:
        return _output(call)
    except Exception:
        return _output(call)  # If an exception escapes, Google answers 200 and the sender never comes again.


def _output(call: _Call) -> Any:
    word = call.refusal or call.delivery.outcome
    if call.replies and word == "ok":
        return web.redirect_to_json(call.delivery.reply)
    if call.replies and word != "gone":
        return web.redirect_to_json(json.dumps({"error": word, "retry": word in _RETRIED}))
    return web.redirect_to_text(word) if word in _RETRIED else web.page(word)


def _report(call: _Call, error: Exception) -> bool:
    """Tell the owner, if Google lets us: the logs of anonymous requests are not shown anywhere."""
    try:
        with Session(patience=0) as session:
            if call.admit(WebhookKeys(session.properties)):
                session.event(
                    "System", call.deployment, f"A webhook ({call.delivery.outcome}) met a failure: {explain(error)}"
                )
    except Exception:
        return False
    return True
