"""Everything that Google keeps for one user, as plain data that pickles."""

import base64
import os
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .clock import DAY_MS, Clock
from .records import Email, TriggerKind

if TYPE_CHECKING:
    from .sheets.grid import Book

SCOPE_PREFIX = "https://www.googleapis.com/auth/"
OWNER = "owner@example.com"


def new_id(prefix: str, length: int) -> str:
    return (prefix + base64.urlsafe_b64encode(os.urandom(length)).decode())[:length]


@dataclass(frozen=True)
class File:
    name: str
    type: str
    source: str


@dataclass(frozen=True)
class Content:
    """A project's files at one moment, the manifest among them, parsed, and the scopes that they run with."""

    files: tuple[File, ...]
    manifest: dict[str, Any]
    scopes: frozenset[str]

    @property
    def time_zone(self) -> str:
        return str(self.manifest.get("timeZone", "America/New_York"))

    @property
    def scripts(self) -> list[tuple[str, str]]:
        return [(file.name, file.source) for file in self.files if file.type == "SERVER_JS"]


@dataclass(frozen=True)
class Version:
    number: int
    description: str
    content: Content
    created_ms: int


@dataclass
class Deployment:
    """`version` is None for the HEAD deployment, which every project has."""

    id: str
    version: int | None
    description: str
    updated_ms: int


@dataclass
class Trigger:
    """`due_ms` is None unless a firing is ahead. A trigger made by a web app follows that `deployment_id`."""

    id: str
    function: str
    kind: TriggerKind
    deployment_id: str | None
    due_ms: int | None = None
    every_ms: int | None = None
    spreadsheet_id: str | None = None
    enabled: bool = True


@dataclass
class Project:
    """`granted` is what the owner consented to. Stores are keyed by "script", "user" or "document"."""

    id: str
    title: str
    parent_id: str | None
    head: Content
    created_ms: int
    granted: frozenset[str] = frozenset()
    versions: list[Version] = field(default_factory=list)
    deployments: dict[str, Deployment] = field(default_factory=dict)
    triggers: list[Trigger] = field(default_factory=list)
    properties: dict[str, dict[str, str]] = field(default_factory=dict)
    caches: dict[str, dict[str, tuple[str, int]]] = field(default_factory=dict)

    def content(self, deployment_id: str | None) -> Content:
        deployment = self.deployments.get(deployment_id or "")
        if deployment is None or deployment.version is None:
            return self.head
        return self.versions[deployment.version - 1].content

    @property
    def requested_scopes(self) -> frozenset[str]:
        return self.head.scopes.union(*(self.content(deployment_id).scopes for deployment_id in self.deployments))

    def is_authorized(self, content: Content) -> bool:
        return content.scopes <= self.granted


@dataclass
class Quota:
    """A daily allowance, which resets 24 hours after its first use."""

    limit: int
    used: int = 0
    resets_ms: int = 0

    def remaining(self, now_ms: int) -> int:
        return self.limit - (self.used if now_ms < self.resets_ms else 0)

    def spend(self, amount: int, now_ms: int) -> None:
        if now_ms >= self.resets_ms:
            self.used, self.resets_ms = 0, now_ms + DAY_MS
        self.used += amount

    def try_spend(self, amount: int, now_ms: int) -> bool:
        allowed = amount <= self.remaining(now_ms)
        if allowed:
            self.spend(amount, now_ms)
        return allowed


def _consumer_quotas() -> dict[str, Quota]:
    return {
        "trigger_ms": Quota(90 * 60_000),
        "urlfetch": Quota(20_000),
        "properties": Quota(50_000),
        "email": Quota(100),
        "spreadsheets": Quota(250),
        "projects": Quota(50),
    }


@dataclass
class Account:
    clock: Clock
    locale: str = "en_US"
    time_zone: str = "Etc/UTC"
    script_api_enabled: bool = True
    books: dict[str, "Book"] = field(default_factory=dict)
    projects: dict[str, Project] = field(default_factory=dict)
    quotas: dict[str, Quota] = field(default_factory=_consumer_quotas)
    mail: list[Email] = field(default_factory=list)
    tokens: dict[str, frozenset[str]] = field(default_factory=dict)
