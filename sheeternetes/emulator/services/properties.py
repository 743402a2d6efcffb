"""PropertiesService."""

from ..errors import ServiceError
from ..run import Run
from .base import Service
from .text import stringified, utf8

MAX_VALUE_BYTES = 9 * 1024
MAX_STORE_BYTES = 500 * 1024


class Properties(Service):
    def __init__(self, run: Run, kind: str) -> None:
        super().__init__(run)
        self._store = run.project.properties.setdefault(kind, {})

    def getProperty(self, key: str) -> str | None:
        self._spend(1)
        return self._store.get(key)

    def getProperties(self) -> dict[str, str]:
        self._spend(len(self._store))
        # Google promises no order, so do not hand back the one that a script might lean on.
        return dict(reversed(self._store.items()))

    def getKeys(self) -> list[str]:
        self._spend(1)
        return list(reversed(self._store))

    def setProperty(self, key: str, value: object) -> "Properties":
        return self.setProperties({key: value})

    def setProperties(self, properties: dict[str, object], delete_all_others: bool = False) -> "Properties":
        self._spend(len(properties))
        added = {key: stringified(value) for key, value in properties.items()}
        if any(len(utf8(value)) > MAX_VALUE_BYTES for value in added.values()):
            raise ServiceError("Argument too large: value")
        merged = added if delete_all_others else self._store | added
        if sum(len(utf8(key + value)) for key, value in merged.items()) > MAX_STORE_BYTES:
            raise ServiceError(
                "You have exceeded the property storage quota. Please remove some properties and try again."
            )
        self._store.clear()
        self._store.update(merged)
        return self

    def deleteProperty(self, key: str) -> "Properties":
        self._spend(1)
        self._store.pop(key, None)
        return self

    def deleteAllProperties(self) -> "Properties":
        self._spend(1)
        self._store.clear()
        return self

    def _spend(self, keys: int) -> None:
        self._run.spend("properties", max(keys, 1))


class PropertiesService(Service):
    def getScriptProperties(self) -> Properties:
        return Properties(self._run, "script")

    def getUserProperties(self) -> Properties:
        return Properties(self._run, "user")

    def getDocumentProperties(self) -> Properties | None:
        return Properties(self._run, "document") if self._run.has_document else None
