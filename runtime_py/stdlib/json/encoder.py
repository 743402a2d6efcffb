"""Writing JSON."""

from collections.abc import Callable, Iterator
from typing import Any

from runtime_py.native import json as native

__all__ = ["JSONEncoder"]


class JSONEncoder:
    item_separator = ", "
    key_separator = ": "

    def __init__(
        self,
        *,
        skipkeys: bool = False,
        ensure_ascii: bool = True,
        check_circular: bool = True,
        allow_nan: bool = True,
        sort_keys: bool = False,
        indent: int | str | None = None,
        separators: tuple[str, str] | None = None,
        default: Callable[[Any], Any] | None = None,
    ) -> None:
        self.skipkeys = skipkeys
        self.ensure_ascii = ensure_ascii
        self.check_circular = check_circular
        self.allow_nan = allow_nan
        self.sort_keys = sort_keys
        self.indent = indent
        if separators is not None:
            self.item_separator, self.key_separator = separators
        elif indent is not None:
            self.item_separator = ","
        if default is not None:
            self.default = default  # type: ignore[method-assign, assignment]
        _ = self.encode  # Links the method, which `dumps` calls without naming it.

    def default(self, o: Any) -> Any:
        raise TypeError(f"Object of type {type(o).__name__} is not JSON serializable")

    def encode(self, o: Any) -> str:
        if isinstance(o, str):
            return self._whole(o, self.indent)
        return "".join(self.iterencode(o, _one_shot=True))

    def iterencode(self, o: Any, _one_shot: bool = False) -> Iterator[str]:
        if _one_shot:
            return iter([self._whole(o, self.indent)])
        return _Pieces(self).of(o, "" if self.indent is None else "\n")

    def _whole(self, value: object, indent: int | str | None) -> str:
        options = {
            "skipkeys": self.skipkeys,
            "ensure_ascii": self.ensure_ascii,
            "check_circular": self.check_circular,
            "allow_nan": self.allow_nan,
            "indent": indent,
            "separators": (self.item_separator, self.key_separator),
            "default": self.default,
            "sort_keys": self.sort_keys,
        }
        return native.dumps(value, options)


def _is_scalar(value: object) -> bool:
    return value is None or isinstance(value, (str, int, float))


class _Pieces:
    """The text a little at a time, cut where CPython cuts it."""

    def __init__(self, encoder: JSONEncoder) -> None:
        self._encoder = encoder
        self._step = encoder.indent if isinstance(encoder.indent, str) else " " * (encoder.indent or 0)
        self._path: list[object] = []

    def of(self, value: Any, margin: str) -> Iterator[str]:
        if _is_scalar(value):
            yield self._scalar(value)
            return
        if self._encoder.check_circular and any(value is outer for outer in self._path):
            raise ValueError("Circular reference detected")
        self._path.append(value)
        if isinstance(value, (list, tuple)):
            yield from self._of_items(value, margin) if value else ["[]"]
        elif isinstance(value, dict):
            yield from self._of_members(value, margin) if value else ["{}"]
        else:
            yield from self.of(self._encoder.default(value), margin)
        self._path.pop()

    def _scalar(self, value: object) -> str:
        return self._encoder._whole(value, "")  # With an indent, an error names the float.

    def _of_items(self, items: list[Any] | tuple[Any, ...], margin: str) -> Iterator[str]:
        inner = margin + self._step
        before = "[" + inner
        for item in items:
            if _is_scalar(item):
                yield before + self._scalar(item)
            else:
                yield before
                yield from self.of(item, inner)
            before = self._encoder.item_separator + inner
        yield from [margin, "]"] if margin else ["]"]

    def _of_members(self, members: dict[Any, Any], margin: str) -> Iterator[str]:
        encoder, inner = self._encoder, margin + self._step
        yield from ["{", inner] if margin else ["{"]
        before: list[str] = []
        for key, item in sorted(members.items()) if encoder.sort_keys else members.items():
            name = native.key_text(key, encoder.skipkeys, encoder.allow_nan, True)
            if name is not None:
                yield from [*before, self._scalar(name), encoder.key_separator]
                yield from self.of(item, inner)
                before = [encoder.item_separator + inner]
        yield from [margin, "}"] if margin else ["}"]
