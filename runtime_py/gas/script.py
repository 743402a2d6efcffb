"""What belongs to the script: its identity, properties, cache and lock."""

from typing import Any

from runtime_py.native import host

CACHE_SECONDS = 21_600


class Identity:
    """What the deployer appended to the bundle."""

    def __init__(self) -> None:
        pushed = host.lookup("SHEETERNETES")
        self.spreadsheet_id: str = pushed.spreadsheetId
        self.token_sha256: str = pushed.tokenSha256
        self.build: str = pushed.build


def read_properties() -> dict[str, str]:
    values: dict[str, str] = host.to_python(_properties().getProperties())
    return values


def write_properties(values: dict[str, str]) -> None:
    _properties().setProperties(values)


def _properties() -> Any:
    return host.lookup("PropertiesService").getScriptProperties()


def read_cache(keys: list[str]) -> dict[str, str]:
    """The entries that are there. A cache that fails is an empty one."""
    try:
        found: dict[str, str] = host.to_python(host.lookup("CacheService").getScriptCache().getAll(keys))
    except host.HostError:
        return {}
    return found


def write_cache(entries: dict[str, str]) -> bool:
    try:
        host.lookup("CacheService").getScriptCache().putAll(entries, CACHE_SECONDS)
    except host.HostError:
        return False
    return True


class Lock:
    def __init__(self) -> None:
        self._lock = host.lookup("LockService").getScriptLock()

    def acquire(self, patience: int) -> bool:
        return bool(self._lock.tryLock(patience))

    def release(self) -> bool:
        """If this fails, the end of the execution releases the lock."""
        try:
            self._lock.releaseLock()
        except host.HostError:
            return False
        return True
