"""The first call of each workload on V8: hand-written, through strict stock Transcrypt, and through our compiler."""

import functools
import statistics
from collections.abc import Callable, Sequence
from pathlib import Path

from benchmarks import processes, programs, stock
from benchmarks.report import Table, ratio, show_ratio, verdict
from benchmarks.sampling import Times, interleave

MAX_OF_STOCK = 0.5
MAX_MEAN_OF_JAVASCRIPT = 2

BUILDERS: dict[str, Callable[[str, Path], Path]] = {
    "JavaScript": lambda name, folder: programs.write(folder / f"{name}.twin.js", programs.javascript(name)),
    "stock": lambda name, folder: stock.build(folder / f"{name}.stock", programs.python(name)),
    "ours": lambda name, folder: programs.transpile(programs.write(folder / f"{name}.py", programs.python(name))),
}


def compare(names: Sequence[str], folder: Path, rounds: int, *, with_stock: bool) -> Table:
    kinds = [kind for kind in BUILDERS if with_stock or kind != "stock"]
    results = interleave({(name, kind): _first_call(name, kind, folder) for name in names for kind in kinds}, rounds)
    table = Table(["First call on V8, ms", *BUILDERS, "stock/JS", "ours/JS", "ours/stock", "target"])
    ratios = []
    for name in names:
        javascript, theirs, ours = (results.get((name, kind)) for kind in BUILDERS)
        ratios.append([ratio(theirs, javascript), ratio(ours, javascript), ratio(ours, theirs)])
        times = [table.times(f"{name}, {kind}", results.get((name, kind))) for kind in BUILDERS]
        table.add(name, *times, *map(show_ratio, ratios[-1]), verdict(ratios[-1][2], MAX_OF_STOCK, " of stock"))
    means = [_geometric_mean(column) for column in zip(*ratios, strict=True)]
    table.add(
        "geometric mean", "", "", "", *map(show_ratio, means), verdict(means[1], MAX_MEAN_OF_JAVASCRIPT, " of JS")
    )
    return table


def _first_call(name: str, kind: str, folder: Path) -> Callable[[], float]:
    expected = programs.checksum(name)
    build = functools.cache(lambda: BUILDERS[kind](name, folder))
    return lambda: processes.on_v8(build()).expecting(expected)


def _geometric_mean(ratios: Sequence[Times | None]) -> Times | None:
    """None if a workload is missing, since the mean of the rest would mislead."""
    known = [each for each in ratios if each]
    if len(known) < len(ratios):
        return None
    return Times(*map(statistics.geometric_mean, zip(*known, strict=True)))
