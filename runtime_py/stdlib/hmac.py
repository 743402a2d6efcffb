"""Keyed digests, computed by Apps Script."""

from collections.abc import Callable
from typing import Any

from runtime_py.gas import digests
from runtime_py.stdlib._hashes import find_algorithm, hashable


class HMAC:
    def __init__(self, key: bytes, msg: bytes | None = None, digestmod: str | Callable[[], Any] = "") -> None:
        if not isinstance(key, (bytes, bytearray)):
            raise TypeError(f"key: expected bytes or bytearray, but got {type(key).__name__!r}")
        if not digestmod:
            raise TypeError("Missing required parameter 'digestmod'.")
        name = digestmod if isinstance(digestmod, str) else digestmod().name
        self._digest_name, self._algorithm, self.digest_size, self.block_size = find_algorithm(name)
        self._key = bytes(key)
        self._chunks = [] if msg is None else [hashable(msg)]

    @property
    def name(self) -> str:
        return "hmac-" + self._digest_name

    def update(self, msg: bytes) -> None:
        self._chunks.append(hashable(msg))

    def digest(self) -> bytes:
        return digests.signature(self._algorithm, self._key, b"".join(self._chunks))

    def hexdigest(self) -> str:
        return self.digest().hex()

    def copy(self) -> "HMAC":
        return HMAC(self._key, b"".join(self._chunks), self._digest_name)


def new(key: bytes, msg: bytes | None = None, digestmod: str | Callable[[], Any] = "") -> HMAC:
    return HMAC(key, msg, digestmod)


def digest(key: bytes, msg: bytes, digest: str | Callable[[], Any]) -> bytes:
    return HMAC(key, msg, digest).digest()


def compare_digest(a: str | bytes, b: str | bytes, /) -> bool:
    """Compare in a time that does not depend on where the two differ."""
    if isinstance(a, str) and isinstance(b, str):
        if not (a.isascii() and b.isascii()):
            raise TypeError("comparing strings with non-ASCII characters is not supported")
        a, b = a.encode(), b.encode()
    if not isinstance(a, (bytes, bytearray)) or not isinstance(b, (bytes, bytearray)):
        raise TypeError(
            f"unsupported operand types(s) or combination of types: '{type(a).__name__}' and '{type(b).__name__}'"
        )
    difference = len(a) ^ len(b)
    if difference:
        a = b
    for index in range(len(b)):
        difference |= a[index] ^ b[index]
    return difference == 0
