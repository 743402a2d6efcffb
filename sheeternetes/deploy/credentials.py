"""The user's Google login: where it is kept, and what it may do."""

import json
import os
from pathlib import Path

from google.oauth2.credentials import Credentials

from sheeternetes.deploy.target import Target
from sheeternetes.errors import SheeternetesError
from sheeternetes.manifest.model import SCOPE_PREFIX

# drive.file reaches only the files that this OAuth client made.
SCOPES = [SCOPE_PREFIX + scope for scope in ("script.projects", "script.deployments", "drive.file")]
VARIABLE = "SKCTL_GOOGLE_CREDENTIALS"


class NotLoggedIn(SheeternetesError):
    pass


def credentials_file(target: Target) -> Path:
    return target.home / "google.json"


def load_credentials(target: Target) -> Credentials:
    """Makes no request. An emulator never sees the real login."""
    if target.emulator:
        anyone = dict.fromkeys(["refresh_token", "client_id", "client_secret"], "emulator")
        return Credentials(None, token_uri=f"{target.emulator}/token", **anyone)  # type: ignore[no-untyped-call]
    path = credentials_file(target)
    try:
        saved = json.loads(os.environ.get(VARIABLE) or path.read_text(encoding="utf-8-sig"))
        credentials: Credentials = Credentials.from_authorized_user_info(dict(saved))  # type: ignore[no-untyped-call]
    except FileNotFoundError:
        raise NotLoggedIn(
            "you are not logged in to Google. Run `skctl login`, which explains the one-time set-up.\n"
            "To try the cluster with no account, run `skctl tour`."
        ) from None
    except (OSError, ValueError, TypeError):
        source = VARIABLE if os.environ.get(VARIABLE) else path
        raise NotLoggedIn(f"{source} does not hold a login that `skctl login` saved. Run it again.") from None
    return credentials
