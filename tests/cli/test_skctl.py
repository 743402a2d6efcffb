"""The installed `skctl`, in processes of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from sheeternetes.cli import MODULES
from sheeternetes.tables import format_table
from tests.build.projects import write_project

SKCTL = str(Path(sys.executable).with_name("skctl"))


def test_help_imports_no_command():
    program = "import sys; from sheeternetes.cli import main; main(['-h'], standalone_mode=False); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).splitlines()[-1].split()
    assert sorted(name for name in modules if name.startswith(("sheeternetes", "requests", "google"))) == [
        "sheeternetes",
        "sheeternetes.cli",
        "sheeternetes.errors",
    ]


def test_every_command_has_help(skctl):
    for name in MODULES:
        assert f"Usage: skctl {name}" in skctl(name, "--help").stdout


def test_an_unknown_command_prints_help_and_fails(skctl):
    error = skctl("deplyo", status=2).stderr
    assert error.startswith("Usage: skctl")
    assert error.endswith("Did you mean 'deploy'?\n")


def test_outside_a_project_commands_say_what_is_missing(skctl):
    assert "there is no manifest/cluster.toml" in skctl("build", status=2).stderr
    assert "set WEBAPP_URL and TOKEN" in skctl("get", status=1).stderr


def test_a_cell_cannot_forge_a_row_or_move_the_cursor():
    assert format_table([["A", "B"], ["x\ny\x1b[1A", True]]) == "A            B\nx y\\x1b[1A   true"


def test_a_session_at_the_terminal(tmp_path):
    project = write_project(tmp_path / "my projet é")
    with subprocess.Popen([SKCTL, "emulator"], stdout=subprocess.PIPE, text=True) as emulator:
        try:
            emulator.stdout.readline()
            name, address = emulator.stdout.readline().split()[-1].split("=")

            def skctl(*args):
                return subprocess.check_output([SKCTL, *args], cwd=project, env=os.environ | {name: address}, text=True)

            assert "Deployed." in skctl("deploy")
            assert "Running" in skctl("get", "pods")
            assert requests.post(skctl("webhook", "hello").strip(), data="x", allow_redirects=False).status_code == 200
            assert '"result": "hello you"' in skctl("run", "hello", "--", "greet", "you")
            assert "greeting you" in skctl("logs", "hello")
        finally:
            emulator.terminate()


def test_the_tour(skctl, tmp_path):
    output = skctl("tour").stdout
    assert "emulated" in output.splitlines()[0]
    assert output.count("-> 200 ok") == 3
    for expected in ['"2 orders so far"', "result: 2", "counting", "[Pods]", "Running"]:
        assert expected in output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        (f'env = {{ A = "{"x" * 15_000}" }}', "over the limit of 15,000 characters"),
        (
            "schedule = { " + ", ".join(f's{n} = "@daily"' for n in range(21)) + " }",
            "21 schedules, over the limit of 20",
        ),
    ],
    ids=["env", "schedules"],
)
def test_a_build_refuses_what_the_cluster_would(skctl, tmp_path, setting, message):
    (tmp_path / "manifest").mkdir()
    (tmp_path / "manifest/cluster.toml").write_text(f'name = "a"\n[deployments.a]\nsource = "a.js"\n{setting}\n')
    (tmp_path / "a.js").write_text("exports.handle = () => null")
    assert message in skctl("build", status=2).stderr
