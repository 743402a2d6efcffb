"""Checks on binary arguments."""


def as_bytes(data: object) -> bytes:
    if isinstance(data, bytes):
        return data
    if isinstance(data, bytearray):
        return bytes(data)
    raise TypeError(f"a bytes-like object is required, not '{type(data).__name__}'")


def as_ascii(data: object) -> str:
    """Encoded input, which may come as text or as bytes."""
    if not isinstance(data, str):
        return as_bytes(data).decode("latin-1")
    if not data.isascii():
        raise ValueError("string argument should contain only ASCII characters")
    return data
