"""Values packed as bytes. The native layout is that of 64-bit Linux."""

import math
from collections.abc import Iterator
from typing import Any

from runtime_py.native import kernel

_SIZES = {"x": 1, "c": 1, "b": 1, "?": 1, "s": 1, "h": 2, "i": 4, "l": 4, "q": 8, "f": 4, "d": 8}


class error(Exception):
    pass


class Struct:
    def __init__(self, format: str | bytes) -> None:
        self.format = text = format.decode() if isinstance(format, bytes) else format
        self._is_big_endian = text[:1] in (">", "!")
        is_native = text[:1] not in ("<", ">", "!", "=")
        # Each has a code, an offset and a size.
        self._fields: list[tuple[str, int, int]] = []
        self.size, digits = 0, ""
        for code in text.removeprefix("@") if is_native else text[1:]:
            if code.isdigit():
                digits += code
            elif digits or not code.isspace():
                self._add(code, int(digits or "1"), is_native)
                digits = ""
        if digits:
            raise error("repeat count given without format specifier")

    def _add(self, code: str, count: int, is_native: bool) -> None:
        if code in "enNpP":
            kernel.unsupported(f"the struct code {code!r}")
        if code not in _SIZES and code not in "BHILQ":
            raise error("bad char in struct format")
        size = 8 if is_native and code in "lL" else _SIZES[code.lower()]
        self.size += -self.size % size if is_native else 0
        if code == "s":
            self._fields.append((code, self.size, count))
        elif code != "x":
            self._fields += [(code, self.size + index * size, size) for index in range(count)]
        self.size += count * size

    def pack(self, *values: Any) -> bytes:
        if len(values) != len(self._fields):
            raise error(f"pack expected {len(self._fields)} items for packing (got {len(values)})")
        packed = bytearray(self.size)
        for (code, offset, size), value in zip(self._fields, values, strict=True):
            data = _packed(code, size, value)
            packed[offset : offset + size] = data if self._is_big_endian or code == "s" else data[::-1]
        return bytes(packed)

    def pack_into(self, buffer: bytearray, offset: int, /, *values: Any) -> None:
        start = self._start(buffer, offset, "pack_into")
        buffer[start : start + self.size] = self.pack(*values)

    def unpack(self, buffer: bytes, /) -> tuple[Any, ...]:
        if not isinstance(buffer, str) and len(buffer) != self.size:
            raise error(f"unpack requires a buffer of {self.size} bytes")
        return self.unpack_from(buffer)

    def unpack_from(self, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
        start = self._start(buffer, offset, "unpack_from")
        values = []
        for code, position, size in self._fields:
            data = bytes(buffer[start + position : start + position + size])
            values.append(_unpacked(code, data if self._is_big_endian or code == "s" else data[::-1]))
        return tuple(values)

    def iter_unpack(self, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
        if not self.size or len(buffer) % self.size:
            raise error(f"iterative unpacking requires a buffer of a multiple of {self.size} bytes")
        return (self.unpack_from(buffer, offset) for offset in range(0, len(buffer), self.size))

    def _start(self, buffer: bytes | bytearray, offset: int, function: str) -> int:
        if not isinstance(buffer, (bytes, bytearray)):
            raise TypeError(f"a bytes-like object is required, not '{type(buffer).__name__}'")
        start = offset + len(buffer) if offset < 0 else offset
        if start < 0 or start + self.size > len(buffer):
            raise error(
                f"{function} requires a buffer of at least {start + self.size} bytes for {function[:-5]}ing "
                f"{self.size} bytes at offset {start} (actual buffer size is {len(buffer)})"
            )
        return start


def _packed(code: str, size: int, value: Any) -> bytes:
    """Big-endian."""
    if code in "sc":
        if not isinstance(value, (bytes, bytearray)) or (code == "c" and len(value) != 1):
            wanted = "argument for 's' must be a bytes object"
            raise error(wanted if code == "s" else "char format requires a bytes object of length 1")
        return bytes(value[:size]).ljust(size, b"\0")
    if code == "?":
        return bytes([bool(value)])
    if code in "fd":
        if not hasattr(value, "__float__"):
            raise error("required argument is not a float")
        octets = kernel.pack_float(float(value), size)
        if math.isinf(kernel.unpack_float(octets)) and not math.isinf(value):
            raise OverflowError("float too large to pack with f format")
        return bytes(octets)
    if not hasattr(value, "__index__"):
        raise error("required argument is not an integer")
    least = -(256**size) // 2 if code.islower() else 0
    if not least <= kernel.index(value) < least + 256**size:
        raise error(f"'{code}' format requires {least} <= number <= {least + 256**size - 1}")
    return kernel.index(value).to_bytes(size, signed=code.islower())


def _unpacked(code: str, data: bytes) -> object:
    if code in "sc":
        return data
    if code in "fd":
        return kernel.unpack_float(list(data))
    return data != b"\0" if code == "?" else int.from_bytes(data, signed=code.islower())


def calcsize(format: str, /) -> int:
    return Struct(format).size


def pack(format: str, /, *values: Any) -> bytes:
    return Struct(format).pack(*values)


def pack_into(format: str, buffer: bytearray, offset: int, /, *values: Any) -> None:
    Struct(format).pack_into(buffer, offset, *values)


def unpack(format: str, buffer: bytes, /) -> tuple[Any, ...]:
    return Struct(format).unpack(buffer)


def unpack_from(format: str, /, buffer: bytes, offset: int = 0) -> tuple[Any, ...]:
    return Struct(format).unpack_from(buffer, offset)


def iter_unpack(format: str, buffer: bytes, /) -> Iterator[tuple[Any, ...]]:
    return Struct(format).iter_unpack(buffer)
