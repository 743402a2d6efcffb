"""The world as UrlFetchApp sees it: stubs, and a record. Nothing here opens a socket."""

import json as jsonlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from .errors import EmulatorError


class NetworkFailure(Exception):
    """Raise this in a stub for a request that gets no answer: "Address unavailable", "DNS error" or "Timeout"."""


@dataclass(frozen=True)
class FetchRequest:
    """`method` is in upper case and header names are in lower case."""

    method: str
    url: str
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()

    @property
    def json(self) -> Any:
        return jsonlib.loads(self.body)


@dataclass(frozen=True)
class FetchResponse:
    status: int = 200
    body: bytes = b""
    headers: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def of(
        status: int = 200, *, body: str | bytes = b"", json: object = None, headers: dict[str, str] | None = None
    ) -> "FetchResponse":
        if json is not None:
            body, headers = jsonlib.dumps(json), {"Content-Type": "application/json", **(headers or {})}
        return FetchResponse(status, body.encode() if isinstance(body, str) else body, headers or {})


Handler = Callable[[FetchRequest], FetchResponse]


@dataclass
class Network:
    """`requests` holds every request made, and `unstubbed` those that failed for want of a stub."""

    requests: list[FetchRequest] = field(default_factory=list)
    unstubbed: list[FetchRequest] = field(default_factory=list)
    _stubs: list[tuple[re.Pattern[str], str | None, Handler]] = field(default_factory=list, repr=False)

    def stub(
        self,
        url: str,
        handler: Handler | None = None,
        *,
        method: str | None = None,
        status: int = 200,
        body: str | bytes = b"",
        json: object = None,
        headers: dict[str, str] | None = None,
    ) -> None:
        """Answer requests for `url`, with any query, by `handler` or with a fixed response.

        `*` in `url` matches anything. The newest stub that matches wins.
        """
        if handler is not None and not callable(handler):
            raise EmulatorError("A stub's second argument is a function. Give a fixed answer as body= or json=.")
        fixed = FetchResponse.of(status, body=body, json=json, headers=headers)
        pattern = re.compile(".*".join(map(re.escape, url.split("*"))) + r"(\?.*)?", re.DOTALL)
        self._stubs.append((pattern, method and method.upper(), handler or (lambda _: fixed)))

    def send(self, request: FetchRequest) -> FetchResponse:
        self.requests.append(request)
        for pattern, method, handler in reversed(self._stubs):
            if method in (None, request.method) and pattern.fullmatch(request.url):
                return handler(request)
        self.unstubbed.append(request)
        raise NetworkFailure("DNS error")

    def copy(self) -> "Network":
        """The same stubs, with an empty record."""
        return Network(_stubs=list(self._stubs))
