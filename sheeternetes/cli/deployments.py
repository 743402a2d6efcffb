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


@click.command("pause")
@click.argument("deployment")
def pause_command(deployment: str) -> None:
    """Scale a deployment to 0. Its state, journals and webhook URL stay, and senders are asked to come again."""
    print_json(connect().call("pause", name=deployment))


@click.command("resume")
@click.argument("deployment")
def resume_command(deployment: str) -> None:
    """Give a paused deployment its replicas back."""
    print_json(connect().call("resume", name=deployment))


@click.command("delete")
@click.argument("deployment")
def delete_command(deployment: str) -> None:
    """Remove a deployment and stop its pods."""
    print_json(connect().call("delete", name=deployment))


@click.command("reconcile")
def reconcile_command() -> None:
    """Make the cluster read its cells again, after a change that fires no trigger, such as a restored version."""
    print_json(connect().call("reconcile"))
