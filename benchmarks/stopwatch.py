"""`python -m benchmarks.stopwatch FILE` does on QuickJS what stopwatch.js does on V8."""

import json
import sys
import time
from pathlib import Path

from sheeternetes.emulator import run_script


def main(script: Path) -> None:
    marks: list[float] = []
    execution = run_script(script.read_text(), "quickjs", on_log=lambda _: marks.append(time.perf_counter()))
    if execution.error:
        sys.exit(execution.error.properties.get("traceback") or str(execution.error))
    print(json.dumps({"milliseconds": (marks[-1] - marks[-2]) * 1000, "result": execution.logs[-1]}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
