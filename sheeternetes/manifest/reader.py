"""The manifest's rules. All of a file's problems are reported together."""

import json
import os
import re
import tomllib
import unicodedata
from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import Any

from runtime_py.node import cron
from runtime_py.store import names
from runtime_py.store.errors import BadInput
from sheeternetes.limits import MAX_ENV_CHARACTERS, MAX_FILE_BYTES, MAX_REPLICAS
from sheeternetes.manifest.model import MANIFEST_FILE, SCOPE_PREFIX, BadManifest, Deployment, Manifest, Volume
from sheeternetes.manifest.table import Table
from sheeternetes.wording import did_you_mean

SCOPE = re.compile(r"https://\S+|[a-z][a-z0-9._]*")
LOOK_ALIKES = ("Zs", "Cf", "Pi", "Pf")  # Unicode's spaces, invisible marks and curly quotes
MAX_DEPLOYMENT_NAME = 35  # leaves room for "-code" in a volume's name


def load_manifest(root: Path) -> Manifest:
    root = root.resolve()
    top = Table(_parse(root / MANIFEST_FILE), problems=[])
    top.allow_only(["name", "time_zone", "scopes", "deployments", "volumes"])
    top.require("name", "shop")
    name = top.get("name", str)
    if name is not None and not name.strip():
        top.complain("name", "cannot be blank. It becomes the spreadsheet's title.")
    deployments, volumes = top.table("deployments"), top.table("volumes")
    manifest = Manifest(
        root=root,
        name=name or "",
        time_zone=_time_zone(top),
        scopes=_scopes(top),
        deployments=[_deployment(root, key, table, list(volumes.values)) for key, table in deployments.tables()],
        volumes=[Volume(key, _volume_files(root, table)) for key, table in volumes.tables()],
    )
    for key in deployments.values:
        if len(key) > MAX_DEPLOYMENT_NAME:
            deployments.complain(key, f"the name is over {MAX_DEPLOYMENT_NAME} characters long.")
        else:
            _check(deployments, key, names.label, key, "deployment")
    for key in volumes.values:
        _check(volumes, key, names.label, key, "volume")
        if key.endswith("-code") and key.removesuffix("-code") in deployments.values:
            volumes.complain(key, "a deployment keeps its code under that name. Choose another.")
    if top.problems:
        raise BadManifest("\n".join(f"{MANIFEST_FILE}: {problem}" for problem in top.problems))
    return manifest


