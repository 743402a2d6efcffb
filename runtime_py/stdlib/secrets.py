"""Random values fit for tokens and passwords."""

from base64 import urlsafe_b64encode
from collections.abc import Sequence
from hmac import compare_digest as compare_digest
from random import SystemRandom as SystemRandom
from typing import TypeVar

from runtime_py.gas import digests

T = TypeVar("T")

DEFAULT_ENTROPY = 32


def token_bytes(nbytes: int | None = None) -> bytes:
    if nbytes is not None and nbytes < 0:
        raise ValueError("negative argument not allowed")
    return digests.random_bytes(DEFAULT_ENTROPY if nbytes is None else nbytes)


def token_hex(nbytes: int | None = None) -> str:
    return token_bytes(nbytes).hex()


def token_urlsafe(nbytes: int | None = None) -> str:
    return urlsafe_b64encode(token_bytes(nbytes)).decode().rstrip("=")


def randbits(k: int) -> int:
    return digests.random_bits(k)


def randbelow(exclusive_upper_bound: int) -> int:
    if exclusive_upper_bound <= 0:
        raise ValueError("Upper bound must be positive.")
    while True:
        candidate = randbits(exclusive_upper_bound.bit_length())
        if candidate < exclusive_upper_bound:
            return candidate


def choice(seq: Sequence[T]) -> T:
    if not len(seq):
        raise IndexError("Cannot choose from an empty sequence")
    return seq[randbelow(len(seq))]
