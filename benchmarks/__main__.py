"""The command line."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from benchmarks import build_time, growth, programs, run_time, toolchain
from benchmarks.report import Table

PARTS = ["workloads", "build", "toolchain", "growth"]


@click.command(epilog=f"Parts: {', '.join(PARTS)}.\n\nWorkloads: {', '.join(programs.NAMES)}.")
@click.argument("names", nargs=-1, type=click.Choice([*PARTS, *programs.NAMES]), metavar="[NAME]...")
@click.option("--rounds", "-n", type=click.IntRange(min=1), default=7, show_default=True, help="Samples of each.")
@click.option("--no-stock", is_flag=True, help="Leave stock Transcrypt out.")
@click.option(
    "--keep",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep each workload's script there, for `node --cpu-prof NAME.js`.",
)
def main(names: tuple[str, ...], rounds: int, no_stock: bool, keep: Path | None) -> None:
    """Measure the toolchain against its budgets: everything, or the parts and workloads that are named.

    A figure is the median, with the minimum in brackets, and the median is judged. The exit status is 1 if a
    measurement failed or gave a wrong result. A missed target does not change it.
    """
    if shutil.which("node") is None:
        raise click.ClickException("the benchmarks need Node.js, and `node` is not on PATH.")
    failed = False
    with tempfile.TemporaryDirectory() as temporary:
        for table in _tables(names or PARTS, Path(temporary), rounds, with_stock=not no_stock, keep=keep):
            click.echo(f"{table}\n")
            failed |= bool(table.failures)
    sys.exit(int(failed))


def _tables(names: Sequence[str], folder: Path, rounds: int, *, with_stock: bool, keep: Path | None) -> Iterator[Table]:
    if workloads := [name for name in programs.NAMES if name in names or "workloads" in names]:
        yield run_time.compare(workloads, folder, rounds, with_stock=with_stock)
        if keep:
            for script in folder.glob("*.js"):
                programs.write(keep / script.name, script.read_text(encoding="utf-8"))
    if "build" in names:
        yield build_time.compare(folder / "build", rounds, with_stock=with_stock)
    if "toolchain" in names:
        yield toolchain.measure(folder / "toolchain", rounds)
    if "growth" in names:
        yield growth.measure(folder / "growth", rounds)


if __name__ == "__main__":
    main(prog_name="python -m benchmarks")
