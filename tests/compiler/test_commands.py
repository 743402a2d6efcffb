"""`skctl exec` and `skctl transpile`."""

import pytest
from click.testing import CliRunner

from sheeternetes.cli import main
from sheeternetes.emulator import available_engines, run_script


@pytest.mark.parametrize("engine", available_engines())
@pytest.mark.parametrize(
    ("source", "status", "stdout", "stderr"),
    [
        ("print('a', end='')\nprint('%s é\\0', end='!')", 0, "a%s é\0!", ""),
        ("import sys\nprint('warning', file=sys.stderr)", 0, "", "warning\n"),
        ("print('before')\n1 / 0", 1, "before\n", 'File "program.py", line 2'),
        ("import requests", 2, "", "program.py:1:8: module `requests`"),
        ("range(2**64)", 3, "", "not supported"),
        ("raise SystemExit", 0, "", ""),
        ("raise SystemExit(7)", 7, "", ""),
        ("raise SystemExit('goodbye')", 1, "", "goodbye\n"),
    ],
)
def test_exec_behaves_as_a_process(python, engine, source, status, stdout, stderr):
    result = CliRunner().invoke(main, ["exec", str(python.write(source)), "--engine", engine])
    assert (result.exit_code, result.stdout) == (status, stdout)
    assert stderr in result.stderr if stderr else not result.stderr


def test_transpile_prints_a_script_that_logs_whole_lines(python):
    result = CliRunner().invoke(main, ["transpile", str(python.write("print(1, end=' ')\nprint(2)\nprint(3, end='')"))])
    assert run_script(result.stdout).logs == ["1 2", "3"]


def test_a_transpiled_script_throws_its_traceback(python):
    result = CliRunner().invoke(main, ["transpile", str(python.write("\n[][0]"))])
    assert 'File "program.py", line 2' in run_script(result.stdout).error.message
