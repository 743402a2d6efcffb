"""A finished build, in memory."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sheeternetes.manifest import Deployment, Manifest

OUTPUT_FOLDER = "apps_script_out"


@dataclass(frozen=True)
class Code:
    """JavaScript, with the Python file, line and function behind each of its lines."""

    code: str
    lines: Sequence[tuple[str, int, str] | None] = field(default_factory=list)


@dataclass(frozen=True)
class Description:
    """What a pod says that it handles."""

    schedules: dict[str, str] = field(default_factory=dict)
    webhook: bool = False
    commands: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class PodImage:
    deployment: Deployment
    image: Code
    description: Description

    @property
    def row(self) -> dict[str, Any]:
        """The Deployments columns that the manifest decides."""
        deployment = self.deployment
        return {
            "name": deployment.name,
            "image": deployment.image,
            "replicas": deployment.replicas,
            "runtime": "script",
            "schedule": _json_cell(self.description.schedules),
            "env": _json_cell(deployment.env),
            "secrets": ",".join(deployment.secrets),
            "volumes": ",".join(deployment.volumes),
        }


@dataclass(frozen=True)
class Build:
    manifest: Manifest
    runtime: Code
    appsscript: str
    pods: list[PodImage]

    @cached_property
    def digest(self) -> str:
        """Identifies the script. Pods are not part of it."""
        return hashlib.sha256((self.runtime.code + self.appsscript).encode()).hexdigest()


def _json_cell(mapping: dict[str, Any]) -> str:
    return json.dumps(mapping, ensure_ascii=False, separators=(",", ":")) if mapping else ""
