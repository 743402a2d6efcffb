"""What a linked script holds, and what it leaves out."""

import ast
import os
import subprocess
import sys

import pytest

from sheeternetes.compiler import compile_script
from sheeternetes.compiler.modules import Modules, kernel
from sheeternetes.compiler.sources import STDLIB, Finder, library_modules
from sheeternetes.emulator import available_engines, check_syntax, run_script

EVERYTHING = (
    "".join(f"import {name}\nprint(len(vars({name})) >= 0)\n" for name in library_modules())
    + "import builtins\nprint(getattr(builtins, 'le' + 'n')('ab'))"
)


def build(python, source):
    return compile_script(python.write(source))


def test_a_program_with_the_whole_library_and_kernel_is_es2019_ascii_and_loads(python):
    code = build(python, EVERYTHING).code
    check_syntax(code)
    assert code.isascii()
    for engine in available_engines():
        assert run_script(code, engine).logs == ["True"] * len(library_modules()) + ["2"]


def test_every_library_module_compiles():
    modules = Modules(Finder([], STDLIB, shadows_stdlib=False))
    for path in STDLIB.rglob("*.py"):
        name = ".".join(path.relative_to(STDLIB).with_suffix("").parts).removesuffix("__init__").rstrip(".")
        if name:
            assert modules.body(modules.find(name, for_library=True)).parts


def test_the_kernel_implements_every_declared_native_function():
    for stub in STDLIB.parent.rglob("*.pyi"):
        declared = {node.name for node in ast.parse(stub.read_bytes()).body if isinstance(node, ast.FunctionDef)}
        assert {f"{stub.stem}.{name}" for name in declared} <= kernel().exports.keys()


def test_unused_library_functions_and_methods_are_left_out(python):
    code = build(python, "import textwrap\nprint(textwrap.dedent(' a'.rstrip()))").code
    assert '"$rstrip"' in code
    assert "TextWrapper" not in code
    assert "$zfill" not in code


def test_an_unused_import_costs_almost_nothing(python):
    assert len(build(python, "import decimal\nprint(1)").code) - len(build(python, "print(1)").code) < 200


def test_a_method_named_only_at_run_time_is_linked(python):
    python.agrees("from datetime import date\nprint(getattr('a', 'up' + 'per')(), getattr(date.min, 'week' + 'day')())")


def test_a_script_leaves_the_engine_as_it_found_it(python):
    snapshot = "console.log([this, Object.prototype, Array.prototype].map(Object.getOwnPropertyNames).join());"
    logs = run_script(snapshot + build(python, EVERYTHING).code + snapshot).logs
    assert logs[0] == logs[-1]


@pytest.mark.parametrize("cache", ["empty", "unwritable"])
def test_the_output_depends_on_neither_hash_seed_nor_cache(python, tmp_path, cache):
    path = python.write("import json, datetime\nprint(json.dumps({'day': str(datetime.date(2027, 1, 4))}))")
    folder = tmp_path / "cache" if cache == "empty" else path / "not a folder"
    environment = {**os.environ, "PYTHONHASHSEED": str(len(cache)), "XDG_CACHE_HOME": str(folder)}
    command = [sys.executable, "-c", "from sheeternetes.cli import main; main()", "transpile", path]
    assert subprocess.check_output(command, env=environment, text=True) == compile_script(path).code
