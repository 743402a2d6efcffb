"""Builds with the stock Transcrypt command."""

from pathlib import Path

from benchmarks import processes
from benchmarks.processes import Timed

STRICT = ["--opov", "--kwargs", "--tconv", "--iconv", "--keycheck"]

# Stock Transcrypt has no json. This one favours it: it returns plain objects, where Python's returns dicts.
JSON_SHIM = """\
def dumps(value):
    return JSON.stringify(value)

def loads(text):
    return JSON.parse(text)
"""


def transcrypt(source: Path, *switches: str) -> Timed:
    """Builds into __target__ beside the source. Minifying needs Java, so it is off."""
    return processes.run([processes.command("transcrypt"), "--nomin", *switches, source.name], source.parent)


def prepare(folder: Path, python: str) -> Path:
    """Writes a program, and the shim beside it, into a folder of their own."""
    folder.mkdir(parents=True)
    (folder / "json.py").write_text(JSON_SHIM)
    source = folder / "program.py"
    source.write_text(python, encoding="utf-8")
    return source


def build(folder: Path, python: str) -> Path:
    """The main module, built with every strict switch on."""
    transcrypt(prepare(folder, python), *STRICT)
    main = folder / "__target__" / "program.js"
    return main.rename(main.with_suffix(".mjs"))
