"""Runs many generated cases as one program, with the in-line fast paths and without, and compares with CPython."""

import textwrap

from sheeternetes.compiler import compile_script
from sheeternetes.emulator import available_engines
from sheeternetes.execute import execute

_UNSUPPORTED = 3
_MARK = "\n#case "

# `shown` is repr with sets sorted, since their order may differ.
_PRELUDE = """
def shown(value):
    if isinstance(value, (set, frozenset)):
        return type(value).__name__ + repr(sorted(map(shown, value)))
    if isinstance(value, dict):
        return type(value).__name__ + shown(list(value.items()))
    if isinstance(value, (list, tuple)):
        return type(value).__name__ + "(" + ", ".join(map(shown, value)) + ")"
    return type(value).__name__ + ":" + ascii(value)

def run_case(index, case):
    print("\\n#case", index)
    try:
        print(shown(case()))
    except Exception as error:
        print("raises", type(error).__name__)
"""


def indented(*lines):
    return textwrap.indent("\n".join(lines), "    ")


def attempted(statement):
    """The statement, printing the type of any exception in place of raising it."""
    return f"try:\n{indented(statement)}\nexcept Exception as error:\n    print(type(error).__name__)"


def agree_both_ways(python, cases, setup=""):
    """Each case is the body of a function. One that stops as unsupported is passed over, but few may."""
    for is_hot in (False, True):
        remaining, stops = cases, 0
        while remaining:
            source = _program(remaining, setup, is_hot)
            done = _compare(python, source, remaining, "in a loop" if is_hot else "outside loops")
            stops += done < len(remaining)
            assert stops <= 2 + len(cases) // 50, f"too many cases are unsupported, such as:\n{remaining[done]}"
            remaining = remaining[done + 1 :]


def _program(cases, setup, is_hot):
    functions = [f"def case_{index}():\n{indented(case)}" for index, case in enumerate(cases)]
    calls = [f"run_case({index}, case_{index})" for index in range(len(cases))]
    # A function that a loop names gets the fast paths.
    run = ["for _ in [0]:", indented(*calls)] if is_hot else calls
    return "\n".join([_PRELUDE, textwrap.dedent(setup), *functions, *run, ""])


def _compare(python, source, cases, way):
    """Returns how many cases ran to their end."""
    expected = python.cpython(source).split(_MARK)[1:]
    done = len(cases)
    program = compile_script(python.write(source), exact_output=True)
    for engine in available_engines():
        stdout, stderr = [], []
        status = execute(program, engine, stdout.append, stderr.append)
        actual = "".join(stdout).split(_MARK)[1:]
        if status:
            is_unsupported = status == _UNSUPPORTED and "is not supported" in "".join(stderr)
            assert is_unsupported and actual, f"on {engine}, {way}:\n{cases[len(actual) - 1]}\n{stderr}"
            actual.pop()
            done = min(done, len(actual))
        else:
            assert len(actual) == len(expected)
        wrong = [_difference(*each) for each in zip(cases, expected, actual, strict=False) if each[1] != each[2]]
        assert not wrong, f"{len(wrong)} differ on {engine}, {way}:\n" + "\n".join(sorted(wrong, key=len)[:8])
    return done


def _difference(case, expected, actual):
    pairs = zip([*expected.split("\n"), "(end)"], [*actual.split("\n"), "(end)"], strict=False)
    line, (theirs, ours) = next((line, pair) for line, pair in enumerate(pairs) if pair[0] != pair[1])
    return f"{case}\n  output line {line}: CPython {theirs[:300]}\n  output line {line}:    ours {ours[:300]}\n"
