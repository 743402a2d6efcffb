"""Session."""

from ..account import OWNER
from ..run import Run
from .base import Service


class User(Service):
    def __init__(self, run: Run, email: str) -> None:
        super().__init__(run)
        self._email = email

    def getEmail(self) -> str:
        return self._email


class Session(Service):
    def getScriptTimeZone(self) -> str:
        return self._run.content.time_zone

    def getEffectiveUser(self) -> User:
        self._run.require_scope("userinfo.email")
        return User(self._run, OWNER)

    def getActiveUser(self) -> User:
        self._run.require_scope("userinfo.email")
        return User(self._run, "" if self._run.record.kind == "web" else OWNER)
