"""`ctx.journal(name)`."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any, TypeVar

from . import codec

if TYPE_CHECKING:
    Value = TypeVar("Value")


class Journal:
    """Rows that are only ever added. An invocation sees its own at once, and they commit with it."""

    def __init__(self, call: Callable[..., Any], name: str) -> None:
        self._call = call
        self._name = name

    def append(self, row: dict[str, Any]) -> None:
        if not isinstance(row, dict):
            raise TypeError("a journal's row is a dict, not a " + type(row).__name__)
        self._call("append", self._name, codec.dumps(row, "the row"))

    def rows(self) -> list[dict[str, Any]]:
        return [codec.loads(text) for text in self._call("rows", self._name)]

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return iter(self.rows())

    def __len__(self) -> int:
        return int(self._call("count", self._name))

    def len(self) -> int:
        return self.__len__()

    def fold(self, name: str, initial: "Value", step: "Callable[[Value, dict[str, Any]], Value]") -> "Value":
        """Reduce the rows with `step`, which must be pure, reading only those that are new since last time."""
        start = codec.dumps(initial, "the initial value of the fold " + name)
        so_far, saved, bookmark, unsaved = self._call("readFold", self._name, name, start)
        value: Value = codec.loads(so_far)
        for text in saved:
            value = step(value, codec.loads(text))
        if saved:
            self._call("keepFold", self._name, name, start, bookmark, codec.dumps(value, "the fold " + name))
        for text in unsaved:
            value = step(value, codec.loads(text))
        return value
