"""What the three APIs share: routes, scopes, request bodies, pages and Google's error format."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec

from ..clock import to_datetime
from ..world import World

T = TypeVar("T")
Json = dict[str, Any]

_STATUS_NAMES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    403: "PERMISSION_DENIED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    500: "INTERNAL",
    501: "UNIMPLEMENTED",
    503: "UNAVAILABLE",
}


class ApiError(Exception):
    def __init__(self, code: int, message: str = "Requested entity was not found.") -> None:
        super().__init__(message)
        self.code = code

    def to_json(self) -> Json:
        return {"error": {"code": self.code, "message": str(self), "status": _STATUS_NAMES.get(self.code, "UNKNOWN")}}


@dataclass(frozen=True)
class Call:
    world: World
    query: dict[str, str]
    raw_body: bytes

    def body(self, shape: type[T]) -> T:
        return msgspec.json.decode(self.raw_body or b"{}", type=shape)

    def number(self, parameter: str) -> int:
        """0 when it is left out."""
        text = self.query.get(parameter) or "0"
        if not re.fullmatch(r"[0-9]{1,9}", text):
            raise ApiError(400, f"Invalid value at '{parameter}', {text!r}")
        return int(text)

    def page(self, name: str, items: Sequence[Json], default_size: int = 50) -> Json:
        """Like any empty field of these APIs, an empty list is left out."""
        start = self.number("pageToken")
        end = start + (self.number("pageSize") or default_size)
        fields = {name: items[start:end], "nextPageToken": str(end) if end < len(items) else ""}
        return {key: value for key, value in fields.items() if value}


@dataclass(frozen=True)
class Route:
    """`id` is the method's id in the discovery document. Any one of `scopes` is enough."""

    id: str
    method: str
    path: str
    scopes: tuple[str, ...]
    handler: Callable[..., Json | None]
    parameters: tuple[str, ...] = ()

    def match(self, method: str, path: str) -> tuple[str, ...] | None:
        found = re.fullmatch(re.sub(r"\{\w+\}", "([^/:]+)", self.path), path) if method == self.method else None
        return found.groups() if found else None


def timestamp(ms: int) -> str:
    return to_datetime(ms).isoformat(timespec="milliseconds").replace("+00:00", "Z")
