"""UrlFetchApp, over the stubs of `network.py`."""

import re
import secrets
from typing import Any
from urllib.parse import quote, urlencode, urljoin, urlsplit

from ..errors import ServiceError, Unmodelled
from ..network import FetchRequest, FetchResponse, NetworkFailure
from ..run import Run
from ..signatures import signed_bytes
from .base import Service, WrongArguments
from .blob import Blob
from .text import decode, stringified, utf8

MAX_URL_LENGTH = 2082
MAX_HEADERS = 100
MAX_HEADER_BYTES = 8 * 1024
MAX_BODY_BYTES = 50 * 1024 * 1024
MAX_REDIRECTS = 10
_FORM = "application/x-www-form-urlencoded"
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_OPTIONS = frozenset(
    {"url", "method", "headers", "contentType", "payload", "muteHttpExceptions", "followRedirects"}
    | {"validateHttpsCertificates", "escaping", "timeoutSeconds"}
)


class HTTPResponse(Service):
    def __init__(self, run: Run, response: FetchResponse) -> None:
        super().__init__(run)
        self._response = response

    def getResponseCode(self) -> int:
        return self._response.status

    def getContent(self) -> bytes:
        return self._response.body

    def getContentText(self, charset: str | None = None) -> str:
        return decode(self._response.body, charset)

    def getHeaders(self) -> dict[str, str]:
        return self._response.headers

    getAllHeaders = getHeaders

    def getBlob(self) -> Blob:
        return Blob(self._run, self._response.body, _header(self._response, "content-type"))


class UrlFetchApp(Service):
    def fetch(self, url: str, options: dict[str, Any] | None = None) -> HTTPResponse:
        return self.fetchAll([{**(options or {}), "url": url}])[0]

    def fetchAll(self, requests: list[Any]) -> list[HTTPResponse]:
        """Every request goes out before any failure is reported, and one failure loses all the results."""
        self._run.require_scope("script.external_request")
        prepared = [(_prepare(options), options) for options in map(_options, requests)]
        self._run.spend("urlfetch", len(prepared))
        responses, failures = [], []
        for request, options in prepared:
            try:
                responses.append(HTTPResponse(self._run, self._send(request, options)))
            except ServiceError as failure:
                failures.append(failure)
        if failures:
            raise failures[0]
        return responses

    def _send(self, request: FetchRequest, options: dict[str, Any]) -> FetchResponse:
        for _ in range(MAX_REDIRECTS):
            try:
                response = self._run.world.network.send(request)
            except NetworkFailure as failure:
                raise ServiceError(f"{str(failure) or 'Address unavailable'}: {request.url}") from None
            location = _header(response, "location")
            if (
                response.status not in (301, 302, 303, 307, 308)
                or not location
                or not options.get("followRedirects", 1)
            ):
                return _checked(request, response, muted=bool(options.get("muteHttpExceptions")))
            method, body = (request.method, request.body) if response.status >= 307 else ("GET", b"")
            request = FetchRequest(method, urljoin(request.url, location), request.headers, body)
        raise ServiceError(f"Too many redirects: {options['url']}")


def _header(response: FetchResponse, name: str) -> str | None:
    return next((value for key, value in response.headers.items() if key.lower() == name), None)


def _checked(request: FetchRequest, response: FetchResponse, *, muted: bool) -> FetchResponse:
    if len(response.body) > MAX_BODY_BYTES:
        raise ServiceError("Limit Exceeded: URLFetch Response Size.")
    if response.status >= 400 and not muted:
        url = urlsplit(request.url)
        raise ServiceError(
            f"Request failed for {url.scheme}://{url.netloc} returned code {response.status}. Truncated server "
            f"response: {decode(response.body[:200], None)} (use muteHttpExceptions option to examine full response)"
        )
    return response


def _options(request: object) -> dict[str, Any]:
    options = {"url": request} if isinstance(request, str) else request
    if not isinstance(options, dict) or not isinstance(options.get("url"), str):
        raise WrongArguments
    if unknown := sorted(options.keys() - _OPTIONS):
        raise Unmodelled(f"the UrlFetchApp option {unknown[0]!r}")
    return {name: value for name, value in options.items() if value is not None}


def _prepare(options: dict[str, Any]) -> FetchRequest:
    url = options["url"]
    if not re.match(r"https?://[\w.-]+(:\d+)?([/?#]|$)", url, re.IGNORECASE) or re.search(r'[\0-\x1f"<>\\^`{|}]', url):
        raise ServiceError(f"Invalid argument: {url}")
    if options.get("escaping", True):
        url = quote(utf8(url), safe="%/:?#[]@!$&'()*+,;=")
    if len(url) > MAX_URL_LENGTH:
        raise ServiceError("Limit Exceeded: URLFetch URL Length.")
    method = str(options.get("method", "get")).upper()
    if method not in ("GET", "POST", "PUT", "PATCH", "DELETE"):
        raise ServiceError(f"Attribute provided with invalid value: method: {method.lower()}")
    headers = _headers(options.get("headers", {}))
    if "payload" not in options:
        return FetchRequest(method, url, headers, b"")
    body, content_type = _body(options["payload"])
    if len(body) > MAX_BODY_BYTES:
        raise ServiceError("Limit Exceeded: URLFetch POST Size.")
    headers["content-type"] = options.get("contentType") or headers.get("content-type") or content_type
    # A payload turns a GET into a POST.
    return FetchRequest("POST" if method == "GET" else method, url, headers, body)


def _headers(given: object) -> dict[str, str]:
    if not isinstance(given, dict):
        raise ServiceError("Attribute provided with invalid value: headers")
    headers = {name.lower(): stringified(value) for name, value in given.items()}
    for name, value in headers.items():
        if name in ("content-length", "host") or not _HEADER_NAME.fullmatch(name) or re.search("[\r\n\0]", value):
            raise ServiceError(f"Attribute provided with invalid value: Header:{name}")
    if len(headers) > MAX_HEADERS:
        raise ServiceError("Limit Exceeded: URLFetch Headers Per Call.")
    if sum(len(utf8(name + value)) for name, value in headers.items()) > MAX_HEADER_BYTES:
        raise ServiceError("Limit Exceeded: URLFetch Header Size.")
    return headers


def _body(payload: object) -> tuple[bytes, str]:
    if isinstance(payload, Blob):
        return payload.data, payload.content_type or _FORM
    if isinstance(payload, list):
        return signed_bytes(payload), _FORM
    if not isinstance(payload, dict):
        return utf8(stringified(payload)), _FORM
    if not any(isinstance(value, Blob) for value in payload.values()):
        return urlencode({utf8(name): stringified(value) for name, value in payload.items()}).encode(), _FORM
    boundary = secrets.token_hex(16)
    parts = [utf8(f"--{boundary}\r\n") + _part(name, value) + b"\r\n" for name, value in payload.items()]
    return b"".join(parts) + utf8(f"--{boundary}--\r\n"), f"multipart/form-data; boundary={boundary}"


def _part(name: str, value: object) -> bytes:
    heading = f'Content-Disposition: form-data; name="{name}"'
    if not isinstance(value, Blob):
        return utf8(f"{heading}\r\n\r\n{stringified(value)}")
    if value.file_name:
        heading += f'; filename="{value.file_name}"'
    return utf8(f"{heading}\r\nContent-Type: {value.content_type or 'application/octet-stream'}\r\n\r\n") + value.data
