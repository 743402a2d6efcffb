"""What exists before a deploy, as plain data for the planner."""

from dataclasses import dataclass, field
from typing import Any

from sheeternetes.deploy.script import Script


@dataclass(frozen=True)
class WebAppDeployment:
    id: str
    description: str
    version: int | None
    url: str | None
    access: str | None


@dataclass(frozen=True)
class ScriptState:
    """A script project, as Google's API shows it."""

    head: Script
    versions: dict[str, int]  # by description
    deployment: WebAppDeployment | None


@dataclass(frozen=True)
class ClusterState:
    """A cluster, as its own web app shows it. The default is a new one."""

    deployments: dict[str, dict[str, Any]] = field(default_factory=dict)
    volumes: dict[str, dict[str, str]] = field(default_factory=dict)  # volume -> path -> digest
    secrets: frozenset[str] = frozenset()
