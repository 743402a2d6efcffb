"""A traceback names the same files, lines and functions as CPython's."""

import re
import subprocess
import sys

import pytest

from sheeternetes.emulator import available_engines

PROGRAMS = {
    "through a method and a module": """
        import helper

        class Shop:
            def total(self, items):
                return sum([helper.price(item) for item in items])

        Shop().total(["tea"])
    """,
    "a call over several lines": """
        def fail(a, b):
            raise ValueError("no")

        def outer():
            return fail(
                len("a"),
                len("b"),
            )

        outer()
    """,
    "a chain over several lines": """
        (
            "a b"
            .upper()
            .index("c")
            .bit_length()
        )
    """,
    "an operator over several lines": """
        total = (
            1 // (len("a")
                  - len("b"))
        )
    """,
    "a callback": "sorted([1, 0], key=lambda n: 1 // n)",
    "a generator": """
        def numbers():
            yield 1
            assert False, "stop"

        for number in numbers():
            pass
    """,
    "a chained exception": """
        def parse():
            try:
                {}["key"]
            except KeyError as error:
                raise RuntimeError("wrapped") from error

        parse()
    """,
    "a property in a class body": """
        class Outer:
            @property
            def value(self):
                raise LookupError

        class Other:
            copy = Outer().value
    """,
}


def frames(text):
    return re.findall(r'File ".*?(\w+\.py)", line (\d+), in (\S+)', text)


@pytest.mark.parametrize("engine", available_engines())
@pytest.mark.parametrize("name", PROGRAMS)
def test_frames_match_cpython(python, name, engine):
    python.write("PRICES = {}\n\n\ndef price(item):\n    return PRICES[item]\n", "helper.py")
    outcome = python.run(PROGRAMS[name], engine)
    expected = subprocess.run([sys.executable, "-B", python.folder / "program.py"], capture_output=True, text=True)
    assert outcome.status == 1
    # From 3.12 CPython gives a comprehension no frame.
    shown = [frame for frame in frames(outcome.stderr) if frame[2] != "<listcomp>"]
    assert shown == [frame for frame in frames(expected.stderr) if frame[2] != "<listcomp>"]
    assert outcome.stderr.splitlines()[-1].partition(":")[0] == expected.stderr.splitlines()[-1].partition(":")[0]


@pytest.mark.parametrize("engine", available_engines())
def test_runaway_recursion_is_summarised(python, engine):
    lines = python.run("def f():\n    f()\nf()", engine).stderr.splitlines()
    assert len(lines) < 10
    assert lines[-1].startswith("RecursionError")
