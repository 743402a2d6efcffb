"""`skctl deadletter`: webhooks that crashed their handler three times."""

import click

from sheeternetes.cli.shared import connect, print_json
from sheeternetes.client import ClusterError
from sheeternetes.tables import cell, format_table, printable


@click.group("deadletter")
def deadletter_command() -> None:
    """List, replay and remove webhooks that were set aside after three crashes."""


@deadletter_command.command("ls")
@click.argument("deployment")
@click.option("--json", "as_json", is_flag=True, help="Print the query too, and more of the body.")
def list_letters(deployment: str, as_json: bool) -> None:
    """List the letters that wait, oldest first."""
    letters = connect().call("deadletters", name=deployment)["letters"]
    if as_json:
        print_json(letters)
        return
    rows = [[each["id"], each["ts"], each["size"], cell(each["error"], 60), cell(each["body"], 40)] for each in letters]
    click.echo(format_table([["ID", "DROPPED", "SIZE", "ERROR", "BODY"], *rows]))


@deadletter_command.command("replay")
@click.argument("deployment")
@click.argument("ids", nargs=-1, metavar="[ID]...")
@click.option("--all", "everything", is_flag=True, help="Every letter that waits, oldest first.")
def replay_letters(deployment: str, ids: tuple[str, ...], everything: bool) -> None:
    """Deliver letters to the code that runs now. One that crashes again goes on waiting."""
    if bool(ids) == everything:
        raise click.UsageError(f"give either --all or ids, which `skctl deadletter ls {deployment}` shows.")
    client = connect()
    wanted = ids or [letter["id"] for letter in client.call("deadletters", name=deployment)["letters"]]
    crashed = 0
    for letter_id in wanted:
        answer = client.send("deadletterReplay", name=deployment, id=letter_id)
        if not answer.get("ok"):
            raise ClusterError(str(answer["error"]))
        click.echo(f"{letter_id} {'crashed' if 'error' in answer else 'delivered'}")
        if "error" in answer:
            crashed += 1
            click.echo(printable(answer["error"]), err=True)
    if crashed:
        raise ClusterError(f"{crashed} of {len(wanted)} crashed the handler again.")
    if not wanted:
        click.echo(f"{deployment} has no dead letters.")


@deadletter_command.command("rm")
@click.argument("deployment")
@click.argument("letter_id", metavar="ID")
def remove_letter(deployment: str, letter_id: str) -> None:
    """Take a letter off the list without delivering it."""
    print_json(connect().call("deadletterRm", name=deployment, id=letter_id))
