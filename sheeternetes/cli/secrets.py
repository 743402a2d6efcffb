"""`skctl secret`."""

import sys

import click

from sheeternetes.cli.listings import show
from sheeternetes.cli.shared import connect, print_json


@click.group("secret", invoke_without_command=True)
@click.pass_context
def secret_command(ctx: click.Context) -> None:
    """List, set and remove secrets. Values are never shown."""
    if ctx.invoked_subcommand is None:
        show("secrets")


@secret_command.command("ls")
def list_secrets() -> None:
    """List the secrets and their keys."""
    show("secrets")


@secret_command.command("set")
@click.argument("secret")
@click.argument("pairs", nargs=-1, required=True, metavar="KEY=VALUE...")
def set_secret(secret: str, pairs: tuple[str, ...]) -> None:
    """Add or change keys. KEY=- reads the value from standard input, which keeps it out of the shell's history."""
    data = {}
    for position, pair in enumerate(pairs, 1):
        key, equals, value = pair.partition("=")
        if not equals:  # not quoted back: it may be the value
            raise click.UsageError(f"pair {position} has no '='. Write KEY=VALUE, or KEY=- to read standard input.")
        data[key] = value
    piped = [key for key, value in data.items() if value == "-"]
    if len(piped) > 1 and not sys.stdin.isatty():
        raise click.UsageError("only one value can come from standard input.")
    client = connect()
    print_json(client.call("secretSet", name=secret, data=data | {key: _read_value(key) for key in piped}))


def _read_value(key: str) -> str:
    if sys.stdin.isatty():
        return str(click.prompt(key, hide_input=True, err=True))
    try:
        value = sys.stdin.buffer.read().decode("utf-8-sig").removesuffix("\n").removesuffix("\r")
    except UnicodeDecodeError:
        raise click.UsageError(f"the value of {key} is not UTF-8 text. Encode binary data as base64.") from None
    if not value:
        raise click.UsageError(f"standard input is empty, so {key} was left as it is.")
    return value


@secret_command.command("rm")
@click.argument("secret")
def remove_secret(secret: str) -> None:
    """Remove a secret with all its keys."""
    print_json(connect().call("secretDelete", name=secret))
