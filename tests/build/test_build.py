import json
import os
import subprocess
import sys

import pytest

from sheeternetes import compiler
from sheeternetes.build import BuildFailed, build_project, probe, write_output
from sheeternetes.emulator import check_syntax, run_script
from sheeternetes.manifest import load_manifest
from tests.build.projects import HELLO, MANIFEST, as_on_windows, tree, write_project

SCHEDULED = HELLO + '\n\n@pod.schedule("0 18 * * *", tz="Europe/Berlin")\ndef report(ctx, slot):\n    pass\n'
JAVASCRIPT = 'module.exports.handle = function (event) { throw new Error("é " + event.type); };\n'


def build(root, files=None):
    return build_project(load_manifest(write_project(root, files)))


def failure(root, files):
    with pytest.raises(BuildFailed) as failed:
        build(root, files)
    return str(failed.value)


def test_the_output_suits_clasp_and_has_line_tables(tmp_path):
    files = tree(write_output(build(tmp_path, {"pods/hello.py": SCHEDULED})))
    pushed = [name for name in files if name.endswith((".js", ".gs", ".ts", ".html", "appsscript.json"))]
    assert sorted(pushed) == ["Code.js", "appsscript.json"]
    check_syntax(files["Code.js"].decode())
    lines = json.loads(files["pods/hello.lines.json"])["lines"]
    assert ["pods/hello.py", 14, "crash"] in lines
    [row] = json.loads(files["deployments.json"])["deployments"]
    assert json.loads(row["schedule"]) == {"report": "CRON_TZ=Europe/Berlin 0 18 * * *"}


def test_the_top_level_calls_no_service_and_exposes_few_functions(tmp_path):
    def global_functions(code):
        listing = "Object.keys(globalThis).filter(name => typeof globalThis[name] === 'function')"
        execution = run_script(f"{code}\nconsole.log(JSON.stringify({listing}));")
        assert (execution.error, execution.calls) == (None, [])
        return set(json.loads(execution.logs[-1]))

    public = global_functions(build(tmp_path).runtime.code) - global_functions("")
    assert {"doGet", "doPost"} <= public
    assert len(public) <= 6


def test_equal_input_gives_identical_bytes_anywhere(tmp_path):
    here = write_output(build(tmp_path / "here", {"pods/hello.py": SCHEDULED}))
    windows = {"pods/hello.py": as_on_windows(SCHEDULED), "manifest/cluster.toml": as_on_windows(MANIFEST)}
    there = write_project(tmp_path / "déjà vu" / "there", windows)
    cold = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "empty"), "PYTHONHASHSEED": "7"}
    command = [sys.executable, "-c", "from sheeternetes.cli import main; main(['build'])"]
    subprocess.run(command, cwd=there / "pods", env=cold, check=True, capture_output=True)
    assert tree(there / "apps_script_out") == tree(here)


def test_a_rebuild_drops_old_images_and_keeps_the_users_files(tmp_path):
    folder = write_output(build(tmp_path, {"apps_script_out/.clasp.json": "{}"}))
    write_output(build(tmp_path, {"manifest/cluster.toml": MANIFEST.replace("s.hello", "s.renamed")}))
    assert [name for name in sorted(tree(folder)) if name.startswith((".", "pods"))] == [
        ".clasp.json",
        "pods/renamed.cjs",
        "pods/renamed.lines.json",
    ]


def test_every_pods_problems_are_reported_in_one_run(tmp_path):
    others = "".join(f'[deployments.{name}]\nsource = "pods/{name}.py"\n' for name in ("second", "third", "fourth"))
    message = failure(
        tmp_path,
        {
            "manifest/cluster.toml": MANIFEST + others,
            "manifest/appsscript.json.j2": "{}",
            "pods/hello.py": "async def fetch():\n    pass\n",
            "pods/second.py": "\nimport requests\n",
            "pods/third.py": "from sheetpod import Pod\npod = Pod()\nlimit = int('many')\n",
            "pods/fourth.py": SCHEDULED.replace("0 18", "0 25"),
        },
    )
    for expected in ["async def fetch", "import requests", '"pods/third.py", line 3', "ValueError", '"webapp" must']:
        assert expected in message
    assert "pods/fourth.py" in message


def test_an_endless_import_is_stopped(tmp_path, monkeypatch):
    monkeypatch.setattr(probe, "LOAD_SECONDS", 0.3)
    assert "pods/hello.py fails when imported" in failure(tmp_path, {"pods/hello.py": "while True:\n    pass\n"})


def test_javascript_is_a_ready_image_and_gets_no_event(tmp_path):
    manifest = MANIFEST.replace(".py", ".js") + 'schedule = "@daily"'
    [pod] = build(tmp_path, {"manifest/cluster.toml": manifest, "pods/hello.js": as_on_windows(JAVASCRIPT)}).pods
    assert (pod.image.code, pod.row["schedule"]) == (JAVASCRIPT, '{"default":"@daily"}')
    assert "does not export handle" in failure(tmp_path, {"manifest/cluster.toml": manifest, "pods/hello.js": ""})


def test_a_package_is_a_source(tmp_path):
    files = {
        "manifest/cluster.toml": MANIFEST.replace("hello.py", "bot"),
        "pods/bot/__init__.py": "from .handlers import pod\n",
        "pods/bot/handlers.py": HELLO,
    }
    assert build(tmp_path, files).pods[0].description.commands == ["greet", "crash"]


def test_the_cache_follows_every_import(tmp_path, monkeypatch):
    def image(files):
        pod = HELLO.replace('"hello "', "WORD").replace("pod = Pod()", "from words import WORD\npod = Pod()")
        return build(tmp_path, {"pods/hello.py": pod, **files}).pods[0].image.code

    assert "first-word" in image({"words.py": 'WORD = "first-word"'})
    assert "second-word" in image({"words.py": 'WORD = "second-word"'})
    assert "nearer-word" in image({"pods/words.py": 'WORD = "nearer-word"'})
    monkeypatch.setattr(compiler, "compile_commonjs", None)
    monkeypatch.setattr(compiler, "compile_globals", None)
    assert "nearer-word" in image({})
