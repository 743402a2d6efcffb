"""Stored values: JSON, in which `{"$tuple": [...]}`, `{"$set": [...]}` and `{"$dict": [[key, value], ...]}` stand for
what JSON lacks. Every key that starts with `$` is reserved for such tags, so that later releases can add types.

A value comes back exactly as it went in, or `dumps` refuses it.
"""

import json
from typing import Any

_DEEPEST = 60


def dumps(value: object, name: str = "the value") -> str:
    """Raises TypeError naming the part that cannot be stored, as a subscript of `name`."""
    return json.dumps(_encode(value, name, []), separators=(",", ":"))


def loads(text: str) -> Any:
    value = json.loads(text)
    return _decode(value) if '{"$' in text else value


def _encode(value: Any, name: str, path: list[object]) -> Any:
    kind = type(value)
    if value is None or kind is str or kind is int or kind is float or kind is bool:
        return value
    if len(path) < _DEEPEST:
        if kind is dict:
            pairs = [[key, _encode(item, name, [*path, key])] for key, item in value.items()]
            if all(type(key) is str and not key.startswith("$") for key in value):
                return {key: item for key, item in pairs}  # noqa: C416 (dict() of pairs makes the image larger)
            return {"$dict": [[_encode(key, name, [*path, key]), item] for key, item in pairs]}
        if kind is list or kind is tuple or kind is set:
            items = [_encode(item, name, [*path, index]) for index, item in enumerate(value)]
            return items if kind is list else {"$" + kind.__name__: items}
        problem = (
            "is a " + kind.__name__ + ", and only None, bool, int, float, str, list, tuple, set and dict are stored"
        )
    else:
        problem = "is nested too deeply to store, or contains itself"
    raise TypeError(name + "".join(["[" + repr(step) + "]" for step in path]) + " " + problem)


def _decode(value: Any) -> Any:
    if type(value) is list:
        return [_decode(item) for item in value]
    if type(value) is not dict:
        return value
    if "$dict" in value:
        return {_decode(key): _decode(item) for key, item in value["$dict"]}
    if "$tuple" in value:
        return tuple(_decode(value["$tuple"]))
    if "$set" in value:
        return set(_decode(value["$set"]))
    for key in value:
        if len(value) == 1 and key.startswith("$"):
            raise ValueError("a stored " + key + " was written by a newer release: build this pod with that one")
    return {key: _decode(item) for key, item in value.items()}
