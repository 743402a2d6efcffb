"""`skctl exec` and `skctl transpile`: one Python program, with no project."""

import sys
from pathlib import Path

import click

from sheeternetes.compiler import compile_script

_PROGRAM = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command("exec")
@click.argument("file", type=_PROGRAM)
@click.option("--engine", type=click.Choice(["quickjs", "v8"]), default="quickjs", show_default=True)
def exec_command(file: Path, engine: str) -> None:
    """Transpile FILE as __main__ and run it.

    Exits with 1 for an uncaught exception, 2 when the program is refused at build, and 3 when it is stopped as
    unsupported.
    """
    from sheeternetes.execute import execute

    sys.exit(execute(compile_script(file, exact_output=True), engine, sys.stdout.write, sys.stderr.write))


@click.command("transpile")
@click.argument("file", type=_PROGRAM)
def transpile_command(file: Path) -> None:
    """Print FILE as one standalone script, with print going to console.log."""
    click.echo(compile_script(file).code, nl=False)
