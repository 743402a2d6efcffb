"""What a valid manifest says."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sheeternetes.errors import SheeternetesError

MANIFEST_FILE = "manifest/cluster.toml"
SCOPE_PREFIX = "https://www.googleapis.com/auth/"
IMAGE_FILE = "pod.js"


class BadManifest(SheeternetesError):
    exit_status = 2


@dataclass(frozen=True)
class Deployment:
    name: str
    source: Path
    replicas: int
    env: dict[str, Any]
    secrets: list[str]
    volumes: list[str]
    schedules: dict[str, str]  # of a JavaScript pod; a Python pod declares its own

    @property
    def is_javascript(self) -> bool:
        return self.source.suffix == ".js"

    @property
    def code_volume(self) -> str:
        return f"{self.name}-code"

    @property
    def image(self) -> str:
        return image_of(self.name)


@dataclass(frozen=True)
class Volume:
    name: str
    files: dict[str, Path]  # by path inside the volume


@dataclass(frozen=True)
class Manifest:
    root: Path
    name: str
    time_zone: str
    scopes: list[str]
    deployments: list[Deployment]
    volumes: list[Volume]


def image_of(deployment: str) -> str:
    return f"sheetstor://{deployment}-code/{IMAGE_FILE}"


def find_project(start: Path) -> Path | None:
    """The nearest folder, at or above `start`, that holds a manifest."""
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if (folder / MANIFEST_FILE).is_file()), None)
