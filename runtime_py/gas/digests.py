"""Digests, HMAC and secure random bytes, from Apps Script's Utilities."""

from typing import Any

from runtime_py.native import host, kernel

_unused_digits = ""


def utilities(purpose: str) -> Any:
    """The Utilities service. Without it, the program stops and names `purpose`."""
    service = host.lookup("Utilities")
    if service is None:
        kernel.unsupported(f"{purpose} outside Apps Script")
    return service


def digest(algorithm: str, data: bytes) -> bytes:
    """`algorithm` is a member of Utilities.DigestAlgorithm, such as "SHA_256"."""
    service = utilities("hashlib")
    member = service.DigestAlgorithm[algorithm]
    # Text reaches the service much faster than an array does.
    if data.isascii():
        return _unsigned(service.computeDigest(member, data.decode(), service.Charset.UTF_8))
    return _unsigned(service.computeDigest(member, data))


def signature(algorithm: str, key: bytes, message: bytes) -> bytes:
    """The HMAC of `message`, with `algorithm` named as for `digest`."""
    service = utilities("hmac")
    member = service.MacAlgorithm["HMAC_" + algorithm]
    # Java refuses an empty key. HMAC pads keys with zeros, so one zero is the same key.
    return _unsigned(service.computeHmacSignature(member, message, key or b"\0"))


def random_uuid() -> str:
    uuid: str = utilities("secure random numbers").getUuid()
    return uuid


def random_bytes(count: int) -> bytes:
    return bytes.fromhex(_random_digits(2 * count))


def random_bits(count: int) -> int:
    if count < 0:
        raise ValueError("number of bits must be non-negative")
    return int("0" + _random_digits((count + 3) // 4), 16) >> (-count % 4)


def _random_digits(count: int) -> str:
    """Hexadecimal digits from Java's SecureRandom, which makes the platform's UUIDs."""
    global _unused_digits
    while len(_unused_digits) < count:
        uuid = random_uuid().replace("-", "")
        # Digits 12 and 16 hold the version and the variant, which are not random.
        _unused_digits += uuid[:12] + uuid[13:16] + uuid[17:]
    digits, _unused_digits = _unused_digits[:count], _unused_digits[count:]
    return digits


def _unsigned(signed: list[int]) -> bytes:
    return bytes([byte & 255 for byte in signed])
