"""How the time of a loop grows from n to ten times n: about 10 times if it is linear, and 100 if quadratic."""

import functools
import itertools
import runpy
from collections.abc import Callable
from pathlib import Path

from benchmarks import processes, programs
from benchmarks.report import Table, ratio, show_ratio, verdict
from benchmarks.sampling import interleave

SOURCE = Path(__file__).with_name("growth_cases.py")
CASES = ["index_string", "index_string_with_emoji", "add_to_string", "pop_first", "tuple_keys"]
ENGINES = {"V8": processes.on_v8, "QuickJS": processes.on_quickjs}
SIZES = (10_000, 100_000)
MAX_GROWTH = 20
MAX_ROUNDS = 3  # enough to tell 10 from 100


def measure(folder: Path, rounds: int) -> Table:
    keys = itertools.product(CASES, ENGINES, SIZES)
    results = interleave({key: _loop(*key, folder) for key in keys}, min(rounds, MAX_ROUNDS))
    table = Table(["Growth, ms", *(f"n = {size:,}" for size in SIZES), "growth", "target"])
    for case, engine in itertools.product(CASES, ENGINES):
        name = f"{case.replace('_', ' ')}, {engine}"
        small, large = (results[case, engine, size] for size in SIZES)
        factor = ratio(large, small)
        times = [table.times(name, each) for each in (small, large)]
        table.add(name, *times, show_ratio(factor), verdict(factor, MAX_GROWTH))
    return table


def _loop(case: str, engine: str, size: int, folder: Path) -> Callable[[], float]:
    program = programs.timed(SOURCE.read_text(encoding="utf-8"), f"{case}({size})")
    build = functools.cache(lambda: programs.transpile(programs.write(folder / f"{case}_{size}.py", program)))
    return lambda: ENGINES[engine](build()).expecting(_expected(case, size))


@functools.cache
def _expected(case: str, size: int) -> str:
    return str(runpy.run_path(str(SOURCE))[case](size))
