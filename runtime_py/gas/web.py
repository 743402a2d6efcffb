"""HTTP in both directions: the web app's requests and answers, and UrlFetchApp."""

from typing import Any

from runtime_py.gas.blobs import Bytes
from runtime_py.native import host

# Failures that Google reports before anything leaves it. After any other, the request may have arrived.
_NEVER_SENT = (
    "DNS error",
    "Invalid argument",
    "Limit Exceeded",
    "Attribute provided",
    "Service invoked too many",
    "Required permissions",
)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


class Incoming:
    """The event of doGet or doPost. Anyone can call those with anything, so no shape is assumed."""

    def __init__(self, event: Any) -> None:
        self.query = ""
        self.body = ""
        self.content_type = ""
        self.parameters: dict[str, str] = {}
        if host.kind(event) != "Object":
            return
        self.query = _text(event.queryString)
        if host.kind(event.postData) == "Object":
            self.body = _text(event.postData.contents)
            self.content_type = _text(event.postData.type)
        if host.kind(event.parameter) == "Object":
            self.parameters = {name: _text(value) for name, value in host.to_python(event.parameter).items()}


def page(word: str) -> Any:
    """Answer with status 200."""
    return host.lookup("HtmlService").createHtmlOutput(word)


def redirect_to_text(text: str) -> Any:
    """Answer with status 302, whose target serves the text."""
    return host.lookup("ContentService").createTextOutput(text)


def redirect_to_json(text: str) -> Any:
    return redirect_to_text(text).setMimeType(host.lookup("ContentService").MimeType.JSON)


class FetchFailed(Exception):
    pass


def may_have_arrived(message: str) -> bool:
    return not any(reason in message for reason in _NEVER_SENT)


class Fetched:
    def __init__(self, response: Any) -> None:
        self._response = response
        self.status = int(response.getResponseCode())

    def headers(self) -> dict[str, str]:
        headers = host.to_python(self._response.getAllHeaders())
        return {name: ", ".join(value) if isinstance(value, list) else str(value) for name, value in headers.items()}

    def text(self, charset: str) -> str:
        try:
            return str(self._response.getContentText(charset))
        except host.HostError:
            raise ValueError(f"the response is in the unknown character set {charset!r}") from None

    def content(self) -> Bytes:
        return Bytes(host.call_opaque(self._response.getContent))


def fetch(url: str, options: dict[str, Any]) -> Fetched:
    """`options` are UrlFetchApp's. Any status is an answer, and the URL goes out as it is."""
    try:
        response = host.lookup("UrlFetchApp").fetch(url, {**options, "muteHttpExceptions": True, "escaping": False})
    except host.HostError as error:
        raise FetchFailed(str(error)) from None
    return Fetched(response)
