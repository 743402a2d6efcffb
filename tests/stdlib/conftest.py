"""Each test runs one program on CPython and, transpiled, on the engines. CPython's output is the expected value."""

import os
import subprocess
import sys
import textwrap

import pytest
from hypothesis import Phase, given, settings

from sheeternetes.compiler import compile_script
from sheeternetes.emulator import available_engines, run_script

SHOW = """
def show(label, compute):
    try:
        print(label, ascii(compute()))
    except Exception as error:
        print(label, "raises", type(error).__name__, {detail})
"""


def draw(strategy, count):
    cases = []

    # `count` is for the quick profile.
    scale = settings().max_examples // settings.get_profile("quick").max_examples

    @settings(max_examples=count * scale, phases=[Phase.generate])
    @given(strategy)
    def collect(case):
        cases.append(case)

    collect()
    return cases


@pytest.fixture
def same_output(python):
    """Like `python.agrees`, with CPython in a process of its own, so that its zone and its loggers are fresh."""

    def check(source, zone="Etc/UTC"):
        python.require_reference()
        path = python.write(source)
        command = [sys.executable, "-I", "-X", "utf8", path]
        expected = subprocess.check_output(command, env={**os.environ, "TZ": zone}, encoding="utf-8").splitlines()
        assert expected
        code = compile_script(path).code
        for engine in available_engines():
            execution = run_script(code, engine, time_zone=zone)
            assert execution.error is None, execution.error.properties.get("traceback", execution.error)
            lines = "\n".join(execution.logs).splitlines()
            different = [f"want {a}\n got {b}" for a, b in zip(expected, lines, strict=False) if a != b]
            assert not different, f"{len(different)} lines on {engine}:\n" + "\n".join(sorted(different, key=len)[:8])
            assert len(lines) == len(expected)

    return check


@pytest.fixture
def same_values(same_output):
    """Evaluate expressions, one a line, after some set-up. A line that starts with ~ may word its error freely."""

    def check(setup, expressions, **options):
        lines = [line.strip() for line in expressions.strip().splitlines() if line.strip()]
        calls = [f"show({line!r}, lambda: ({line.lstrip('~')}))" for line in lines]
        show = SHOW.format(detail='"" if label[0] == "~" else ascii(str(error))')
        same_output("\n".join([textwrap.dedent(setup), show, *calls, ""]), **options)

    return check


@pytest.fixture
def same_on_cases(same_output):
    """Call each function named check_* in the source with each tuple of literals that the strategy draws."""

    def check(source, strategy, count=100, **options):
        source = textwrap.dedent(source)
        names = [line[4 : line.index("(")] for line in source.splitlines() if line.startswith("def check_")]
        assert names
        loop = f"""
for case in {draw(strategy, count)!a}:
    for check in [{", ".join(names)}]:
        show(check.__name__ + ascii(case), lambda: check(*case))
"""
        same_output(source + SHOW.format(detail='""') + loop, **options)

    return check
