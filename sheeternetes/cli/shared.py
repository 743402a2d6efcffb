"""What the commands have in common: finding the project and the cluster, and printing answers."""

import contextlib
import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheeternetes.manifest.model import MANIFEST_FILE, BadManifest, find_project
from sheeternetes.tables import printable

if TYPE_CHECKING:
    from sheeternetes.client import Client
    from sheeternetes.deploy.target import Target


def project_root() -> Path:
    root = find_project(Path.cwd())
    if root is None:
        raise BadManifest(f"there is no {MANIFEST_FILE} in {Path.cwd()} or above it. Run this inside a project.")
    return root


def current_target() -> "Target":
    from sheeternetes.deploy.target import Target

    return Target.from_environment(find_project(Path.cwd()) or Path.cwd())


def connect() -> "Client":
    """The cluster's client, closed when the command ends."""
    target = current_target()
    return click.get_current_context().with_resource(contextlib.closing(target.connect(target.load_ids())))


def print_json(value: object) -> None:
    text = json.dumps(value, indent=2, ensure_ascii=False)
    click.echo(text if printable(text) == text else json.dumps(value, indent=2))
