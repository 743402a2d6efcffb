"""The workloads, as programs for the stopwatch: each prints a line once loaded, and then its checksum."""

import runpy
from pathlib import Path

from sheeternetes.compiler import compile_script

FOLDER = Path(__file__).with_name("workloads")
NAMES = sorted(path.stem for path in FOLDER.glob("*.py"))


def source(name: str) -> str:
    return (FOLDER / f"{name}.py").read_text(encoding="utf-8")


def checksum(name: str) -> str:
    """What CPython returns."""
    return str(runpy.run_path(str(FOLDER / f"{name}.py"))["main"]())


def timed(definitions: str, call: str) -> str:
    return f'{definitions}\n\nprint("loaded")\nprint({call})\n'


def python(name: str) -> str:
    return timed(source(name), "main()")


def javascript(name: str) -> str:
    """In a strict function, as both compilers' output is, so that no name is a global."""
    twin = (FOLDER / f"{name}.js").read_text(encoding="utf-8")
    return f'(function () {{ "use strict"; {twin}\nconsole.log("loaded");\nconsole.log(main());\n}})();\n'


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def transpile(path: Path) -> Path:
    """Our script, beside its source."""
    return write(path.with_suffix(".js"), compile_script(path).code)
