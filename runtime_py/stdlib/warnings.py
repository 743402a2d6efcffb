"""Warnings and their filters. One that is shown goes to standard error, without its source line."""

import re
import sys
from typing import Any

from runtime_py.native import kernel
from runtime_py.stdlib._frames import caller

_ACTIONS = ("error", "ignore", "always", "default", "module", "once")

# Each has an action, a pattern for the text, a category, a pattern for the module and a line. The first to match wins.
_filters: list[tuple[str, str, type[Warning], str, int]] = [
    ("default", "", DeprecationWarning, "__main__", 0),
    ("ignore", "", DeprecationWarning, "", 0),
    ("ignore", "", PendingDeprecationWarning, "", 0),
    ("ignore", "", ImportWarning, "", 0),
    ("ignore", "", ResourceWarning, "", 0),
]
_shown: set[tuple[object, ...]] = set()
_recorded: "list[WarningMessage] | None" = None


class WarningMessage:
    def __init__(self, message: Warning, category: type[Warning], filename: str, lineno: int) -> None:
        self.message = message
        self.category = category
        self.filename = filename
        self.lineno = lineno


def warn(message: Any, category: Any = None, stacklevel: int = 1, source: object = None) -> None:
    category = type(message) if isinstance(message, Warning) else category or UserWarning
    if not (isinstance(category, type) and issubclass(category, Warning)):
        raise TypeError(f"category must be a Warning subclass, not '{type(category).__name__}'")
    warning = message if isinstance(message, Warning) else category(message)
    stack = kernel.call_stack()
    path, line, _ = caller(stack, "warnings.py", stacklevel)
    is_main = path == caller(stack, "warnings.py", sys.maxsize)[0]
    module = "__main__" if is_main else path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
    action = _action(warning, module, line)
    if action == "error":
        raise warning
    key = (str(warning), category, "" if action == "once" else module, line if action == "default" else 0)
    if action == "ignore" or (action != "always" and key in _shown):
        return
    _shown.add(key)
    if _recorded is None:
        sys.stderr.write(f"{path}:{line}: {category.__name__}: {warning}\n")
    else:
        _recorded.append(WarningMessage(warning, category, path, line))


def _action(warning: Warning, module: str, line: int) -> str:
    for action, text, category, origin, lineno in _filters:
        is_from_there = lineno in (0, line) and re.match(origin, module)
        if isinstance(warning, category) and is_from_there and re.match(text, str(warning), re.IGNORECASE):
            return action
    return "default"


def filterwarnings(
    action: str,
    message: str = "",
    category: type[Warning] = Warning,
    module: str = "",
    lineno: int = 0,
    append: bool = False,
) -> None:
    assert action in _ACTIONS, f"invalid action: {action!r}"
    _filters.insert(len(_filters) if append else 0, (action, message, category, module, lineno))
    _shown.clear()


def simplefilter(action: str, category: type[Warning] = Warning, lineno: int = 0, append: bool = False) -> None:
    filterwarnings(action, "", category, "", lineno, append)


def resetwarnings() -> None:
    _filters.clear()
    _shown.clear()


class catch_warnings:
    def __init__(
        self,
        *,
        record: bool = False,
        action: str | None = None,
        category: type[Warning] = Warning,
        lineno: int = 0,
        append: bool = False,
    ) -> None:
        self._records = record
        self._filter = (action, category, lineno, append)

    def __enter__(self) -> list[WarningMessage] | None:
        global _recorded
        self._outer = list(_filters), _recorded
        _shown.clear()
        action, category, lineno, append = self._filter
        if action is not None:
            simplefilter(action, category, lineno, append)
        if not self._records:
            return None
        _recorded = []
        return _recorded

    def __exit__(self, *details: object) -> None:
        global _recorded
        _filters[:], _recorded = self._outer
        _shown.clear()
