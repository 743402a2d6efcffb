"""MD5, SHA-1 and SHA-2. Apps Script computes each digest in one call, so `update` only collects."""

from runtime_py.gas import digests
from runtime_py.native import kernel
from runtime_py.stdlib._hashes import find_algorithm, hashable


class HASH:
    def __init__(self, name: str, data: bytes) -> None:
        self.name, self._algorithm, self.digest_size, self.block_size = find_algorithm(name)
        self._chunks = [hashable(data)]

    def update(self, data: bytes, /) -> None:
        self._chunks.append(hashable(data))

    def digest(self) -> bytes:
        return digests.digest(self._algorithm, b"".join(self._chunks))

    def hexdigest(self) -> str:
        return self.digest().hex()

    def copy(self) -> "HASH":
        return HASH(self.name, b"".join(self._chunks))


def new(name: str, data: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH(name, data)


@kernel.builtin_function
def md5(string: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("md5", string)


@kernel.builtin_function
def sha1(string: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("sha1", string)


@kernel.builtin_function
def sha256(string: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("sha256", string)


@kernel.builtin_function
def sha384(string: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("sha384", string)


@kernel.builtin_function
def sha512(string: bytes = b"", *, usedforsecurity: bool = True) -> HASH:
    return HASH("sha512", string)
