"""What the parts of one deploy share: the cluster's ids and token, and connections opened on first use."""

import contextlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from sheeternetes.client import Client
from sheeternetes.deploy.target import Target
from sheeternetes.errors import SheeternetesError

if TYPE_CHECKING:
    from google.auth.credentials import Credentials

    from sheeternetes.deploy.google import Google

MIN_TOKEN_LENGTH = 32


def _ignore(anything: object) -> None:
    pass


@dataclass(frozen=True)
class Options:
    say: Callable[[str], object] = _ignore
    ask_for_consent: Callable[["Session"], object] = _ignore
    locale: str = "en_US"  # of a new spreadsheet
    new_token: bool = False
    wait_seconds: float = 600


class Session(contextlib.ExitStack):
    def __init__(self, target: Target, options: Options) -> None:
        super().__init__()
        self.target = target
        self.options = options
        self.ids = target.load_ids()
        self.url = target.url_of(self.ids)
        known = target.token_of(self.ids)
        if self.url and not known and not options.new_token:
            raise target.missing_token(self.ids)
        if target.token and options.new_token:
            raise SheeternetesError("TOKEN is set, and would hide the new token. Unset it first.")
        if target.token and not self.url and len(target.token) < MIN_TOKEN_LENGTH:
            raise SheeternetesError(
                f"TOKEN is too short to guard a cluster: it needs {MIN_TOKEN_LENGTH} random characters. "
                "Unset it, and the deploy makes one."
            )
        self.token = known if known and not options.new_token else secrets.token_urlsafe(32)

    @property
    def needs_google(self) -> bool:
        """Whether that is certain before any request. Otherwise the URL and the token may be enough."""
        return self.url is None or self.options.new_token or self.ids.unreleased

    def save_ids(self) -> None:
        self.ids.save(self.target.ids_file)

    def save_token(self) -> None:
        self.target.save_token(self.ids, self.token)

    def require_login(self) -> "Credentials":
        from sheeternetes.deploy.credentials import load_credentials

        return load_credentials(self.target)

    @cached_property
    def google(self) -> "Google":
        credentials = self.require_login()
        from sheeternetes.deploy.google import Google  # slow to import, and a deploy of pods alone does not need it

        return self.enter_context(contextlib.closing(Google(credentials, self.target.emulator)))

    def connect(self) -> Client:
        assert self.url is not None
        return self.enter_context(contextlib.closing(Client(self.url, self.token, self.target.token_source(self.ids))))
