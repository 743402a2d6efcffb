"""JavaScript's own values, which pods written in it must get back as they are."""

import json
from collections.abc import Callable
from typing import Any

from runtime_py.native import host


def parse(text: str) -> Any:
    return host.call_opaque(host.lookup("JSON").parse, text)


def stringify(value: object) -> str:
    """JSON in ASCII, as the store needs it."""
    text = host.lookup("JSON").stringify(value) or "null"
    return text if text.isascii() else json.dumps(json.loads(text), separators=(",", ":"))


def exact(function: Callable[..., list[Any]]) -> Any:
    """For JavaScript to call. Arrays arrive uncopied. `function` returns [result], or [] for `undefined`."""
    get = host.lookup("Reflect").get

    def call(arguments: Any) -> list[Any]:
        return function(*[host.call_opaque(get, arguments, index) for index in range(arguments.length)])

    return host.new(host.lookup("Function"), "call", "return function () { return call(arguments)[0]; };")(call)


def log_line(values: tuple[Any, ...]) -> str:
    return " ".join([_shown(value) for value in values])


def _shown(value: Any) -> str:
    if host.kind(value) in ("Object", "Array"):
        return str(host.lookup("JSON").stringify(value))
    return str(host.lookup("String")(value))
