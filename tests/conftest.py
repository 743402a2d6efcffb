"""Runs Python source on CPython and transpiled, so that CPython supplies every expected value."""

import contextlib
import io
import sys
import textwrap
import types
import warnings
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from sheeternetes.compiler import compile_script
from sheeternetes.emulator import available_engines
from sheeternetes.execute import execute

_COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=10, derandomize=True, **_COMMON)
settings.register_profile("long", max_examples=300, **_COMMON)
settings.load_profile("quick")


class Outcome(NamedTuple):
    status: int
    stdout: str
    stderr: str


class Python:
    def __init__(self, folder):
        self.folder = folder

    def write(self, source, name="program.py"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(source), encoding="utf-8")
        return path

    @staticmethod
    def require_reference():
        if sys.version_info[:2] != (3, 11):
            pytest.skip("the compiler follows Python 3.11, so only that version can supply expected values")

    def cpython(self, source):
        """What the program prints on CPython."""
        self.require_reference()
        path, output = self.write(source), io.StringIO()
        main, modules, depth = types.ModuleType("__main__"), dict(sys.modules), sys.getrecursionlimit()
        with pytest.MonkeyPatch.context() as patch, contextlib.redirect_stdout(output):
            patch.syspath_prepend(self.folder)
            patch.setattr(sys, "dont_write_bytecode", True)
            patch.setitem(sys.modules, "__main__", main)
            try:
                with warnings.catch_warnings(action="ignore"):
                    exec(compile(path.read_bytes(), path, "exec"), vars(main))
            finally:
                sys.setrecursionlimit(depth)
                for name in sys.modules.keys() - modules.keys():
                    if str(self.folder) in repr(sys.modules[name]):
                        del sys.modules[name]
        return output.getvalue()

    def run(self, source, engine="quickjs"):
        """The outcome of the transpiled program. Raises Refused if it does not build."""
        return self._execute(compile_script(self.write(source), exact_output=True), engine)

    def agrees(self, source):
        """Asserts that each engine prints what CPython prints, and returns that text."""
        expected = self.cpython(source)
        assert expected, "the program must print something"
        program = compile_script(self.write(source), exact_output=True)
        for engine in available_engines():
            outcome = self._execute(program, engine)
            assert outcome.status == 0, f"on {engine}:\n{outcome.stderr}"
            assert outcome.stdout.split("\n") == expected.split("\n"), f"on {engine}"
        return expected

    def evaluates(self, *expressions, setup=""):
        """`agrees` for each expression's repr, or the type of the exception that it raises."""
        shown = "".join(f"_show({index}, lambda: {each})\n" for index, each in enumerate(expressions))
        return self.agrees(textwrap.dedent(setup) + _SHOW + shown)

    @staticmethod
    def _execute(program, engine):
        stdout, stderr = [], []
        status = execute(program, engine, stdout.append, stderr.append)
        return Outcome(status, "".join(stdout), "".join(stderr))


_SHOW = """
def _show(index, evaluate):
    try:
        print(index, repr(evaluate()))
    except Exception as error:
        print(index, "raises", type(error).__name__)
"""


@pytest.fixture
def python(tmp_path):
    return Python(tmp_path)


def pytest_terminal_summary(terminalreporter):
    if "v8" not in available_engines():
        terminalreporter.write_line("Node is not on PATH, so nothing ran on V8.", yellow=True)
