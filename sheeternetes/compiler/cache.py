"""Work on the kernel and the library, kept between runs in the user's cache folder. Losing it changes no result."""

import contextlib
import functools
import hashlib
import os
import pickle
import sys
from pathlib import Path
from typing import Any

import platformdirs

_COMPILER = Path(__file__).parent


def digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:24]


@functools.cache
def _compiler_version() -> str:
    files = sorted([*_COMPILER.rglob("*.py"), *_COMPILER.rglob("*.js")])
    return digest(*(file.read_bytes() for file in files))


@functools.cache
def _folder() -> Path:
    """One for each installation and interpreter, so that a new version overwrites the old."""
    return platformdirs.user_cache_path("sheeternetes") / "compiler" / digest(bytes(_COMPILER), sys.version.encode())


def load(name: str, data: bytes) -> Any:
    """What this compiler stored under `name` for this `data`, or None."""
    with contextlib.suppress(OSError, pickle.PickleError, EOFError), (_folder() / name).open("rb") as file:
        if file.readline().strip() == digest(_compiler_version().encode(), data).encode():
            return pickle.load(file)
    return None


def store(name: str, data: bytes, value: object) -> None:
    with contextlib.suppress(OSError):
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = _folder() / f"{name}.{os.getpid()}.{id(value)}"
        partial.write_bytes(f"{digest(_compiler_version().encode(), data)}\n".encode() + pickle.dumps(value))
        partial.replace(_folder() / name)
