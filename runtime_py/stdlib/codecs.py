"""Encoding and decoding by a codec's name."""

import base64
import binascii
from typing import Any

BOM_UTF8 = b"\xef\xbb\xbf"
BOM_UTF16_LE = b"\xff\xfe"
BOM_UTF16_BE = b"\xfe\xff"


def _transform(encoding: str) -> str:
    return encoding.lower().replace("-", "").replace("_", "").removesuffix("codec")


def _rotated(text: str) -> str:
    return str.translate(text, {first + step: first + (step + 13) % 26 for first in b"Aa" for step in range(26)})


def encode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    name = _transform(encoding)
    if name == "hex":
        return binascii.hexlify(obj)
    if name == "base64":
        return base64.encodebytes(obj)
    return _rotated(obj) if name == "rot13" else str.encode(obj, encoding, errors)


def decode(obj: Any, encoding: str = "utf-8", errors: str = "strict") -> Any:
    name = _transform(encoding)
    if name == "hex":
        return binascii.unhexlify(obj)
    if name == "base64":
        return base64.decodebytes(obj)
    return _rotated(obj) if name == "rot13" else str(obj, encoding, errors)
