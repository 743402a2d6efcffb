"""What someone waits for while working on a project, measured on a copy of the example."""

import functools
import itertools
import json
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks import processes, programs
from benchmarks.report import Table, verdict
from benchmarks.sampling import interleave
from sheeternetes.build import build_project
from sheeternetes.errors import SheeternetesError
from sheeternetes.manifest import load_manifest
from sheeternetes.testing import Cluster

REPOSITORY = Path(__file__).parent.parent
MAX_IMAGE_KB = 39

SMALLEST_MANIFEST = 'name = "smallest"\n\n[deployments.ping]\nsource = "pods/ping.py"\n'
SMALLEST_POD = """\
from sheetpod import Pod

pod = Pod()


@pod.command
def ping(ctx):
    return "pong"
"""

# A pod's Python is imported by its first event, so loading includes one.
LOAD_POD = """
const pod = {exports: {}};
new Function("module", "exports", %s)(pod, pod.exports);
console.log(pod.exports.handle({type: "describe"}, null).commands.join());
"""


def measure(folder: Path, rounds: int) -> Table:
    project, cache = _copy_example(folder / "example"), folder / "cache"
    budgets: dict[str, tuple[Callable[[], float], int]] = {
        "rebuild after editing one pod": (_rebuild(_copy_example(folder / "edited"), cache), 300),
        "load the bundle and a pod on V8": (_load(project, folder / "load.js"), 10),
        "ready cluster, after the first": (lambda: _ready_cluster(project), 100),
        "skctl --help": (lambda: processes.skctl(["--help"], project, cache).milliseconds, 150),
    }
    results = interleave({name: each for name, (each, _) in budgets.items()}, rounds)
    table = Table(["Toolchain", "ours", "target"])
    for name, (_, limit) in budgets.items():
        table.add(f"{name}, ms", table.times(name, results[name]), verdict(results[name], limit, " ms"))
    try:
        kilobytes = _smallest_image(folder / "smallest") / 1000
        table.add("smallest pod image, KB", f"{kilobytes:.1f}", verdict(kilobytes, MAX_IMAGE_KB, " KB"))
    except SheeternetesError as error:
        table.add("smallest pod image, KB", table.fail("smallest pod image", error))
    return table


def _copy_example(project: Path) -> Path:
    for name in ("manifest", "pods"):
        shutil.copytree(REPOSITORY / name, project / name, ignore=shutil.ignore_patterns("deployed*", "__pycache__"))
    return project


def _rebuild(project: Path, cache: Path) -> Callable[[], float]:
    pod = load_manifest(project).deployments[0].source
    original, edits = pod.read_text(encoding="utf-8"), itertools.count()

    def rebuild() -> float:
        programs.write(pod, f"{original}\nEDITION = {next(edits)}\n")
        return processes.skctl(["build"], project, cache).milliseconds

    return rebuild


def _load(project: Path, script: Path) -> Callable[[], float]:
    """Parsing and running the bundle's top level, and then the pod's. No entry point runs: they all need services."""

    @functools.cache
    def commands() -> str:
        build = build_project(load_manifest(project))
        programs.write(script, build.runtime.code + LOAD_POD % json.dumps(build.pods[0].image.code))
        return ",".join(build.pods[0].description.commands)

    def load() -> float:
        expected = commands()
        return processes.on_v8(script).expecting(expected)

    return load


def _ready_cluster(project: Path) -> float:
    """What the `cluster` fixture does."""
    start = time.perf_counter()
    with Cluster(project):
        return (time.perf_counter() - start) * 1000


def _smallest_image(project: Path) -> int:
    programs.write(project / "manifest" / "cluster.toml", SMALLEST_MANIFEST)
    programs.write(project / "pods" / "ping.py", SMALLEST_POD)
    return len(build_project(load_manifest(project)).pods[0].image.code)
