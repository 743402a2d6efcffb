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
    """Each compiler keeps its own library between builds, so warm is set against warm, and empty against empty."""
    text = large_program.generate(LINES)
    ours = programs.write(folder / "ours" / "program.py", text)
    measures: dict[tuple[str, str], Callable[[], float]] = {
        ("warm", "ours"): lambda: _transpile(ours, folder / "cache"),
        ("empty", "ours"): lambda: _transpile(ours, Path(tempfile.mkdtemp(dir=folder))),
    }
    if with_stock:
        warm, empty = (stock.prepare(folder / name, text) for name in ("stock warm", "stock empty"))
        measures["warm", "stock"] = lambda: stock.transcrypt(_edited(warm), *stock.STRICT).milliseconds
        measures["empty", "stock"] = lambda: stock.transcrypt(_edited(empty), "--build", *stock.STRICT).milliseconds
    results = interleave(measures, rounds)

    table = Table([f"Build of {len(text.splitlines()):,} lines, ms", "stock", "ours", "ours/stock", "target"])
    for cache in ("warm", "empty"):
        factor = ratio(results[cache, "ours"], results.get((cache, "stock")))
        times = [table.times(f"caches {cache}, {kind}", results.get((cache, kind))) for kind in ("stock", "ours")]
        table.add(f"caches {cache}", *times, show_ratio(factor), verdict(factor, MAX_OF_STOCK, " of stock"))
    return table


def _transpile(source: Path, cache: Path) -> float:
    return processes.skctl(["transpile", _edited(source).name], source.parent, cache).milliseconds


def _edited(source: Path) -> Path:
    """So that no compiler can reuse its last translation."""
    return programs.write(source, source.read_text(encoding="utf-8") + "# edited\n")
