"""`ctx.volume(name)`."""

import json
from collections.abc import Callable
from typing import Any


class File:
    """A file on a volume. `ctx.http` uploads it without its bytes passing through Python."""

    def __init__(self, volume: str, facts: dict[str, Any]) -> None:
        self.volume = volume
        self.path: str = facts["path"]
        self.size: int = facts["size"]
        self.sha256: str = facts["sha256"]

    def __repr__(self) -> str:
        return "File(" + self.volume + ":" + self.path + ")"


class Volume:
    """Each write is whole and takes effect at once, even if the handler crashes later."""

    def __init__(self, call: Callable[..., Any], name: str) -> None:
        self._call = call
        self.name = name

    def read_bytes(self, path: str) -> bytes:
        from base64 import b64decode

        return b64decode(self._call("readBase64", self.name, path))

    def read_text(self, path: str) -> str:
        """The file as UTF-8, without a byte-order mark, and with every line ending as "\\n"."""
        return str(self._call("readText", self.name, path)).replace("\r\n", "\n").replace("\r", "\n")

    def read_json(self, path: str) -> Any:
        return json.loads(self.read_text(path))

    def write(self, path: str, content: str | bytes) -> File:
        if isinstance(content, str):
            return File(self.name, json.loads(self._call("writeText", self.name, path, content)))
        from base64 import b64encode

        return File(self.name, json.loads(self._call("writeBase64", self.name, path, b64encode(content).decode())))

    def remove(self, path: str) -> None:
        self._call("remove", self.name, path)

    def exists(self, path: str) -> bool:
        return bool(self._call("exists", self.name, path))

    def file(self, path: str) -> File:
        return File(self.name, json.loads(self._call("file", self.name, path)))

    def list(self, prefix: str = "") -> list[str]:
        """The paths that start with `prefix`, sorted."""
        paths = [facts["path"] for facts in json.loads(self._call("files", self.name))]
        return [path for path in paths if path.startswith(prefix)]
