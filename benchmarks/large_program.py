"""A long program for timing builds: the workloads over and over, each copy under names of its own."""

import ast
import itertools
import re

from benchmarks import programs


def generate(lines: int) -> str:
    """At least that long. It calls every copy, so that a compiler can drop nothing."""
    text = ""
    for number, name in enumerate(itertools.cycle(programs.NAMES)):
        if text.count("\n") >= lines:
            break
        text += f"{_renamed(programs.source(name), number)}\n\nprint(main_{number}())\n\n"
    return text


def _renamed(source: str, number: int) -> str:
    names = []
    for statement in ast.parse(source).body:
        match statement:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign(targets=[ast.Name(id=name)]):
                names.append(name)
    return re.sub(rf"\b({'|'.join(names)})\b", rf"\1_{number}", source)
