"""Conversions between bytes and ASCII."""

from runtime_py.native import kernel
from runtime_py.stdlib._buffers import as_ascii, as_bytes

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


class Error(ValueError):
    pass


@kernel.builtin_function
def b2a_base64(data: bytes, /, *, newline: bool = True) -> bytes:
    data = as_bytes(data)
    missing = -len(data) % 3
    data += bytes(missing)
    letters = list(_ALPHABET)
    groups = []
    for index in range(0, len(data), 3):
        bits = data[index] << 16 | data[index + 1] << 8 | data[index + 2]
        groups.append(letters[bits >> 18] + letters[bits >> 12 & 63] + letters[bits >> 6 & 63] + letters[bits & 63])
    text = "".join(groups)
    return (text[: len(text) - missing] + "=" * missing + ("\n" if newline else "")).encode()


@kernel.builtin_function
def a2b_base64(data: str | bytes, /, *, strict_mode: bool = False) -> bytes:
    text = as_ascii(data)
    if strict_mode and text.startswith("="):
        raise Error("Leading padding not allowed")
    values = {letter: value for value, letter in enumerate(_ALPHABET)}
    result: list[int] = []
    bits = count = padding = 0
    for index, char in enumerate(text):
        value = values.get(char)
        if char == "=":
            padding += 1
            if count % 4 >= 2 and count % 4 + padding >= 4:
                if strict_mode and index + 1 < len(text):
                    raise Error("Excess data after padding")
                return bytes(result)
        elif value is None:
            if strict_mode:
                raise Error("Only base64 data is allowed")
        else:
            if strict_mode and padding:
                raise Error("Discontinuous padding not allowed")
            padding = 0
            bits = (bits & 63) << 6 | value
            if count % 4:
                result.append(bits >> (6 - count % 4 * 2) & 255)
            count += 1
    if count % 4 == 1:
        raise Error(
            f"Invalid base64-encoded string: number of data characters ({count}) cannot be 1 more than a multiple of 4"
        )
    if count % 4:
        raise Error("Incorrect padding")
    return bytes(result)


@kernel.builtin_function
def hexlify(data: bytes, sep: str | bytes | None = None, bytes_per_sep: int = 1) -> bytes:
    return (as_bytes(data).hex() if sep is None else as_bytes(data).hex(as_ascii(sep), bytes_per_sep)).encode()


@kernel.builtin_function
def unhexlify(hexstr: str | bytes, /) -> bytes:
    text = as_ascii(hexstr)
    if len(text) % 2:
        raise Error("Odd-length string")
    if text.strip("0123456789abcdefABCDEF"):
        raise Error("Non-hexadecimal digit found")
    return bytes.fromhex(text)


b2a_hex = hexlify
a2b_hex = unhexlify


@kernel.builtin_function
def crc32(data: bytes, crc: int = 0, /) -> int:
    crc = ~crc & 0xFFFFFFFF
    for byte in as_bytes(data):
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ 0xEDB88320 if crc & 1 else crc >> 1
    return crc ^ 0xFFFFFFFF
