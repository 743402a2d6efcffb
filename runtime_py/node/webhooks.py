"""One delivery of a webhook to a running pod."""

import json
from typing import Any

from runtime_py.gas import blobs, clock
from runtime_py.native import host
from runtime_py.node import letters
from runtime_py.node.image import call_image, is_python, read_source
from runtime_py.node.invocation import REDELIVERY_WINDOW, Invocation
from runtime_py.node.javascript_values import parse
from runtime_py.node.runner import attempt, error_line, execute, record_crash, write_log
from runtime_py.node.secrets import mask_for
from runtime_py.node.watchdog import NEVER_RETURNED, Watchdog
from runtime_py.store.ledger import Change
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

_CRASHES = "crashes"
_CRASHES_ALLOWED = 3
_BODY_LIMIT = 5_000_000


class Delivery:
    def __init__(
        self, body: str, content_type: str, query: str, parameters: dict[str, str], replayed: str = ""
    ) -> None:
        self.body = body
        self.content_type = content_type
        self.query = query
        self.parameters = parameters
        self.outcome = "retry"  # Or "ok" or "dropped"; set the moment that it is true, whatever fails afterwards.
        self.reply = "null"
        self._replayed = replayed  # The id of the dead letter that this is.

    def deliver(self, session: Session, plan: Plan, workload: Workload) -> Invocation | None:
        if len(self.body) > _BODY_LIMIT:
            session.event("Pod", workload["pod"], f"Dropped a webhook of over {_BODY_LIMIT} characters")
            self.outcome = "dropped"
            return None
        watchdog = Watchdog(session.properties, workload["name"])
        if not watchdog.is_alert:
            return self.invoke(session, plan, workload)
        digest = self._digest()
        try:
            if watchdog.never_returned(digest):
                ended = Invocation(session, plan, workload, {"type": "webhook"})
                ended.crash = NEVER_RETURNED
                self._crashed(ended)
                write_log(ended)
                session.flush()  # The next try may never return either.
                if self.outcome == "dropped":
                    return ended
            watchdog.begin(digest, session.started)
            return self.invoke(session, plan, workload)
        finally:
            watchdog.end(digest)

    def invoke(self, session: Session, plan: Plan, workload: Workload) -> Invocation:
        invocation = attempt(lambda: Invocation(session, plan, workload, self._event()), self._run)
        write_log(invocation)
        return invocation

    def _event(self) -> dict[str, Any]:
        try:
            parsed = parse(self.body.removeprefix("\ufeff"))
        except host.HostError:
            parsed = None
        return {
            "type": "webhook",
            "body": self.body,
            "json": parsed,
            "parameter": parse(json.dumps(self.parameters)),
            "query": self.query,
            "contentType": self.content_type,
        }

    def _digest(self) -> str:
        return blobs.sha256(json.dumps([self.query, self.body]))[:24]

    def _history(self, invocation: Invocation) -> tuple[int, str]:
        """How often this body has crashed the handler, and its latest dead letter."""
        ledger = invocation.ledger
        crashes, letter = (ledger.may_recall(_CRASHES) and ledger.recall(_CRASHES, self._digest())) or (0, "")
        return crashes, letter

    def _run(self, invocation: Invocation) -> None:
        if self._replayed:
            letters.close(invocation.change, self._replayed, "replayed")  # It commits with whatever the handler does.
        try:
            succeeded = execute(invocation)
        finally:
            if invocation.saves and not invocation.is_claimed():
                self.outcome = "ok"  # With no key to stop it, a redelivery would repeat what was saved.
        if not succeeded:
            self._crashed(invocation)
            return
        crashes, letter = self._history(invocation)
        if crashes:
            invocation.change.forget(_CRASHES, self._digest())
        if letter and letter != self._replayed and invocation.is_claimed():
            letters.close(invocation.change, letter, "delivered again")
        invocation.save(invocation.result if invocation.replies else "")
        self.outcome, self.reply = "ok", invocation.result

    def _crashed(self, invocation: Invocation) -> None:
        change = Change()
        if invocation.saves or self._replayed:
            record_crash(invocation, change)
            return
        crashes, letter = self._history(invocation)
        crashes += 1
        # With no key, the same body may be another event, and so gets a letter of its own.
        if crashes >= _CRASHES_ALLOWED and not (letter and invocation.is_claimed()):
            letter = blobs.random_hex(12)
            about = {"id": letter, "error": error_line(invocation), "content_type": self.content_type}
            letters.set_aside(change, invocation.mask, {**about, "query": self.query, "body": self.body})
        change.remember(_CRASHES, self._digest(), [crashes, letter], clock.now() + REDELIVERY_WINDOW)
        record_crash(invocation, change)
        if letter:
            self.outcome = "dropped"
            invocation.record_event(f"Dropped a webhook after {crashes} crashes: dead letter {letter}")


def replay(session: Session, plan: Plan, workload: Workload, letter: letters.Letter) -> Invocation:
    from urllib.parse import parse_qsl

    body, query = letters.unmasked(letter, mask_for(session.properties, workload))
    is_form = letter["content_type"].startswith("application/x-www-form-urlencoded")
    fields = parse_qsl(query + "&" + body if is_form else query, keep_blank_values=True)
    delivery = Delivery(body, letter["content_type"], query, dict(reversed(fields)), replayed=letter["id"])
    return delivery.invoke(session, plan, workload)


def describes_a_reply(session: Session, workload: Workload) -> bool:
    """Whether the image says that its webhook replies. Only Python pods' images can say."""
    source = read_source(session, workload)
    try:
        return is_python(source) and bool(call_image(source, {"type": "describe"}, None).reply)
    except host.HostError:
        return False
