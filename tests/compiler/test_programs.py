"""Whole programs, each compared with CPython on both engines."""

from pathlib import Path

import pytest

PROGRAMS = sorted(Path(__file__).parent.glob("*/*.py"))


@pytest.mark.parametrize("path", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_program_prints_what_cpython_prints(python, path):
    python.agrees(path.read_text(encoding="utf-8"))
