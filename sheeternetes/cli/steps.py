"""`skctl once`: the owner's word on a `ctx.once` step that may or may not have happened."""

import json

import click

from sheeternetes.cli.shared import connect, print_json
from sheeternetes.tables import format_table


@click.group("once")
def once_command() -> None:
    """List and settle `ctx.once` steps whose outcome is unknown."""


@once_command.command("ls")
@click.argument("deployment")
def list_steps(deployment: str) -> None:
    """List a deployment's unconfirmed steps."""
    steps = connect().call("unconfirmed", name=deployment)["steps"]
    click.echo(format_table([["KEY", "SINCE"], *([step["key"], step["since"]] for step in steps)]))


@once_command.command("settle")
@click.argument("deployment")
@click.argument("key")
@click.option("--done/--not-done", default=None, help="Whether the step happened. If not, it may run again.")
@click.option("--result", metavar="JSON", help="With --done: what `ctx.once` returns from now on. The default is null.")
def settle_step(deployment: str, key: str, done: bool | None, result: str | None) -> None:
    """Say whether a step happened, having checked on the other side."""
    if done is None:
        raise click.UsageError("say whether the step happened: --done or --not-done.")
    if result is not None and not done:
        raise click.UsageError("--result goes with --done.")
    try:
        value = None if result is None else json.loads(result)
    except (ValueError, RecursionError):
        raise click.UsageError("--result must be JSON. Text needs double quotes: --result '\"sent\"'.") from None
    print_json(connect().call("settle", name=deployment, key=key, done=done, result=value))
