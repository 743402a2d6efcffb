"""Typed access to a TOML table that collects every problem, each under its full key."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from sheeternetes.wording import did_you_mean

T = TypeVar("T")

KINDS = {str: "text in quotes", int: "a whole number", list: "a list in [brackets]", dict: "a table"}
BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")


class Table:
    def __init__(self, values: dict[str, Any], problems: list[str], prefix: str = "") -> None:
        self.values = values
        self.problems = problems
        self.prefix = prefix

    def complain(self, key: str, problem: str) -> None:
        self.problems.append(f"{self._full(key)}: {problem}")

    def allow_only(self, keys: Sequence[str]) -> None:
        for key in self.values:
            if key not in keys:
                hint = did_you_mean(key, keys) or f" The keys here are {', '.join(keys)}."
                self.complain(key, f"unknown key.{hint}")

    def require(self, key: str, example: str) -> None:
        if key not in self.values:
            self.complain(key, f"missing. Add a line such as {key} = {json.dumps(example)}.")

    def get(self, key: str, kind: type[T]) -> T | None:
        value = self.values.get(key)
        if value is None or type(value) is kind:
            return value
        self.complain(key, f"expected {KINDS[kind]}, not {_shown(value)}.")
        return None

    def texts(self, key: str) -> list[str]:
        items = self.get(key, list) or []
        for item in items:
            if not isinstance(item, str):
                self.complain(key, f"expected each item to be {KINDS[str]}, not {_shown(item)}.")
        return [item for item in items if isinstance(item, str)]

    def table(self, key: str) -> "Table":
        return Table(self.get(key, dict) or {}, self.problems, f"{self._full(key)}.")

    def tables(self) -> Iterator[tuple[str, "Table"]]:
        for key in self.values:
            if self.get(key, dict) is not None:
                yield key, self.table(key)

    def text_values(self) -> dict[str, str]:
        return {key: text for key in self.values if (text := self.get(key, str)) is not None}

    def _full(self, key: str) -> str:
        return self.prefix + (key if BARE_KEY.fullmatch(key) else json.dumps(key, ensure_ascii=False))


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return KINDS[type(value)]
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | bool) else str(value)
