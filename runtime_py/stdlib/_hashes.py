"""The digests that Apps Script has, for hashlib and hmac."""

from runtime_py.native import kernel

# Each one's name in Utilities, digest size and block size.
_ALGORITHMS = {
    "md5": ("MD5", 16, 64),
    "sha1": ("SHA_1", 20, 64),
    "sha256": ("SHA_256", 32, 64),
    "sha384": ("SHA_384", 48, 128),
    "sha512": ("SHA_512", 64, 128),
}


def find_algorithm(name: str) -> tuple[str, str, int, int]:
    """The canonical name, followed by the algorithm's row."""
    canonical = name.lower().replace("sha-", "sha")
    if canonical in _ALGORITHMS:
        return (canonical, *_ALGORITHMS[canonical])
    if canonical.startswith(("sha2", "sha3", "sha512", "shake", "blake2", "ripemd", "sm3", "md5-")):
        kernel.unsupported(f"the {name} digest")
    raise ValueError(f"unsupported hash type {name}")


def hashable(data: object) -> bytes:
    if isinstance(data, str):
        raise TypeError("Strings must be encoded before hashing")
    if not isinstance(data, (bytes, bytearray)):
        raise TypeError("object supporting the buffer API required")
    return bytes(data)
