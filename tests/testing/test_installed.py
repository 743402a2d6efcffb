"""The wheel, used from a project outside this repository with the manual's own test."""

import os
import re
import subprocess
import sys
import sysconfig
import zipfile

from hatchling.builders.wheel import WheelBuilder

from sheeternetes.build import build_project
from sheeternetes.emulator import available_engines
from sheeternetes.manifest import load_manifest
from tests.build.projects import REPOSITORY, write_project

MANIFEST = """\
name = "shop"

[deployments.shop]
source = "pods/shop.py"
env = { CURRENCY = "EUR" }
secrets = ["chat"]
volumes = ["media:ro"]

[volumes.media]
from = "pods/media"
"""
ENGINE_TEST = """
def test_the_engine_option(cluster):
    import sheeternetes, sheetpod, runtime_py, sys
    assert all("site" in module.__file__ for module in (sheeternetes, sheetpod, runtime_py))
    assert (cluster.run("shop", "total"), "sheeternetes.emulator.engines.{engine}" in sys.modules) == (0, True)
    assert any("{digest}" in file.source for file in cluster.script.project.head.files), "the checkout builds otherwise"
"""


def test_the_manuals_tests_pass_with_the_wheel(tmp_path):
    [wheel] = WheelBuilder(str(REPOSITORY)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    assert (tmp_path / "site/sheeternetes/example/manifest/cluster.toml").is_file()
    engine = available_engines()[-1]
    digest = build_project(load_manifest(REPOSITORY)).digest
    samples = re.findall(r"```python\n(.*?)```", (REPOSITORY / "docs/testing.md").read_text(), re.DOTALL)
    project = write_project(
        tmp_path / "a project",
        {
            "manifest/cluster.toml": MANIFEST,
            "pods/shop.py": (REPOSITORY / "pods/shop.py").read_text(),
            "pods/media/logo.txt": "tea",
            "tests/test_shop.py": "\n".join([*samples, ENGINE_TEST.format(engine=engine, digest=digest)]),
        },
    )
    # -S keeps the checkout's editable install off the path; the dependencies still come from this environment.
    path = os.pathsep.join([str(tmp_path / "site"), sysconfig.get_path("purelib")])
    command = [sys.executable, "-S", "-m", "pytest", "-q", "-p", "no:hypothesispytest", "--engine", engine]
    environment = os.environ | {"PYTHONPATH": path, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    run = subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)
    assert "4 passed" in run.stdout, run.stdout + run.stderr
