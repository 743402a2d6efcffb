"""UUIDs of RFC 4122, versions 3, 4 and 5."""

import hashlib

from runtime_py.gas import digests
from runtime_py.native import kernel

RESERVED_NCS = "reserved for NCS compatibility"
RFC_4122 = "specified in RFC 4122"
RESERVED_MICROSOFT = "reserved for Microsoft compatibility"
RESERVED_FUTURE = "reserved for future definition"

# UUID's own attributes and parameters hide these names.
_Int = int
_Bytes = bytes


class UUID:
    def __init__(
        self,
        hex: str | None = None,
        bytes: _Bytes | None = None,
        bytes_le: _Bytes | None = None,
        fields: tuple[_Int, ...] | None = None,
        int: _Int | None = None,
        version: _Int | None = None,
    ) -> None:
        if [hex, bytes, bytes_le, fields, int].count(None) != 4:
            raise TypeError("one of the hex, bytes, bytes_le, fields, or int arguments must be given")
        if hex is not None:
            hex = hex.replace("urn:", "").replace("uuid:", "").strip("{}").replace("-", "")
            if len(hex) != 32:
                raise ValueError("badly formed hexadecimal UUID string")
            int = _Int(hex, 16)
        elif bytes is not None:
            if len(bytes) != 16:
                raise ValueError("bytes is not a 16-char string")
            int = _Int(bytes.hex(), 16)
        if int is None:
            kernel.unsupported("UUID from bytes_le or fields")
        if not 0 <= int < 1 << 128:
            raise ValueError("int is out of range (need a 128-bit value)")
        digits = f"{int:032x}"
        if version is not None:
            if not 1 <= version <= 5:
                raise ValueError("illegal version number")
            digits = f"{digits[:12]}{version}{digits[13:16]}{'89ab'[_Int(digits[16], 16) % 4]}{digits[17:]}"
        self._digits = digits

    @property
    def hex(self) -> str:
        return self._digits

    @property
    def int(self) -> _Int:
        return _Int(self._digits, 16)

    @property
    def bytes(self) -> _Bytes:
        return _Bytes.fromhex(self._digits)

    @property
    def fields(self) -> tuple[_Int, ...]:
        bounds = ((0, 8), (8, 12), (12, 16), (16, 18), (18, 20), (20, 32))
        return tuple([_Int(self._digits[start:end], 16) for start, end in bounds])

    @property
    def urn(self) -> str:
        return f"urn:uuid:{self}"

    @property
    def variant(self) -> str:
        digit = self._digits[16]
        if digit < "c":
            return RESERVED_NCS if digit < "8" else RFC_4122
        return RESERVED_MICROSOFT if digit < "e" else RESERVED_FUTURE

    @property
    def version(self) -> _Int | None:
        return _Int(self._digits[12], 16) if self.variant == RFC_4122 else None

    def __str__(self) -> str:
        digits = self._digits
        return f"{digits[:8]}-{digits[8:12]}-{digits[12:16]}-{digits[16:20]}-{digits[20:]}"

    def __repr__(self) -> str:
        return f"{type(self).__name__}('{self}')"

    def __int__(self) -> _Int:
        return self.int

    def __hash__(self) -> _Int:
        return hash(self.int)

    def __eq__(self, other: object) -> bool:
        return self._digits == other._digits if isinstance(other, UUID) else NotImplemented

    def __lt__(self, other: "UUID") -> bool:
        return self._digits < other._digits if isinstance(other, UUID) else NotImplemented

    def __le__(self, other: "UUID") -> bool:
        return self._digits <= other._digits if isinstance(other, UUID) else NotImplemented


def uuid3(namespace: UUID, name: str) -> UUID:
    return UUID(hashlib.md5(namespace.bytes + name.encode()).hexdigest(), version=3)


def uuid4() -> UUID:
    return UUID(digests.random_uuid())


def uuid5(namespace: UUID, name: str) -> UUID:
    return UUID(hashlib.sha1(namespace.bytes + name.encode()).hexdigest()[:32], version=5)


NAMESPACE_DNS = UUID("6ba7b810-9dad-11d1-80b4-00c04fd430c8")
NAMESPACE_URL = UUID("6ba7b811-9dad-11d1-80b4-00c04fd430c8")
NAMESPACE_OID = UUID("6ba7b812-9dad-11d1-80b4-00c04fd430c8")
NAMESPACE_X500 = UUID("6ba7b814-9dad-11d1-80b4-00c04fd430c8")
