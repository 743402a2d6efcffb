"""Commands that change the Deployments tab."""

import json
from typing import BinaryIO

import click

from sheeternetes.cli.shared import connect, print_json
from sheeternetes.errors import SheeternetesError


@click.command("apply")
@click.argument("file", type=click.File("rb"))
def apply_command(file: BinaryIO) -> None:
    """Create or change deployments from a JSON FILE, {"deployments": [...]}. `-` reads standard input."""
    try:
        manifest = json.loads(file.read())
    except (ValueError, RecursionError) as error:
        raise SheeternetesError(f"the file is not JSON: {error}. For cluster.toml, run `skctl deploy`.") from None
    if not isinstance(manifest, dict) or not isinstance(manifest.get("deployments"), list):
        raise SheeternetesError('the file must hold an object with the key "deployments", a list.')
    print_json(connect().call("apply", deployments=manifest["deployments"]))


@click.command("scale")
@click.argument("deployment")
@click.argument("replicas", type=click.IntRange(min=0))
def scale_command(deployment: str, replicas: int) -> None:
    """Set a deployment's number of replicas. 0 pauses it."""
    print_json(connect().call("scale", name=deployment, replicas=replicas))


@click.command("delete")
@click.argument("deployment")
def delete_command(deployment: str) -> None:
    """Remove a deployment and stop its pods."""
    print_json(connect().call("delete", name=deployment))


@click.command("reconcile")
def reconcile_command() -> None:
    """Make the cluster read its cells again, after a change that fires no trigger, such as a restored version."""
    print_json(connect().call("reconcile"))
