"""`ctx.env` and `ctx.secrets`."""

from collections.abc import Iterator, Mapping
from typing import Any


class Settings(Mapping[str, Any]):
    """Read-only, and silent about its values when printed."""

    def __init__(self, values: dict[str, Any], advice: str) -> None:
        self._values = values
        self._advice = advice

    def __getitem__(self, key: str) -> Any:
        if key not in self._values:
            raise KeyError(str(key) + " is not set: " + self._advice)
        return self._values[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return "Settings(" + ", ".join(self._values) + ")"
