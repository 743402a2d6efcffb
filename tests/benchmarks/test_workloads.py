"""A benchmark means something only while every version of it does the same work."""

import pytest

from benchmarks import programs
from sheeternetes.compiler import compile_script
from sheeternetes.emulator import available_engines, run_script

# V8 where there is one: it runs these several times faster.
ENGINE = available_engines()[-1]


@pytest.mark.parametrize("name", programs.NAMES)
def test_a_workload_and_its_twin_give_cpythons_checksum(name, python):
    expected = ["loaded", programs.checksum(name)]
    transpiled = compile_script(python.write(programs.python(name))).code

    for script in (programs.javascript(name), transpiled):
        execution = run_script(script, ENGINE)
        assert (execution.error, execution.logs) == (None, expected)
