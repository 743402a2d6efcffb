"""Commands that reach into a running pod."""

import contextlib

import click

from sheeternetes.cli.shared import connect, print_json
from sheeternetes.client import ClusterError
from sheeternetes.client.logs import follow_logs, read_logs
from sheeternetes.tables import printable


@click.command("run", context_settings={"allow_interspersed_args": False})
@click.argument("deployment")
@click.argument("args", nargs=-1, metavar="[-- FUNCTION ARGS...]")
def run_command(deployment: str, args: tuple[str, ...]) -> None:
    """Run one of a pod's commands, and print its result and its log as JSON."""
    answer = connect().send("run", name=deployment, args=args[1:] if args[:1] == ("--",) else args)
    if answer.get("ok"):
        print_json(answer)
    if "error" in answer:
        raise ClusterError(str(answer["error"]))


@click.command("logs")
@click.argument("name", metavar="POD_OR_DEPLOYMENT")
@click.option("--previous", "-p", is_flag=True, help="The log up to the last crash.")
@click.option("--follow", "-f", is_flag=True, help="Keep printing what is added, until Ctrl-C.")
def logs_command(name: str, previous: bool, follow: bool) -> None:
    """Print the end of a pod's log. A deployment means its first running pod."""
    if follow and previous:
        raise click.UsageError("the previous log has ended, so it cannot be followed.")
    if follow:
        with contextlib.suppress(KeyboardInterrupt):
            for added in follow_logs(connect().get, name):
                click.echo(printable(added), nl=False)
        return
    text = read_logs(connect().get, name, previous=previous)
    if text:
        click.echo(printable(text).removesuffix("\n"))


@click.command("webhook")
@click.argument("deployment")
@click.option("--rotate", is_flag=True, help="Make a new key. The old URL stops working.")
def webhook_command(deployment: str, rotate: bool) -> None:
    """Print the URL that delivers a POST to a pod. It holds a key, so treat it as a secret."""
    client = connect()
    click.echo(client.url + client.call("webhook", name=deployment, rotate=rotate)["query"])
