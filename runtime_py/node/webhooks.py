"""One delivery of a webhook to a running pod."""

import json
from typing import Any

from runtime_py.gas import blobs, clock
from runtime_py.native import host
from runtime_py.node.image import INTERFACE, call_image, read_source
from runtime_py.node.invocation import REDELIVERY_WINDOW, Invocation
from runtime_py.node.javascript_env import parse
from runtime_py.node.runner import attempt, error_line, execute, record_crash, write_log
from runtime_py.store.ledger import Change
from runtime_py.store.plan import Plan, Workload
from runtime_py.store.session import Session

_CRASHES = "crashes"
_CRASHES_ALLOWED = 3
_BODY_LIMIT = 5_000_000
_LETTER_PART = 3_000  # A character takes up to twelve as JSON, and a part must fit a journal row.


class Delivery:
    def __init__(self, body: str, content_type: str, query: str, parameters: dict[str, str]) -> None:
        self.body = body
        self.content_type = content_type
        self.query = query
        self.parameters = parameters
        self.outcome = "retry"  # Or "ok" or "dropped"; set the moment that it is true, whatever fails afterwards.
        self.reply = "null"

    def deliver(self, session: Session, plan: Plan, workload: Workload) -> Invocation | None:
        if len(self.body) > _BODY_LIMIT:
            session.event("Pod", workload["pod"], f"Dropped a webhook of over {_BODY_LIMIT} characters")
            self.outcome = "dropped"
            return None
        invocation = attempt(lambda: Invocation(session, plan, workload, self._event()), self._run)
        write_log(invocation)
        return invocation

    def _event(self) -> dict[str, Any]:
        try:
            parsed = parse(self.body)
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

    def _crashes(self, invocation: Invocation) -> int:
        ledger = invocation.ledger
        return (ledger.recall(_CRASHES, self._digest()) or 0) if ledger.may_recall(_CRASHES) else 0

    def _run(self, invocation: Invocation) -> None:
        try:
            succeeded = execute(invocation)
        finally:
            if invocation.saves and not invocation.is_claimed():
                self.outcome = "ok"  # With no key to stop it, a redelivery would repeat what was saved.
        if not succeeded:
            self._crashed(invocation)
            return
        if self._crashes(invocation):
            invocation.change.forget(_CRASHES, self._digest())
        invocation.save(invocation.result if invocation.replies else "")
        self.outcome, self.reply = "ok", invocation.result

    def _crashed(self, invocation: Invocation) -> None:
        if invocation.saves:
            record_crash(invocation, Change())
            return
        crashes = self._crashes(invocation) + 1
        change = Change().remember(_CRASHES, self._digest(), crashes, clock.now() + REDELIVERY_WINDOW)
        if crashes == _CRASHES_ALLOWED:
            change.rows["deadletter"] = self._dead_letter(invocation)
        record_crash(invocation, change)
        if crashes >= _CRASHES_ALLOWED:
            self.outcome = "dropped"
            invocation.record_event(f"Dropped a webhook after {crashes} crashes: dead letter {self._digest()}")

    def _dead_letter(self, invocation: Invocation) -> list[str]:
        mask = invocation.mask
        body = mask.text(self.body)
        size = 15_000 if body.isascii() and body.isprintable() else _LETTER_PART
        parts = [body[start : start + size] for start in range(0, len(body), size)] or [""]
        about = {"id": self._digest(), "ts": clock.rfc3339(clock.now()), "parts": len(parts)}
        first = {
            "error": error_line(invocation)[:200],
            "query": mask.text(self.query)[:8_000],
            "content_type": mask.text(self.content_type)[:100],
        }
        return [
            json.dumps({**about, **(first if number == 1 else {}), "part": number, "body": part})
            for number, part in enumerate(parts, 1)
        ]


def describes_a_reply(session: Session, workload: Workload) -> bool:
    """Whether the image says that its webhook replies. Only Python pods' images can say."""
    source = read_source(session, workload)
    try:
        return INTERFACE in source and bool(call_image(source, {"type": "describe"}, None).reply)
    except host.HostError:
        return False
