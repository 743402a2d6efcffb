"""What the compiler will not build, and what it says about it."""

import pytest

from sheeternetes.compiler import Refused, compile_script, subset


def refusals(python, source):
    with pytest.raises(Refused) as caught:
        compile_script(python.write(source))
    return caught.value.refusals


@pytest.mark.parametrize(
    ("source", "problem", "fix"),
    [
        ("async def f(): pass", "`async def`", "synchronously"),
        ("import requests", "module `requests`", "ctx.http"),
        ("from urllib.request import urlopen", "module `urllib.request`", "ctx.http"),
        ("from urllib import request", "`urllib.request`", "ctx.http"),
        ("import threading", "module `threading`", "one thread"),
        ("import numpy", "module `numpy`", "beside your code"),
        ("import jsno", "module `jsno`", "`json`"),
        ("from json import lodas", "`json.lodas`", "`loads`"),
        ("import json; json.nothing_like_it", "`json.nothing_like_it`", "offers: "),
        ("from . import sibling", "no parent package", "full name"),
        ("eval('1')", "`eval`", "json.loads"),
        ("open('f')", "`open`", "ctx.volume"),
        ("prnit(1)", "`prnit` is not defined", "`print`"),
        ("locals()", "`locals`", "in a function"),
        ("x = 1; x is 1000", "`is` with a literal", "=="),
        (r"x = '\ud83d\ude00'", "surrogates", "character itself"),
        ("class A(metaclass=type): pass", "metaclasses", "__init_subclass__"),
        ("class A(type): pass", "metaclasses", "__init_subclass__"),
        ("dir()", "`dir` with 0", "dict"),
        ("def f(a, b): a.__class__ = b", "changing `__class__`", "new object"),
        ("def f(a, b): a.__dict__ = b", "changing `__dict__`", "update"),
        ("def f(a, b): a.__defaults__ = b", "changing `__defaults__`", "namedtuple"),
        ("return 1", "'return' outside function", "valid Python"),
        ("x = (", "never closed", "valid Python"),
    ],
)
def test_a_refusal_names_the_problem_and_a_fix(python, source, problem, fix):
    [refusal] = refusals(python, source)
    assert (refusal.file, refusal.line) == ("program.py", 1)
    assert problem in refusal.problem
    assert fix in refusal.fix


@pytest.mark.parametrize(
    "source",
    [
        "from runtime_py.native import host",
        "import runtime_py.gas",
        "from time import host",
        "import time; time.host",
        "import _civil",
        "from datetime import _clock",
        "import datetime._clock",
        "from datetime._clock import *",
    ],
)
def test_a_program_cannot_reach_the_host_through_the_library(python, source):
    assert "not available" in refusals(python, source)[0].problem


def test_a_library_module_as_a_value_has_only_its_public_names(python):
    outcome = python.run("import time; module = time; print(hasattr(module, 'host'), hasattr(module, 'sleep'))")
    assert outcome.stdout == "False True\n"


def test_all_refusals_of_all_modules_come_in_one_run(python):
    python.write("import socket\nimport broken", "helper.py")
    python.write("def f(:", "broken.py")
    found = refusals(python, "from helper import socket\nfrom broken import f\n\nexec('')\nopen('f')")
    assert [(each.file, each.line) for each in found] == [
        ("broken.py", 1),
        ("helper.py", 1),
        ("program.py", 4),
        ("program.py", 5),
    ]


def test_the_caret_points_at_the_character_not_the_byte(python):
    [refusal] = refusals(python, "if True:\n    print('привет', eval)")
    assert str(refusal).splitlines()[:3] == [
        "program.py:2:21: `eval` is not supported",
        "    print('привет', eval)",
        "                    ^",
    ]


def test_a_missing_optional_package_is_an_import_error(python):
    python.agrees("try:\n    import no_such_package\nexcept ImportError as error:\n    print(error)")


@pytest.mark.parametrize(
    "source",
    ["x = " + "[" * 5000 + "]" * 5000, "x = 1" + " + 1" * 100_000, "x = " + "-" * (subset.MAX_NESTING + 1) + "1"],
    ids=["brackets", "chain", "unary"],
)
def test_deep_nesting_is_refused(python, source):
    assert "nested" in refusals(python, source)[0].problem


def test_nesting_within_the_limit_runs(python):
    depth = subset.MAX_NESTING - 10
    branches = "".join(f"elif x == {n}:\n    print({n})\n" for n in range(depth))
    python.agrees(f"x = 1{' + 1' * (depth - 5)}\nif False:\n    pass\n{branches}")


def test_an_oversized_file_is_refused(python):
    assert "larger than" in refusals(python, "#" * subset.MAX_SOURCE_BYTES + "\n")[0].problem


@pytest.mark.parametrize("encoding", ["utf-16", "cp1251"])
def test_a_file_that_is_not_utf8_is_refused_by_cause(tmp_path, encoding):
    path = tmp_path / "program.py"
    path.write_bytes("print('привет')\n".encode(encoding))
    with pytest.raises(Refused, match="not UTF-8"):
        compile_script(path)


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("print((-8) ** 0.5)", "a complex result"),
        ("def f(): pass\nprint(hasattr(f, '__closure__'))", "function.__closure__"),
        ("from decimal import Decimal\nprint(hasattr(Decimal(1), 'rotate'))", "Decimal.rotate"),
        ("import time\nprint(getattr(time, 'tzset', None))", "time.tzset"),
        ("try:\n    range(2**64)\nexcept BaseException:\n    print('caught')", "a range past"),
        ("def f():\n    try:\n        range(2**64)\n    finally:\n        return\nf()", "a range past"),
        ("def f():\n    try:\n        yield\n    finally:\n        print('late')\nnext(f())", "close()"),
    ],
)
def test_what_only_shows_at_run_time_stops_the_program_by_name(python, source, named):
    outcome = python.run(source)
    assert (outcome.status, outcome.stdout) == (3, "")
    assert named in outcome.stderr
