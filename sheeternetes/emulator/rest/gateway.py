"""What stands in front of every REST method: the route, the token and its scopes, and the `fields` mask."""

import re
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import msgspec

from ..account import SCOPE_PREFIX
from ..errors import Exhausted, Rejected, Unmodelled
from ..world import World
from . import drive_api, script_api, sheets_api
from .routing import ApiError, Call, Json, Route

ROUTES = (*script_api.ROUTES, *sheets_api.ROUTES, *drive_api.ROUTES)
_COMMON_PARAMETERS = ("alt", "fields", "prettyPrint")


@dataclass
class Gateway:
    """`failures` holds, by method id, the errors to give next and whether the method takes effect first."""

    world: World
    auto_consent: bool
    calls: list[str] = field(default_factory=list)
    failures: dict[str, list[tuple[ApiError, bool]]] = field(default_factory=dict)

    def handle(self, method: str, url: str, authorization: str, body: bytes) -> tuple[int, Json | None]:
        try:
            with self.world.turn:
                answer = self._dispatch(method, url, authorization, body)
            return (204 if answer is None else 200), answer
        except ApiError as error:
            failure = error
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            failure = ApiError(400, f"Invalid JSON payload received. {error}")
        except Rejected as error:
            failure = ApiError(429 if isinstance(error, Exhausted) else 400, str(error))
        except Unmodelled as error:
            failure = ApiError(501, str(error))
        return failure.code, failure.to_json()

    def issue_token(self, scopes: Iterable[str]) -> str:
        token = secrets.token_urlsafe(24)
        self.world.account.tokens[token] = frozenset(SCOPE_PREFIX + s.removeprefix(SCOPE_PREFIX) for s in scopes)
        return token

    def _dispatch(self, method: str, url: str, authorization: str, body: bytes) -> Json | None:
        parts = urlsplit(url)
        route, arguments = _find_route(method, parts.path)
        self.calls.append(route.id)
        self._authorize(route, authorization)
        query = dict(parse_qsl(parts.query))
        if unknown := sorted(query.keys() - {*_COMMON_PARAMETERS, *route.parameters}):
            raise Unmodelled(f"the parameter {unknown[0]!r} of {route.id}")
        planned = self.failures.get(route.id)
        failure, after_effect = planned.pop(0) if planned else (None, True)
        answer = route.handler(Call(self.world, query, body), *arguments) if after_effect else None
        if self.auto_consent:
            for project in self.world.account.projects.values():
                project.granted |= project.requested_scopes
        if failure:
            raise failure
        if answer and "fields" in query:
            return dict(_select(answer, _parse_mask(iter(re.findall(r"[\w*/.]+\(?|\)", query["fields"])))))
        return answer

    def _authorize(self, route: Route, authorization: str) -> None:
        scheme, _, token = authorization.partition(" ")
        granted = self.world.account.tokens.get(token) if scheme.lower() == "bearer" else None
        if granted is None:
            raise ApiError(401, "Request had invalid authentication credentials. Expected OAuth 2 access token.")
        if not any(SCOPE_PREFIX + scope in granted for scope in route.scopes):
            raise ApiError(403, "Request had insufficient authentication scopes.")


def _find_route(method: str, path: str) -> tuple[Route, tuple[str, ...]]:
    for route in ROUTES:
        if (arguments := route.match(method, path)) is not None:
            return route, arguments
    raise Unmodelled(f"the REST call {method} {path}")


def _parse_mask(tokens: Iterator[str]) -> Json:
    """`a,b/c,d(e)` becomes {"a": {}, "b": {"c": {}}, "d": {"e": {}}}."""
    mask: Json = {}
    for token in tokens:
        if token == ")":
            break
        branch = mask
        for name in re.split("[/.]", token.removesuffix("(")):
            branch = branch.setdefault(name, {})
        if token.endswith("("):
            branch.update(_parse_mask(tokens))
    return mask


def _select(value: Any, mask: Json) -> Any:
    if isinstance(value, list):
        return [_select(item, mask) for item in value]
    if not isinstance(value, dict) or not mask or "*" in mask:
        return value
    return {name: _select(item, mask[name]) for name, item in value.items() if name in mask}
