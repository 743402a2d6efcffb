"""MailApp. Messages are kept in the account and go nowhere."""

import re
from typing import Any

from ..errors import ServiceError
from ..records import Email
from .base import Service, WrongArguments
from .blob import Blob
from .text import utf8

MAX_RECIPIENTS = 50
MAX_SUBJECT_LENGTH = 250
MAX_BODY_BYTES = 200 * 1024
_ADDRESS = re.compile(r"(?:[^<>\r\n]*<)?[^@\s<>]+@[^@\s<>]+\.[^@\s<>]+>?")


class MailApp(Service):
    def getRemainingDailyQuota(self) -> int:
        self._run.require_scope("script.send_mail")
        return self._run.world.account.quotas["email"].remaining(self._run.world.now_ms())

    def sendEmail(self, *arguments: object) -> None:
        self._run.require_scope("script.send_mail")
        fields = _fields(arguments)
        lists = ",".join(str(fields.get(name, "")) for name in ("to", "cc", "bcc"))
        recipients = [address.strip() for address in lists.split(",") if address.strip()]
        to, subject, body = (str(fields.pop(name, "")) for name in ("to", "subject", "body"))
        if not recipients:
            raise ServiceError("Failed to send email: no recipient")
        for address in recipients:
            if not _ADDRESS.fullmatch(address):
                raise ServiceError(f"Invalid email: {address}")
        if len(recipients) > MAX_RECIPIENTS:
            raise ServiceError("Limit Exceeded: Email Recipients Per Message.")
        if len(subject) > MAX_SUBJECT_LENGTH:
            raise ServiceError("Argument too large: subject")
        if len(utf8(body + str(fields.get("htmlBody", "")))) > MAX_BODY_BYTES:
            raise ServiceError("Limit Exceeded: Email Body Size.")
        self._run.spend("email", len(recipients))
        self._run.world.account.mail.append(Email(to, subject, body, _detached(fields)))


def _fields(arguments: tuple[object, ...]) -> dict[str, Any]:
    match arguments:
        case (dict(fields),):
            pass
        case (str(to), str(subject), str(body)):
            fields = {"to": to, "subject": subject, "body": body}
        case (str(to), str(subject), str(body), dict(options)):
            fields = options | {"to": to, "subject": subject, "body": body}
        case (str(to), str(reply_to), str(subject), str(body)):
            fields = {"to": to, "replyTo": reply_to, "subject": subject, "body": body}
        case _:
            raise WrongArguments
    return {name: value for name, value in fields.items() if value is not None}


def _detached(value: Any) -> Any:
    """Blobs as plain data, which outlives the execution."""
    if isinstance(value, Blob):
        return {"fileName": value.file_name, "mimeType": value.content_type, "content": value.data}
    if isinstance(value, dict):
        return {key: _detached(item) for key, item in value.items()}
    return list(map(_detached, value)) if isinstance(value, list) else value
