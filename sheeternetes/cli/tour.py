"""`skctl tour`: the example project's day, on the emulator."""

import json
from pathlib import Path

import click
import requests

import sheeternetes
from sheeternetes.build import Build, build_project, write_output
from sheeternetes.client import Client
from sheeternetes.client.logs import read_logs
from sheeternetes.deploy.deployer import deploy
from sheeternetes.deploy.embedded import embedded_session
from sheeternetes.emulator import Book, Emulator
from sheeternetes.emulator.pages import unwrap_user_html
from sheeternetes.errors import SheeternetesError
from sheeternetes.manifest import load_manifest
from sheeternetes.tables import cell, format_table
from sheeternetes.wording import size

START = "2027-01-04T17:45:00+01:00"
CHAT_URL = "https://chat.example/hook"
ORDERS = [{"id": 1, "item": "tea"}, {"id": 2, "item": "scones"}, {"id": 1, "item": "tea"}]
SHOWN_COLUMNS = {
    "Deployments": ["name", "image", "replicas", "schedule"],
    "Nodes": ["name", "status", "cpu_used", "labels"],
    "Pods": ["name", "deployment", "node", "phase"],
    "Volumes": ["name", "mode", "generation", "files", "size"],
    "Events": ["ts", "kind", "object", "message"],
}


@click.command("tour")
def tour_command() -> None:
    """Deploy the example shop to the emulator, and watch it work. It needs no account and no network."""
    click.echo("All of this is emulated on your machine: nothing is sent to Google.")
    build = _build_example()
    emulator = Emulator(now=START)
    emulator.http.stub(CHAT_URL, body="ok")
    with embedded_session(emulator) as session:
        _heading("Deploy, with Google's client library, to the emulator on loopback")
        _show("\n".join(map(str, deploy(session, build).steps)))
        client = session.connect()
        client.call("secretSet", name="chat", data={"HOOK_URL": CHAT_URL})
        _show("set the secret chat")
        _post_orders(client)
        _let_the_schedule_fire(emulator)
        _run_a_command(client)
        _show_tabs(emulator.spreadsheet(str(session.ids.spreadsheet)))
    click.echo("\nThat was emulated. To put a project on Google: skctl login, then skctl deploy.")


def _build_example() -> Build:
    package = Path(sheeternetes.__file__).parent
    root = package / "example" if (package / "example").is_dir() else package.parent  # a wheel, or a checkout
    _heading("Build pods/shop.py and the runtime, from Python to JavaScript")
    build = build_project(load_manifest(root))
    if build.manifest.root == Path.cwd().resolve():
        write_output(build)
    images = [[f"pods/{pod.deployment.name}.cjs", size(len(pod.image.code))] for pod in build.pods]
    _show(format_table([["Code.js", size(len(build.runtime.code))], *images]))
    return build


def _post_orders(client: Client) -> None:
    _heading("Post orders to the webhook over HTTP. The third is a redelivery of the first")
    url = client.url + client.call("webhook", name="shop")["query"]
    with requests.Session() as http:
        http.trust_env = False
        for order in ORDERS:
            response = http.post(url, json=order, allow_redirects=False, timeout=30)
            _show(f"POST {json.dumps(order):28} -> {response.status_code} {unwrap_user_html(response.text)}")
            if response.status_code != 200:
                raise SheeternetesError(
                    f"the pod did not take the order.\n{read_logs(client.get, 'shop', previous=True)}"
                )


def _let_the_schedule_fire(emulator: Emulator) -> None:
    _heading("Move the clock from 17:45 to 18:15 in Berlin, past the evening report")
    emulator.advance(minutes=30)
    if not emulator.http.requests:
        raise SheeternetesError("the pod sent no report.")
    for request in emulator.http.requests:
        _show(f"the pod sent {request.method} {request.url} {request.text}")


def _run_a_command(client: Client) -> None:
    _heading("Run a command, as `skctl run shop -- total` does")
    _show(f"result: {client.call('run', name='shop', args=['total'])['result']}")
    _show(f"log:    {read_logs(client.get, 'shop').strip()}")


def _show_tabs(book: Book) -> None:
    _heading("The spreadsheet is the cluster. Some columns of its tabs:")
    for name, columns in SHOWN_COLUMNS.items():
        header, *rows = book.tab(name).values()
        table = [[cell(row[header.index(column)], 60) for column in columns] for row in rows]
        _show(f"\n[{name}]\n{format_table([columns, *table])}")
    _show(f"\nHidden tabs hold the code, the state and the journal: {', '.join(t.name for t in book.tabs if t.hidden)}")


def _heading(text: str) -> None:
    click.secho(f"\n{text}", bold=True)


def _show(text: str) -> None:
    click.echo("\n".join(f"  {line}".rstrip() for line in text.split("\n")))