def _parse(path: Path) -> dict[str, Any]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        return tomllib.loads(text)
    except OSError as error:
        raise BadManifest(
            f"cannot read {path}: {error.strerror}. A project is a folder with {MANIFEST_FILE}."
        ) from None
    except UnicodeDecodeError:
        raise BadManifest(f"{MANIFEST_FILE} is not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise BadManifest(f"{MANIFEST_FILE} is not valid TOML: {error}{_bad_line(text, str(error))}") from None
    except RecursionError:
        raise BadManifest(f"{MANIFEST_FILE} is nested too deeply to read.") from None


def _bad_line(text: str, message: str) -> str:
    place = re.search(r"at line (\d+)", message)
    if place is None:
        return ""
    line = text.split("\n")[int(place[1]) - 1][:200]
    # What a web page or a word processor leaves behind looks like the right character.
    odd = next(
        (character for character in line if unicodedata.category(character) in LOOK_ALIKES and character != " "), ""
    )
    return f"\n  {line}" + (f"\nThat line holds a {unicodedata.name(odd).lower()}. Type it again." if odd else "")


def _check(table: Table, key: str, rule: Callable[..., object], *arguments: str) -> None:
    """Apply one of the cluster's own rules, so that a deploy is not refused halfway."""
    try:
        rule(*arguments)
    except (BadInput, ValueError) as error:
        table.complain(key, f"{error}.")


def _time_zone(top: Table) -> str:
    zone = top.get("time_zone", str)
    if zone is None:
        return "Etc/UTC"
    zones = resources.files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
    if zone not in zones:
        hint = did_you_mean(zone, zones) or " Use a name such as Europe/Berlin."
        top.complain("time_zone", f"unknown time zone '{zone}'.{hint}")
    return zone


def _scopes(top: Table) -> list[str]:
    scopes = top.texts("scopes")
    for scope in scopes:
        if not SCOPE.fullmatch(scope):
            top.complain("scopes", f"'{scope}' is not a scope. Write its URL, or the part after {SCOPE_PREFIX}.")
    return [scope if scope.startswith("https://") else SCOPE_PREFIX + scope for scope in scopes]


def _deployment(root: Path, name: str, table: Table, volumes: list[str]) -> Deployment:
    table.allow_only(["source", "replicas", "env", "secrets", "volumes", "schedule"])
    source = _source(root, name, table)
    replicas = table.get("replicas", int)
    if replicas is not None and not 0 <= replicas <= MAX_REPLICAS:
        table.complain("replicas", f"must be from 0, which pauses the deployment, to {MAX_REPLICAS}.")
    secrets = table.texts("secrets")
    for secret in secrets:
        _check(table, "secrets", names.label, secret, "secret")
    return Deployment(
        name=name,
        source=source,
        replicas=1 if replicas is None else replicas,
        env=_env(table),
        secrets=secrets,
        volumes=_mounts(table, volumes),
        schedules=_schedules(table, source),
    )


def _env(table: Table) -> dict[str, Any]:
    env = table.table("env")
    length = 0
    for key, value in env.values.items():
        try:
            length += len(json.dumps({key: value}, allow_nan=False, ensure_ascii=False, separators=(",", ":")))
        except (TypeError, ValueError):
            env.complain(key, "JSON has no dates, times, inf or nan. Write the value in quotes.")
    if length > MAX_ENV_CHARACTERS:
        table.complain("env", f"is over the limit of {MAX_ENV_CHARACTERS:,} characters. Put large data on a volume.")
    return env.values


def _source(root: Path, name: str, table: Table) -> Path:
    table.require("source", f"pods/{name}.py")
    source = _path(root, table, "source")
    if source is None:
        return root
    if not source.is_relative_to(root):
        table.complain("source", "is outside the project. Move the pod into it.")
    elif source.is_dir() and not (source / "__init__.py").is_file():
        table.complain("source", "is a folder with no __init__.py. Name a .py file, a package or a .js file.")
    elif source.is_file() and source.suffix not in (".py", ".js"):
        table.complain("source", "must be a .py file, a package or a .js file.")
    return source


def _path(root: Path, table: Table, key: str) -> Path | None:
    """The existing file or folder that the key names, with either kind of slash."""
    written = table.get(key, str)
    if written is None:
        return None
    path = Path(os.path.normpath(root / written.replace("\\", "/")))
    if os.path.exists(path):  # noqa: PTH110 - Path.exists raises on a name that is too long
        return path
    neighbours = os.listdir(path.parent) if os.path.isdir(path.parent) else []  # noqa: PTH112, PTH208
    hint = did_you_mean(path.name, neighbours) or " Paths start at the project's folder, the one that holds manifest/."
    table.complain(key, f"'{written}' does not exist.{hint}")
    return None


def _mounts(table: Table, volumes: list[str]) -> list[str]:
    mounts = table.texts("volumes")
    seen = set()
    for mount in mounts:
        volume, colon, mode = mount.partition(":")
        if colon and mode not in ("ro", "rw"):
            table.complain("volumes", f"'{mount}' has an unknown mode. Write '{volume}:ro' or '{volume}'.")
        if volume not in volumes:
            hint = did_you_mean(volume, volumes) or f" Declare it with a line [volumes.{volume}]."
            table.complain("volumes", f"there is no volume '{volume}'.{hint}")
        if volume in seen:
            table.complain("volumes", f"'{volume}' is mounted twice.")
        seen.add(volume)
    return [mount.removesuffix(":rw") for mount in mounts]


def _schedules(table: Table, source: Path) -> dict[str, str]:
    if "schedule" not in table.values:
        return {}
    if source.suffix != ".js":
        table.complain("schedule", "is for JavaScript pods. In Python, decorate a function with @pod.schedule(...).")
        return {}
    written = table.values["schedule"]
    schedules = {"default": written} if isinstance(written, str) else table.table("schedule").text_values()
    for expression in schedules.values():
        _check(table, "schedule", cron.parse, expression)
    return schedules


def _volume_files(root: Path, table: Table) -> dict[str, Path]:
    table.allow_only(["from"])
    folder = _path(root, table, "from")
    if folder is None:
        return {}
    if not folder.is_dir():
        table.complain("from", "must be a folder.")
        return {}
    files = {}
    for parent, folders, file_names in os.walk(folder):
        folders[:] = filter(_is_synced, folders)
        linked = [name for name in folders if Path(parent, name).is_symlink()]  # refused below, not skipped
        for file in (Path(parent, name) for name in file_names + linked if _is_synced(name)):
            path = file.relative_to(folder).as_posix()
            _check(table, "from", names.path, path)
            if not file.is_file() or not os.access(file, os.R_OK):
                table.complain("from", f"'{path}' is not a readable file. Links to folders are not followed.")
            elif file.stat().st_size > MAX_FILE_BYTES:
                table.complain("from", f"'{path}' is over the limit of {MAX_FILE_BYTES // 2**20} MB a file.")
            files[path] = file
    return dict(sorted(files.items()))


def _is_synced(name: str) -> bool:
    """Hidden files are left out: they are clutter (.DS_Store), or not for the sheet's viewers (.env)."""
    return not name.startswith(".") and name != "__pycache__"
