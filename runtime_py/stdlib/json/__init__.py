"""JSON. Every pod has `loads` and `dumps`, so they leave the encoder and decoder classes unlinked."""

from typing import Any

from runtime_py.native import json as native

from . import decoder, encoder
from .decoder import JSONDecodeError, JSONDecoder
from .encoder import JSONEncoder

__all__ = ["JSONDecodeError", "JSONDecoder", "JSONEncoder", "decoder", "dump", "dumps", "encoder", "load", "loads"]


def loads(s: str | bytes | bytearray, **options: Any) -> Any:
    return native.loads(s, JSONDecodeError, options)


def load(fp: Any, **options: Any) -> Any:
    return native.loads(fp.read(), JSONDecodeError, options)


def dumps(obj: object, **options: Any) -> str:
    return native.dumps(obj, options)


def dump(obj: object, fp: Any, *, cls: type[JSONEncoder] | None = None, **options: Any) -> None:
    defaults: dict[str, Any] = {
        "skipkeys": False,
        "ensure_ascii": True,
        "check_circular": True,
        "allow_nan": True,
        "indent": None,
        "separators": None,
        "default": None,
        "sort_keys": False,
    }
    for piece in (cls or JSONEncoder)(**(defaults | options)).iterencode(obj):
        fp.write(piece)
