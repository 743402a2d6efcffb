"""`skctl volume`."""

import sys
from pathlib import Path
from typing import BinaryIO

import click

from sheeternetes.cli.listings import show
from sheeternetes.cli.progress import Transfer
from sheeternetes.cli.shared import connect, print_json
from sheeternetes.errors import SheeternetesError
from sheeternetes.limits import MAX_FILE_BYTES
from sheeternetes.wording import size


@click.group("volume", invoke_without_command=True)
@click.pass_context
def volume_command(ctx: click.Context) -> None:
    """Manage Sheetstor volumes and their files."""
    if ctx.invoked_subcommand is None:
        show("volumes")


@volume_command.command("ls")
@click.argument("volume", required=False)
def list_volumes(volume: str | None) -> None:
    """List the volumes, or one volume's files."""
    show("volumes" if volume is None else "files", volume)


@volume_command.command("create")
@click.argument("volume")
@click.option("--ro", is_flag=True, help="Pods can only read it.")
def create_volume(volume: str, ro: bool) -> None:
    """Create an empty volume."""
    print_json(connect().call("volumeCreate", name=volume, mode="ro" if ro else "rw"))


@volume_command.command("put")
@click.argument("volume")
@click.argument("path")
@click.argument("file", type=click.File("rb"))
def put_file(volume: str, path: str, file: BinaryIO) -> None:
    """Store FILE at PATH. `-` reads standard input."""
    data = file.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise SheeternetesError(f"the file is over the limit of {size(MAX_FILE_BYTES)}.")
    client = connect()
    with Transfer(path, len(data)) as client.progress:
        answer = client.put_file(volume, path, data)
    print_json(answer)


@volume_command.command("get")
@click.argument("volume")
@click.argument("path")
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True), default="-")
def get_file(volume: str, path: str, file: str) -> None:
    """Write the file at PATH to FILE, or to standard output."""
    client = connect()
    with Transfer(path) as client.progress:
        data = client.get_file(volume, path)
    if file == "-":
        sys.stdout.buffer.write(data)
        return
    try:
        Path(file).write_bytes(data)
    except OSError as error:
        raise SheeternetesError(f"cannot write {file}: {error.strerror}.") from None


@volume_command.command("rm")
@click.argument("volume")
@click.argument("path")
def remove_file(volume: str, path: str) -> None:
    """Remove one file."""
    print_json(connect().call("volumeRm", name=volume, path=path))


@volume_command.command("delete")
@click.argument("volume")
def delete_volume(volume: str) -> None:
    """Delete a volume with all its files."""
    print_json(connect().call("volumeDelete", name=volume))
