"""A pod compiled as a CommonJS module: its size, and what crosses its boundary with JavaScript."""

import json

import pytest

from sheeternetes.compiler import compile_commonjs
from sheeternetes.emulator import available_engines, run_script

HEADER = "from sheetpod import Pod\npod = Pod()\n"


def image(python, source):
    return compile_commonjs(python.write(HEADER + source, "pod.py"), python.folder, "sheetpod.image", ["handle"]).code


def run_command(code, engine):
    """Loads the image as the node does, and gives what its `ping` command answers, or the error's traceback."""
    script = f"""
        const module = {{}};
        new Function("module", {json.dumps(code)})(module);
        const node = {{print() {{}}, answer: (text) => console.log(text)}};
        const event = {{type: "run", fn: "ping", argsJson: '["\\\\ud83d\\\\ude00"]'}};
        try {{
            module.exports.handle(event, {{"sheetpod/v1": node}});
        }} catch (error) {{
            console.log(error.traceback);
        }}
    """
    return run_script(script, engine).logs[-1]


@pytest.mark.parametrize(
    "source", ["@pod.command\ndef ping(ctx):\n    return 'pong'", "@pod.webhook\ndef hook(ctx, request):\n    pass"]
)
def test_the_smallest_images_are_within_the_budget(python, source):
    assert len(image(python, source)) <= 39_000


@pytest.mark.parametrize("engine", available_engines())
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("return len(text)", "1"),
        ("return 1 / 0", 'File "pod.py", line 5, in ping\nZeroDivisionError'),
        ("try:\n        range(2**64)\n    finally:\n        return 1", "Unsupported: a range past"),
        (
            "def g():\n        try:\n            yield 1\n        finally:\n            pass\n    return next(g())",
            "Unsupported: leaving a generator",
        ),
    ],
)
def test_a_handlers_outcome_reaches_javascript(python, engine, body, expected):
    assert expected in run_command(image(python, f"@pod.command\ndef ping(ctx, text):\n    {body}"), engine)
