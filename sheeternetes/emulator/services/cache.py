"""CacheService."""

from itertools import islice

from ..errors import ServiceError
from ..run import Run
from .base import Service, WrongArguments
from .text import stringified, utf8, utf16_length

MAX_KEY_LENGTH = 250
MAX_VALUE_BYTES = 100 * 1024
MAX_ITEMS = 1000
ITEMS_AFTER_OVERFLOW = 900
DEFAULT_SECONDS = 600
MAX_SECONDS = 21_600


class Cache(Service):
    def __init__(self, run: Run, kind: str) -> None:
        super().__init__(run)
        self._entries = run.project.caches.setdefault(kind, {})

    def get(self, key: str) -> str | None:
        value, expires_ms = self._entries.get(_checked(key), (None, 0))
        return value if self._run.world.now_ms() < expires_ms else None

    def getAll(self, keys: list[str]) -> dict[str, str]:
        return {key: value for key in keys if (value := self.get(key)) is not None}

    def put(self, key: str, value: object, seconds: int = DEFAULT_SECONDS) -> None:
        self.putAll({key: value}, seconds)

    def putAll(self, values: dict[str, object], seconds: int = DEFAULT_SECONDS) -> None:
        texts = {_checked(key): stringified(value) for key, value in values.items()}
        if any(len(utf8(text)) > MAX_VALUE_BYTES for text in texts.values()):
            raise ServiceError("Argument too large: value")
        if seconds < 1:
            raise ServiceError("Invalid argument: expirationInSeconds")
        expires_ms = self._run.world.now_ms() + min(seconds, MAX_SECONDS) * 1000
        for key, text in texts.items():
            self._entries.pop(key, None)
            self._entries[key] = (text, expires_ms)
        if len(self._entries) > MAX_ITEMS:
            self._make_room()

    def remove(self, key: str) -> None:
        self._entries.pop(_checked(key), None)

    def removeAll(self, keys: list[str]) -> None:
        for key in keys:
            self.remove(key)

    def _make_room(self) -> None:
        self.removeAll([key for key in self._entries if self.get(key) is None])
        if len(self._entries) > MAX_ITEMS:
            self.removeAll(list(islice(self._entries, len(self._entries) - ITEMS_AFTER_OVERFLOW)))


def _checked(key: object) -> str:
    if not isinstance(key, str):
        raise WrongArguments
    if utf16_length(key) > MAX_KEY_LENGTH:
        raise ServiceError("Argument too large: key")
    return key


class CacheService(Service):
    def getScriptCache(self) -> Cache:
        return Cache(self._run, "script")

    def getUserCache(self) -> Cache:
        return Cache(self._run, "user")

    def getDocumentCache(self) -> Cache | None:
        return Cache(self._run, "document") if self._run.has_document else None
