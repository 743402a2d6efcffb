"""`skctl`. Start-up time is budgeted, so a command's module is imported only when that command runs."""

import atexit
import gc
import importlib
import sys
from typing import Any

import click

from sheeternetes.errors import SheeternetesError

# Section -> command -> (its module, its line in `skctl --help`). The module defines `NAME_command`.
SECTIONS = {
    "Project": {
        "tour": ("tour", "See an example cluster work, in the emulator."),
        "build": ("project", "Build the project into apps_script_out/."),
        "login": ("project", "Log in to Google."),
        "deploy": ("project", "Build the project and deploy it."),
        "emulator": ("emulator", "Serve an emulated Google on loopback, to deploy to."),
    },
    "Cluster": {
        "get": ("listings", "List pods, nodes, deployments, events and more."),
        "run": ("pods", "Run one of a pod's commands."),
        "logs": ("pods", "Print a pod's log."),
        "webhook": ("pods", "Print a pod's webhook URL."),
        "once": ("steps", "List and settle steps whose outcome is unknown."),
        "deadletter": ("letters", "List and replay webhooks that were set aside."),
        "secret": ("secrets", "List, set and remove secrets."),
        "volume": ("volumes", "Manage volumes and their files."),
        "apply": ("deployments", "Create or change deployments from a JSON file."),
        "scale": ("deployments", "Set a deployment's number of replicas."),
        "pause": ("deployments", "Stop a deployment's pods, and keep its state."),
        "resume": ("deployments", "Start a paused deployment again."),
        "delete": ("deployments", "Remove a deployment."),
        "reconcile": ("deployments", "Make the cluster read its cells again."),
    },
    "Programs": {
        "exec": ("programs", "Transpile one Python program and run it."),
        "transpile": ("programs", "Print one Python program as a standalone script."),
    },
}
MODULES = {name: module for commands in SECTIONS.values() for name, (module, _) in commands.items()}


class Skctl(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in MODULES:
            return None
        command: click.Command = getattr(
            importlib.import_module(f"{__name__}.{MODULES[cmd_name]}"), f"{cmd_name}_command"
        )
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in MODULES and not ctx.resilient_parsing:
            from sheeternetes.wording import did_you_mean

            click.echo(
                f"{ctx.get_help()}\n\nError: no such command '{args[0]}'.{did_you_mean(args[0], MODULES)}", err=True
            )
            ctx.exit(2)
        return super().resolve_command(ctx, args)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for section, commands in SECTIONS.items():
            with formatter.section(section):
                formatter.write_dl([(name.ljust(10), summary) for name, (_, summary) in commands.items()])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except SheeternetesError as error:
            from sheeternetes.tables import printable

            sys.stdout.flush()
            click.echo(f"Error: {printable(str(error))}", err=True)
            ctx.exit(error.exit_status)


@click.group("skctl", cls=Skctl, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="sheeternetes")
def main() -> None:
    """Build, deploy and operate a Sheeternetes cluster."""
    # Python's last collection would walk a whole compilation's objects, only for the process to end.
    atexit.register(gc.freeze)
