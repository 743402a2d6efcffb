"""Bytes that stay inside Google's services, where a megabyte costs no Python time; digests; random names."""

from typing import Any

from runtime_py.gas.digests import random_bytes
from runtime_py.native import host


def _utilities() -> Any:
    return host.lookup("Utilities")


def _hex(signed_bytes: list[int]) -> str:
    digits = "0123456789abcdef"
    return "".join([digits[(byte >> 4) & 15] + digits[byte & 15] for byte in signed_bytes])


class Bytes:
    def __init__(self, native: Any) -> None:
        self.native = native

    @staticmethod
    def from_base64(text: str) -> "Bytes":
        """Raises ValueError unless `text` is padded base64 on one line."""
        try:
            decoded = Bytes(host.call_opaque(_utilities().base64Decode, text))
        except host.HostError:
            raise ValueError("not base64") from None
        if len(text) != (decoded.size + 2) // 3 * 4:
            raise ValueError("not base64")
        return decoded

    @staticmethod
    def from_text(text: str) -> "Bytes":
        """As UTF-8."""
        return Bytes(host.call_opaque(_utilities().newBlob(text).getBytes))

    @property
    def size(self) -> int:
        return int(self.native.length)

    def base64(self) -> str:
        return str(_utilities().base64Encode(self.native))

    def text(self) -> str:
        """The bytes as UTF-8, with U+FFFD for whatever is not."""
        return str(_utilities().newBlob(self.native).getDataAsString("UTF-8"))

    def sha256(self) -> str:
        utilities = _utilities()
        return _hex(utilities.computeDigest(utilities.DigestAlgorithm.SHA_256, self.native))

    def blob(self, content_type: str, name: str) -> Any:
        return _utilities().newBlob(self.native, content_type, name)


def sha256(text: str) -> str:
    utilities = _utilities()
    return _hex(utilities.computeDigest(utilities.DigestAlgorithm.SHA_256, text, utilities.Charset.UTF_8))


def random_hex(digits: int) -> str:
    """An even number of unguessable digits."""
    return random_bytes(digits // 2).hex()


def same_secret(given: str, expected: str) -> bool:
    """Compare in a time that says nothing of where the two differ."""
    difference = len(given) ^ len(expected)
    for left, right in zip(given, expected, strict=False):
        difference |= ord(left) ^ ord(right)
    return difference == 0
