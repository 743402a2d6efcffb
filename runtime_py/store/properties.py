"""Named JSON values in Script Properties, all read in one call.

Google may count a bulk read against the daily quota once for each property, so values are packed into few properties,
called pages. A value that outgrows its page moves to a later one, and the later page wins.
"""

import json
from typing import Any

from runtime_py.gas import script
from runtime_py.store.errors import BadInput

_PREFIX = "v1/"
_PAGE_LIMIT = 8_900
_VALUE_LIMIT = 8_700


def _family(name: str) -> str:
    """Which pages hold a name. Frequent writes never touch secrets, and a few values change with no lock held."""
    if name in ("stamp/edits", "waits", "busy"):
        return "edits" if name == "stamp/edits" else "waits"
    return "secrets" if name.startswith(("secret/", "webhook/")) else "index"


def _dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def size_of(value: object) -> int:
    return len(_dumps(value))


def check_size(value: object, what: str) -> int:
    size = size_of(value)
    if size > _VALUE_LIMIT:
        raise BadInput(f"{what} takes {size} bytes, and a script property holds {_VALUE_LIMIT}")
    return size


class Properties:
    def __init__(self) -> None:
        self._read: dict[str, dict[int, dict[str, Any]]] | None = None

    def _families(self) -> dict[str, dict[int, dict[str, Any]]]:
        if self._read is None:
            families: dict[str, dict[int, dict[str, Any]]] = {"edits": {}, "waits": {}, "secrets": {}, "index": {}}
            for key, text in script.read_properties().items():
                family, _, number = key.removeprefix(_PREFIX).partition("/")
                if key.startswith(_PREFIX) and family in families:
                    families[family][int(number)] = json.loads(text)
            self._read = families
        return self._read

    def get(self, name: str, default: Any = None) -> Any:
        """The caller may change what it gets."""
        pages = self._families()[_family(name)]
        holders = [number for number, page in pages.items() if name in page]
        return json.loads(_dumps(pages[max(holders)][name])) if holders else default

    def names(self, folder: str) -> list[str]:
        """What follows `folder/` in each name that starts so."""
        prefix = folder + "/"
        pages = [page for family in self._families().values() for page in family.values()]
        return sorted({name[len(prefix) :] for page in pages for name in page if name.startswith(prefix)})

    def size(self) -> int:
        return sum([size_of(page) for family in self._families().values() for page in family.values()])

    def update(self, values: dict[str, Any]) -> None:
        """Write those that changed, usually in one call. None deletes."""
        changed = {name: value for name, value in values.items() if value != self.get(name)}
        for name, value in changed.items():
            check_size(value, name)
        grown: list[tuple[str, int]] = []
        shrunk: list[tuple[str, int]] = []
        try:
            for name, value in changed.items():
                family = _family(name)
                pages = self._families()[family]
                holders = sorted([number for number, page in pages.items() if name in page])
                home = -1 if value is None else _place(pages, name, json.loads(_dumps(value)), max(holders, default=0))
                grown += [(family, home)] if home >= 0 else []
                shrunk += [(family, number) for number in holders if number != home]
                if holders and home not in holders:
                    self._write(grown)  # A value is in its new page before it leaves the old one.
                    grown = []
                for number in holders:
                    if number != home:
                        del pages[number][name]
            self._write(grown + shrunk)
        except Exception:
            self._read = None
            raise

    def _write(self, pages: list[tuple[str, int]]) -> None:
        if pages:
            families = self._families()
            script.write_properties(
                {f"{_PREFIX}{name}/{number}": _dumps(families[name][number]) for name, number in pages}
            )


def _place(pages: dict[int, dict[str, Any]], name: str, value: object, number: int) -> int:
    """Put a value in the first page, from `number` on, that has room."""
    while size_of({**pages.setdefault(number, {}), name: value}) > _PAGE_LIMIT:
        number += 1
    pages[number][name] = value
    return number
