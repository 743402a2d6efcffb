"""`apps_script_out/`. clasp pushes every .js file under it, so images end in .cjs."""

import json
from pathlib import Path

from sheeternetes.build.model import OUTPUT_FOLDER, Build, Code
from sheeternetes.files import write_atomically


def write_output(build: Build) -> Path:
    """Files that are not the build's, such as `.clasp.json`, stay."""
    folder = build.manifest.root / OUTPUT_FOLDER
    files = {folder / name: text.encode() for name, text in _files(build).items()}
    for path, data in files.items():
        if not path.is_file() or path.read_bytes() != data:
            write_atomically(path, data)
    for stale in {*folder.glob("pods/*.cjs"), *folder.glob("pods/*.lines.json")} - files.keys():
        stale.unlink()
    return folder


def _files(build: Build) -> dict[str, str]:
    files = {
        "Code.js": build.runtime.code,
        "Code.lines.json": _line_table(build.runtime),
        "appsscript.json": build.appsscript,
        "deployments.json": json.dumps({"deployments": [pod.row for pod in build.pods]}, indent=2) + "\n",
    }
    for pod in build.pods:
        files[f"pods/{pod.deployment.name}.cjs"] = pod.image.code
        if pod.image.lines:
            files[f"pods/{pod.deployment.name}.lines.json"] = _line_table(pod.image)
    return files


def _line_table(code: Code) -> str:
    return json.dumps({"format": 1, "lines": code.lines}, separators=(",", ":")) + "\n"
