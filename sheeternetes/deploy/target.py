"""Where a command is aimed, Google or an emulator, and where the cluster's ids and token are kept."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from sheeternetes.client import Client
from sheeternetes.deploy.ids import Ids, load_ids
from sheeternetes.errors import SheeternetesError
from sheeternetes.files import write_atomically
from sheeternetes.network import is_loopback

SETTINGS_FILE = ".skctl.env"


@dataclass(frozen=True)
class Target:
    ids_file: Path
    home: Path  # private, and outside the project
    emulator: str | None = None
    # WEBAPP_URL and TOKEN, which outrank what is saved.
    url: str | None = None
    token: str | None = None

    @classmethod
    def from_environment(cls, project: Path) -> "Target":
        settings = _read_settings(project / SETTINGS_FILE)
        url, token = (os.environ.get(name, "").strip() or settings.get(name) for name in ("WEBAPP_URL", "TOKEN"))
        emulator = os.environ.get("SKCTL_EMULATOR", "").strip().rstrip("/") or None
        if emulator and not is_loopback(emulator):
            raise SheeternetesError(f"SKCTL_EMULATOR must be on loopback, like http://127.0.0.1:8642, not {emulator}")
        if emulator and url and not is_loopback(url):
            raise SheeternetesError("SKCTL_EMULATOR aims at an emulator and WEBAPP_URL elsewhere. Unset one of them.")
        return cls(
            ids_file=project / "manifest" / ("deployed.emulator.json" if emulator else "deployed.json"),
            home=Path(os.environ.get("SKCTL_HOME") or platformdirs.user_config_path("sheeternetes")),
            emulator=emulator,
            url=url or None,
            token=token or None,
        )

    def load_ids(self) -> Ids:
        return load_ids(self.ids_file, self.emulator)

    def url_of(self, ids: Ids) -> str | None:
        return self.url or ids.url

    def token_file(self, ids: Ids) -> Path:
        return self.home / "tokens" / ids.cluster

    def token_of(self, ids: Ids) -> str | None:
        if self.token or self.url_of(ids) != ids.url:  # the saved token goes to no other URL than its own
            return self.token
        try:
            return self.token_file(ids).read_text(encoding="utf-8-sig").strip() or None
        except FileNotFoundError:
            return None
        except (OSError, ValueError) as error:
            raise SheeternetesError(f"cannot read {self.token_file(ids)}: {error}") from None

    def token_source(self, ids: Ids) -> str:
        return "in TOKEN" if self.token else f"in {self.token_file(ids)}"

    def save_token(self, ids: Ids, token: str) -> None:
        write_atomically(self.token_file(ids), f"{token}\n".encode(), private=True)

    def connect(self, ids: Ids) -> Client:
        url, token = self.url_of(ids), self.token_of(ids)
        if url is None:
            raise SheeternetesError("no cluster yet. Run `skctl deploy` in a project, or set WEBAPP_URL and TOKEN.")
        if token is None:
            raise self.missing_token(ids)
        return Client(url, token, self.token_source(ids))

    def missing_token(self, ids: Ids) -> SheeternetesError:
        if self.url_of(ids) != ids.url:
            return SheeternetesError("WEBAPP_URL is set but TOKEN is not. Set both.")
        return SheeternetesError(
            f"this machine does not have the token of the cluster in {self.ids_file}. Do one of these:\n"
            f"  - Set TOKEN. The machine that deployed the cluster keeps it in tokens/{ids.cluster}, "
            f"in its own {self.home}.\n"
            "  - Replace the token: `skctl deploy --new-token`. The old one stops working; webhooks are not affected.\n"
            f"  - If the cluster is someone else's, delete {self.ids_file.name} and deploy your own."
        )


def _read_settings(path: Path) -> dict[str, str]:
    """`NAME=value` lines, as a shell would read them."""
    try:
        words = shlex.split(path.read_text(encoding="utf-8-sig"), comments=True)
    except FileNotFoundError:
        return {}
    except (OSError, ValueError) as error:
        raise SheeternetesError(f"cannot read {path}: {error}") from None
    return dict(word.split("=", 1) for word in words if "=" in word)
