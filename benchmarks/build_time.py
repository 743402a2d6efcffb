"""The whole-process build of a 3,000-line program: `skctl transpile` against the stock command."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks import large_program, processes, programs, stock
from benchmarks.report import Table, ratio, show_ratio, verdict
from benchmarks.sampling import interleave

LINES = 3000
MAX_OF_STOCK = 0.5


def compare(folder: Path, rounds: int, *, with_stock: bool) -> Table:
    text = large_program.generate(LINES)
    source = programs.write(folder / "ours" / "program.py", text)
    ours: dict[str, Callable[[], float]] = {
        "our cache warm": lambda: _transpile(source, folder / "cache"),
        "our cache empty": lambda: _transpile(source, Path(tempfile.mkdtemp(dir=folder))),
    }
    # Stock at its quickest: default switches, and from scratch, which beats its own incremental build.
    theirs = stock.prepare(folder / "stock", text)
    baseline = {"stock": lambda: stock.transcrypt(theirs, "--build").milliseconds} if with_stock else {}
    results = interleave(ours | baseline, rounds)

    table = Table([f"Build of {len(text.splitlines()):,} lines, ms", "stock", "ours", "ours/stock", "target"])
    stock_cell = table.times("stock", results.get("stock"))
    for name in ours:
        factor = ratio(results[name], results.get("stock"))
        target = verdict(factor, MAX_OF_STOCK, " of stock")
        table.add(name, stock_cell, table.times(name, results[name]), show_ratio(factor), target)
    return table


def _transpile(source: Path, cache: Path) -> float:
    """The edit keeps the cache from holding the program itself."""
    programs.write(source, source.read_text(encoding="utf-8") + "# edited\n")
    return processes.skctl(["transpile", source.name], source.parent, cache).milliseconds
