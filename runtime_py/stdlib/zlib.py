"""Checksums. There is no compression."""

from binascii import crc32 as crc32

_LARGEST_PRIME = 65521


def adler32(data: bytes, value: int = 1, /) -> int:
    high, low = divmod(value % 2**32, 65536)
    for octet in b"" + data:
        low = (low + octet) % _LARGEST_PRIME
        high = (high + low) % _LARGEST_PRIME
    return high * 65536 + low
