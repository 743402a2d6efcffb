"""`skctl emulator`."""

import contextlib
import time

import click

from sheeternetes.emulator import Emulator

TICK_SECONDS = 0.25


@click.command("emulator")
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="The default is any free port.")
def emulator_command(port: int) -> None:
    """Serve an emulated Google account on loopback until Ctrl-C, for other skctl commands to aim at.

    It keeps nothing when it stops, its owner consents to every script, and pods' outgoing requests fail.
    """
    emulator = Emulator()
    with emulator.serve(port, auto_consent=True) as server, contextlib.suppress(KeyboardInterrupt):
        click.echo(f"An emulated Google account is running. In another terminal:\n  export SKCTL_EMULATOR={server.url}")
        while True:
            time.sleep(TICK_SECONDS)
            emulator.advance(seconds=max(0, time.time() - emulator.now.timestamp()))
            emulator.executions.clear()
