"""An authenticated request, and the receipts that make its retry take effect once."""

from typing import Any

from runtime_py.gas import blobs
from runtime_py.store import names
from runtime_py.store.errors import BadInput
from runtime_py.store.properties import size_of
from runtime_py.store.session import Session

Answer = dict[str, Any]

_ROOM_FOR_RECEIPTS = 4_000


class Request:
    """The newest requests' receipts are kept in Script Properties.

    An action that is harmless to repeat at once needs only the receipt that `finish` leaves. One that would fail the
    second time calls `begin` first, so that its retry after a kill knows that the work may be done.
    """

    def __init__(self, session: Session, body: dict[str, Any]) -> None:
        self.session = session
        self.body = body
        request_id = body.get("requestId")
        self.id = blobs.sha256(repr([body.get("action"), request_id]))[:16] if request_id else ""

    def text(self, field: str, default: str | None = None) -> str:
        value = self.body.get(field)
        if value is None and default is not None:
            return default
        if not isinstance(value, str):
            raise BadInput(f"{field} is missing" if value is None else f"{field} must be a string")
        return value

    def flag(self, field: str, default: bool | None = None) -> bool:
        value = self.body.get(field, default)
        if not isinstance(value, bool):
            raise BadInput(f"{field} must be true or false, not {names.shown(value)}")
        return value

    def _receipts(self) -> dict[str, dict[str, Any]]:
        receipts: dict[str, dict[str, Any]] = self.session.properties.get("receipts", {})
        return receipts

    def earlier(self, stage: str) -> Answer | None:
        """What an earlier try left at "begun" or "done"."""
        return self._receipts().get(self.id, {}).get(stage) if self.id else None

    def receipt(self, stage: str, answer: Answer) -> dict[str, Any]:
        """The properties to write."""
        if not self.id or size_of(answer) > _ROOM_FOR_RECEIPTS // 2:
            return {}
        receipts = {**self._receipts(), self.id: {stage: answer}}
        while size_of(receipts) > _ROOM_FOR_RECEIPTS:
            del receipts[next(iter(receipts))]
        return {"receipts": receipts}

    def begin(self, answer: Answer) -> None:
        self.session.properties.update(self.receipt("begun", answer))

    def finish(self, answer: Answer) -> None:
        self.session.flush()
        self.session.properties.update(self.receipt("done", answer))
