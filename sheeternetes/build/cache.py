"""Compiled code, kept in the user's cache folder. An entry is used only while all that went into it is unchanged."""

import contextlib
import hashlib
import importlib.util
import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec
import platformdirs

from sheeternetes.build.model import OUTPUT_FOLDER, Code, Description
from sheeternetes.errors import SheeternetesError
from sheeternetes.files import write_atomically

KEPT_ENTRIES = 300
TOOLCHAIN_PACKAGES = ("runtime_py", "sheetpod", "sheeternetes.compiler", "sheeternetes.build")


class Entry(msgspec.Struct):
    code: Code
    description: Description = msgspec.field(default_factory=Description)
    # Path from the project's root -> fingerprint.
    inputs: dict[str, str] = msgspec.field(default_factory=dict)


def load(key: str, root: Path) -> Entry | None:
    try:
        entry = msgspec.msgpack.decode(_path(key).read_bytes(), type=Entry)
        return entry if all(fingerprint(root / path) == known for path, known in entry.inputs.items()) else None
    except (OSError, msgspec.DecodeError):
        return None


def store(key: str, entry: Entry) -> None:
    path = _path(key)
    with contextlib.suppress(OSError, SheeternetesError):  # a build works without its cache
        write_atomically(path, msgspec.msgpack.encode(entry), private=True)
        for old in sorted(path.parent.iterdir(), key=os.path.getmtime)[:-KEPT_ENTRIES]:
            old.unlink()


def inputs_of(sources: Iterable[Path], root: Path) -> dict[str, str]:
    """The files, and the folders above them, where a new module could change what an import finds."""
    paths = {Path(os.path.relpath(source, root)) for source in sources}
    paths |= {folder for path in paths for folder in path.parents}
    return {path.as_posix(): fingerprint(root / path) for path in sorted(paths)}


def fingerprint(path: Path) -> str:
    if not path.is_dir():
        return hashlib.sha256(path.read_bytes()).hexdigest()
    names = {child.name for child in path.iterdir() if child.name.removesuffix(".py").isidentifier()}
    return " ".join(sorted(names - {OUTPUT_FOLDER, "__pycache__"}))


def package_folder(name: str) -> Path:
    """Found without importing it."""
    spec = importlib.util.find_spec(name)
    assert spec is not None and spec.submodule_search_locations, f"{name} is part of this distribution"
    return Path(next(iter(spec.submodule_search_locations)))


def _path(key: str) -> Path:
    folder = platformdirs.user_cache_path("sheeternetes")
    return folder / "builds" / hashlib.sha256(_toolchain_digest() + os.fsencode(key)).hexdigest()


@cache
def _toolchain_digest() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for package in TOOLCHAIN_PACKAGES:
        top = package_folder(package)
        for parent, folders, names in os.walk(top):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for name in sorted(names):
                digest.update(f"\0{parent.removeprefix(str(top))}/{name}\0".encode() + Path(parent, name).read_bytes())
    return digest.digest()
