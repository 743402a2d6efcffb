"""Copies in the cache, which may vanish but never mislead.

Each copy carries a tag, and is used only by a reader that expects that tag. For content that never changes, the tag is
its digest. For the rest it is a stamp kept in Script Properties: a writer changes the stamp before it touches the
cells, and copies go to the cache only after the cells are flushed. A kill in between leaves a copy that nobody expects.
"""

from typing import Any

from runtime_py.gas import blobs, clock, script
from runtime_py.store.properties import Properties

# An entry holds 100 KB of UTF-8, in which a character takes up to four bytes.
_ASCII_PART = 100_000
_OTHER_PART = 25_000
_MOST_PARTS = 60
_PARTS_ASKED_AT_FIRST = 6


class Copies:
    def __init__(self, properties: Properties, build: str) -> None:
        self._properties = properties
        self._prefix = build[:12] + "/"  # Releases share no copies, so their shape is free to change.
        self._entries: dict[str, str] = {}
        self._asked: set[str] = set()
        self._unsaved: dict[str, tuple[str, str]] = {}
        self._restamped: set[str] = set()

    def stamp(self, name: str) -> str:
        return str(self._properties.get("stamp/" + name, ""))

    def invalidate(self, *names: str, also: dict[str, Any] | None = None) -> None:
        """Call before changing the cells that these are copies of. `also` are properties to write in the same call."""
        values = dict(also or {})
        for name in names:
            self._unsaved.pop(name, None)
            if name not in self._restamped:
                values["stamp/" + name] = blobs.random_hex(12)
        self._properties.update(values)
        self._restamped.update(names)

    def invalidate_all(self, *never_stamped: str) -> None:
        self.invalidate(*self._properties.names("stamp"), *never_stamped)

    def prefetch(self, names: list[str]) -> None:
        """Fetch in one call the copies that will be needed."""
        wanted = [name for name in names if name not in self._unsaved]
        if any(self._key(name, 0) not in self._asked for name in wanted):
            self._fetch([self._key(name, part) for name in wanted for part in range(_PARTS_ASKED_AT_FIRST)])

    def get(self, name: str, tag: str, max_age: int | None = None) -> str | None:
        if name in self._unsaved:
            unsaved_tag, text = self._unsaved[name]
            return text if unsaved_tag == tag else None
        self.prefetch([name])
        heading = self._entries.get(self._key(name, 0), "").partition("\n")[0]
        fields = heading.split(" ")
        if len(fields) != 4 or fields[0] != tag or fields[1] == "0":
            return None
        if max_age is not None and clock.now() - int(fields[2]) >= max_age:
            return None
        keys = [self._key(name, part) for part in range(int(fields[1]))]
        self._fetch(keys)
        parts = [self._entries.get(key, "") for key in keys]
        if not all(part.startswith(heading + "\n") for part in parts):
            return None
        return "".join([part[len(heading) + 1 :] for part in parts])

    def put(self, name: str, tag: str, text: str) -> None:
        self._unsaved[name] = (tag, text)

    def save(self) -> None:
        """Call once the cells are flushed."""
        if not self._unsaved:
            return
        writer = f"{clock.now()} {blobs.random_hex(12)}"  # Tells the parts of two writes apart.
        entries = {}
        for name, (tag, text) in self._unsaved.items():
            size = _ASCII_PART if text.isascii() else _OTHER_PART
            count = len(text) // size + 1
            if count > _MOST_PARTS:
                entries[self._key(name, 0)] = f"{tag} 0 {writer}\n"
                continue
            for part in range(count):
                entries[self._key(name, part)] = f"{tag} {count} {writer}\n" + text[part * size : (part + 1) * size]
        script.write_cache(entries)

    def _key(self, name: str, part: int) -> str:
        return f"{self._prefix}{name}#{part}"

    def _fetch(self, keys: list[str]) -> None:
        new = [key for key in keys if key not in self._asked]
        if new:
            self._entries.update(script.read_cache(new))
            self._asked.update(new)
