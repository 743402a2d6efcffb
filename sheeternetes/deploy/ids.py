"""Which spreadsheet, script and deployment a project's cluster is. Nothing here is secret, so the file is committed."""

import secrets
from pathlib import Path
from typing import Annotated

import msgspec

from sheeternetes.errors import SheeternetesError
from sheeternetes.files import write_atomically

FORMAT = 1


class Ids(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    # Ours, chosen before anything exists: it tags the spreadsheet in Drive and names the token's file.
    cluster: Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    emulator: str | None = None
    spreadsheet: str | None = None
    script: str | None = None
    deployment: str | None = None
    url: str | None = None
    # True from a push until its release. Triggers and the web app may run different code meanwhile.
    unreleased: bool = False

    @property
    def spreadsheet_url(self) -> str:
        return f"https://docs.google.com/spreadsheets/d/{self.spreadsheet}/edit"

    @property
    def editor_url(self) -> str:
        return f"https://script.google.com/d/{self.script}/edit"

    def save(self, path: Path) -> None:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(self)) + b"\n")


def load_ids(path: Path, emulator: str | None) -> Ids:
    """The saved ids, or those of a cluster that is still to be made."""
    fresh = Ids(cluster=secrets.token_hex(8), emulator=emulator)
    try:
        ids = msgspec.json.decode(path.read_text(encoding="utf-8-sig"), type=Ids)
    except FileNotFoundError:
        return fresh
    except (OSError, ValueError, msgspec.DecodeError) as error:
        raise SheeternetesError(f"cannot read {path}: {error}. Restore it from version control.") from None
    if ids.format > FORMAT:
        raise SheeternetesError(f"{path} was written by a newer release of Sheeternetes. Upgrade to use it.")
    return fresh if emulator and ids.emulator != emulator else ids
