"""JSON. Every pod has `loads` and `dumps`, so they leave the encoder and decoder classes unlinked."""

from collections.abc import Callable
from typing import Any

from runtime_py.native import json as native
from runtime_py.native.kernel import read_field

from . import decoder, encoder
from .decoder import Hook, JSONDecodeError, JSONDecoder
from .encoder import JSONEncoder

__all__ = ["JSONDecodeError", "JSONDecoder", "JSONEncoder", "decoder", "dump", "dumps", "encoder", "load", "loads"]


def loads(s: str | bytes | bytearray, *, cls: Callable[..., JSONDecoder] | None = None, **options: Any) -> Any:
    text = native.document(s, JSONDecodeError)
    if cls is not None:
        return cls(**options).decode(text)
    return _loads(text, **options)


def _loads(
    text: str,
    /,
    strict: bool = True,
    object_hook: Hook = None,
    parse_float: Hook = None,
    parse_int: Hook = None,
    parse_constant: Hook = None,
    object_pairs_hook: Hook = None,
) -> Any:
    return native.parse(
        text, JSONDecodeError, strict, object_hook, parse_float, parse_int, parse_constant, object_pairs_hook, None
    )


def load(fp: Any, **options: Any) -> Any:
    return loads(fp.read(), **options)


_DEFAULTS = {
    "skipkeys": False,
    "ensure_ascii": True,
    "check_circular": True,
    "allow_nan": True,
    "indent": None,
    "separators": None,
    "default": None,
    "sort_keys": False,
}


def dumps(
    obj: object,
    *,
    skipkeys: bool = False,
    ensure_ascii: bool = True,
    check_circular: bool = True,
    allow_nan: bool = True,
    cls: Callable[..., JSONEncoder] | None = None,
    indent: int | str | None = None,
    separators: tuple[str, str] | None = None,
    default: Hook = None,
    sort_keys: bool = False,
    **others: Any,
) -> str:
    if cls is None and not others:
        return native.write(
            obj, skipkeys, ensure_ascii, check_circular, allow_nan, indent, separators, default, sort_keys
        )
    text: str = read_field(
        cls(
            skipkeys=skipkeys,
            ensure_ascii=ensure_ascii,
            check_circular=check_circular,
            allow_nan=allow_nan,
            indent=indent,
            separators=separators,
            default=default,
            sort_keys=sort_keys,
            **others,
        ),
        "encode",
    )(obj)
    return text


def dump(obj: object, fp: Any, *, cls: Callable[..., JSONEncoder] | None = None, **options: Any) -> None:
    for piece in (cls or JSONEncoder)(**{**_DEFAULTS, **options}).iterencode(obj):
        fp.write(piece)
