"""Values as they cross the bridge: JSON, with a tag on whatever JSON cannot say."""

import json
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from .clock import to_datetime, to_ms
from .services.base import Remote

_TAG = "\0"
_LAZY_BYTES = 2**18  # So many bytes cross only if the script looks at them: as JSON they take seconds.


@dataclass(frozen=True)
class Opaque:
    """A JavaScript value that no service accepts, such as a function or a typed array."""

    kind: str


class Wire:
    """Keeps the objects that one execution has handles to. A global's handle is its name, any other a number."""

    def __init__(self, create_global: Callable[[str], Remote]) -> None:
        self._create_global = create_global
        self._objects: dict[int | str, Remote] = {}
        self._held: list[bytes] = []
        self._tagged = False
        self.decode = json.JSONDecoder(object_hook=self._revive).decode
        self._dump = json.JSONEncoder(default=self._tag, separators=(",", ":"), check_circular=False).encode

    def encode(self, value: object) -> str:
        self._tagged = False
        text = self._dump(value)
        return f'["{"tagged" if self._tagged else "plain"}",{text}]'

    def encode_error(self, message: str) -> str:
        return self._dump(["error", message])

    def held_bytes(self, number: int) -> list[int]:
        return array("b", self._held[number]).tolist()

    def _tag(self, value: object) -> object:
        if isinstance(value, bytes) and len(value) < _LAZY_BYTES:
            return array("b", value).tolist()
        self._tagged = True
        if isinstance(value, bytes):
            self._held.append(value)
            return {_TAG: ["bytes", len(self._held) - 1, len(value)]}
        if isinstance(value, datetime):
            return {_TAG: ["date", to_ms(value)]}
        if isinstance(value, Remote):
            self._objects[id(value)] = value
            return {_TAG: ["handle", id(value), value.class_name]}
        raise TypeError(f"A {type(value).__name__} cannot be passed to a script.")

    def _revive(self, tagged: dict[str, Any]) -> object:
        ((tag, value),) = tagged.items()
        if tag == "object":
            return dict(value)
        if tag == "handle":
            if value not in self._objects:
                self._objects[value] = self._create_global(value)
            return self._objects[value]
        if tag == "bytes":
            return self._held[value]
        if tag == "date":
            try:
                return to_datetime(value)
            except (OverflowError, ValueError):
                return Opaque("Date")
        return Opaque(value)
