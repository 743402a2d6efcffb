"""Writing files so that a reader, or a kill, never finds half of one."""

import os
from pathlib import Path

from sheeternetes.errors import SheeternetesError


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """`private` makes the file, and its folder if that is new, readable only by the user."""
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(mode=0o700 if private else 0o777, parents=True, exist_ok=True)
        try:
            with open(
                draft, "xb", opener=lambda name, flags: os.open(name, flags, 0o600 if private else 0o666)
            ) as file:
                file.write(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SheeternetesError(f"cannot write {path}: {error.strerror}.") from None
