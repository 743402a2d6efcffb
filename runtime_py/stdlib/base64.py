"""The Base16, Base32 and Base64 encodings of RFC 4648."""

import binascii

from runtime_py.stdlib._buffers import as_ascii, as_bytes

_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"


def b64encode(s: bytes, altchars: bytes | None = None) -> bytes:
    encoded = binascii.b2a_base64(s, newline=False)
    return encoded if altchars is None else _swap(encoded.decode(), "+/", as_ascii(altchars)).encode("latin-1")


def b64decode(s: str | bytes, altchars: str | bytes | None = None, validate: bool = False) -> bytes:
    text = as_ascii(s) if altchars is None else _swap(as_ascii(s), as_ascii(altchars), "+/")
    return binascii.a2b_base64(text.encode("latin-1"), strict_mode=validate)


def standard_b64encode(s: bytes) -> bytes:
    return b64encode(s)


def standard_b64decode(s: str | bytes) -> bytes:
    return b64decode(s)


def urlsafe_b64encode(s: bytes) -> bytes:
    return b64encode(s, b"-_")


def urlsafe_b64decode(s: str | bytes) -> bytes:
    return b64decode(s, "-_")


def encodebytes(s: bytes) -> bytes:
    data = as_bytes(s)
    return b"".join([binascii.b2a_base64(data[start : start + 57]) for start in range(0, len(data), 57)])


def decodebytes(s: bytes) -> bytes:
    return binascii.a2b_base64(as_bytes(s))


def b32encode(s: bytes) -> bytes:
    bits = "".join([f"{byte:08b}" for byte in as_bytes(s)])
    text = "".join([_BASE32[int(bits[start : start + 5].ljust(5, "0"), 2)] for start in range(0, len(bits), 5)])
    return (text + "=" * (-len(text) % 8)).encode()


def b32decode(s: str | bytes, casefold: bool = False, map01: str | bytes | None = None) -> bytes:
    padded = as_ascii(s)
    if len(padded) % 8:
        raise binascii.Error("Incorrect padding")
    if map01 is not None:
        padded = _swap(padded, "01", "O" + as_ascii(map01))
    text = (padded.upper() if casefold and padded.isascii() else padded).rstrip("=")
    if text.strip(_BASE32):
        raise binascii.Error("Non-base32 digit found")
    if len(padded) - len(text) not in (0, 1, 3, 4, 6):
        raise binascii.Error("Incorrect padding")
    bits = "".join([f"{_BASE32.index(char):05b}" for char in text])
    return bytes([int(bits[start : start + 8], 2) for start in range(0, len(bits) - 7, 8)])


def b16encode(s: bytes) -> bytes:
    return as_bytes(s).hex().upper().encode()


def b16decode(s: str | bytes, casefold: bool = False) -> bytes:
    text = as_ascii(s)
    if text.strip("0123456789ABCDEFabcdef" if casefold else "0123456789ABCDEF"):
        raise binascii.Error("Non-base16 digit found")
    return binascii.unhexlify(text)


def _swap(text: str, old: str, new: str) -> str:
    """Replace two characters at once."""
    assert len(old) == len(new) == 2, "two alternative characters are needed"
    return new[0].join([piece.replace(old[1], new[1]) for piece in text.split(old[0])])
