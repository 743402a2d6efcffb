"""Commands that act on the project in the current folder."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheeternetes.build import build_project, write_output
from sheeternetes.cli.shared import current_target, project_root
from sheeternetes.manifest import load_manifest
from sheeternetes.wording import size

if TYPE_CHECKING:
    from sheeternetes.deploy.session import Session

CONSENT_INSTRUCTIONS = """
Google needs the owner to allow the script to run, once. Until then it answers Access Denied.
  1. Signed in as the owner, and to no other account, open {url}
  2. Choose Review permissions. At "Google hasn't verified this app", choose Advanced, then "Go to ...": the app
     is your own script. Tick every permission, or Select all.
  3. If that page offers no review, open {editor}
     and run the function doGet. It asks for the same permissions.
Waiting..."""


@click.command("build")
def build_command() -> None:
    """Build the project into apps_script_out/. A failed build leaves the last good output."""
    build = build_project(load_manifest(project_root()))
    folder = write_output(build)
    click.echo(f"Built {folder}")
    click.echo(f"  Code.js  {size(len(build.runtime.code))}")
    for pod in build.pods:
        click.echo(f"  pods/{pod.deployment.name}.cjs  {size(len(pod.image.code))}")


@click.command("deploy")
@click.option("--dry-run", is_flag=True, help="Print the plan, and change nothing.")
@click.option("--new-token", is_flag=True, help="Replace the cluster's token. The old one stops working.")
@click.option(
    "--wait",
    type=click.FloatRange(min=0),
    default=600,
    show_default=True,
    metavar="SECONDS",
    help="How long to wait for the owner's consent.",
)
def deploy_command(dry_run: bool, new_token: bool, wait: float) -> None:
    """Build the project and deploy it to Google, or to the emulator that SKCTL_EMULATOR names.

    It is safe to repeat or to interrupt: the next run does only what is left.
    """
    from sheeternetes.deploy.deployer import deploy, plan_deploy
    from sheeternetes.deploy.session import Options, Session

    manifest = load_manifest(project_root())
    target = current_target()
    place = f"the emulator at {target.emulator}" if target.emulator else "Google"
    options = Options(say=click.echo, ask_for_consent=_ask_for_consent, new_token=new_token, wait_seconds=wait)
    with Session(target, options) as session:
        if session.needs_google and not dry_run:
            session.require_login()
        build = build_project(manifest)
        if dry_run:
            plan = plan_deploy(session, build)
            click.echo(f"Deploying {manifest.name} to {place} would" + (":" if plan.steps else " change nothing."))
            for line in [*(f"- {step}" for step in plan.steps), *(f"Note: {note}" for note in plan.notes)]:
                click.echo(line)
            return
        write_output(build)
        click.echo(f"Deploying {manifest.name} to {place}")
        is_first = session.url is None
        click.echo("Deployed." if deploy(session, build).steps else "Already up to date.")
        click.echo(f"  Web app      {session.url}")
        if session.url == session.ids.url and not target.emulator:
            click.echo(f"  Spreadsheet  {session.ids.spreadsheet_url}")
        if is_first or new_token:
            click.echo(f"  Token        {target.token_file(session.ids)} (secret)")
        if is_first and not target.emulator:
            click.echo(f"  Ids          {target.ids_file} (commit this)")


def _ask_for_consent(session: "Session") -> None:
    click.echo(CONSENT_INSTRUCTIONS.format(url=session.url, editor=session.ids.editor_url))
    if session.url and sys.stdout.isatty():
        click.launch(session.url)


@click.command("login")
@click.option(
    "--client",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The JSON file of your OAuth client. Needed only the first time.",
)
@click.option("--no-browser", is_flag=True, help="Print the address to open elsewhere, and ask for the one it ends at.")
def login_command(client: Path | None, no_browser: bool) -> None:
    """Log in to Google. With no OAuth client yet, it explains how to make one."""
    from sheeternetes.deploy.login import log_in

    saved = log_in(current_target(), client, ask=click.prompt if no_browser else None)
    click.echo(f"Logged in. The login is in {saved}, readable only by you. Next: skctl deploy")
