"""The command line."""

import sys
import tempfile
from pathlib import Path

import click

from benchmarks import programs, run_time


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(programs.NAMES), metavar="[NAME]...")
@click.option("--rounds", "-n", type=click.IntRange(min=1), default=7, show_default=True, help="Samples of each.")
@click.option("--stock/--no-stock", default=True, help="Whether to measure stock Transcrypt too.")
@click.option("--keep", type=click.Path(file_okay=False, path_type=Path), help="A folder for our NAME.js, to profile.")
def main(names: tuple[str, ...], rounds: int, stock: bool, keep: Path | None) -> None:
    """Measure the toolchain against its budgets."""
    with tempfile.TemporaryDirectory() as temporary:
        table = run_time.compare(names or programs.NAMES, Path(temporary), rounds, with_stock=stock)
        click.echo(table)
        for script in Path(temporary).glob("*.js") if keep else ():
            assert keep
            programs.write(keep / script.name, script.read_text())
    sys.exit(bool(table.failures))


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
