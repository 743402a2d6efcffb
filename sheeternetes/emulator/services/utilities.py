"""Utilities."""

import base64
import binascii
import gzip
import hashlib
import hmac
import uuid
import zlib
from datetime import datetime

from ..errors import ServiceError, Unmodelled
from .base import Constant, Enum, Service, WrongArguments
from .blob import Blob
from .date_format import format_date
from .text import CHARSET, encode, utf8

MAX_SLEEP_MS = 300_000
_GZIP = "application/x-gzip"


class Utilities(Service):
    Charset = CHARSET
    DigestAlgorithm = Enum("DigestAlgorithm", "MD2 MD5 SHA_1 SHA_256 SHA_384 SHA_512")
    MacAlgorithm = Enum("MacAlgorithm", "HMAC_MD5 HMAC_SHA_1 HMAC_SHA_256 HMAC_SHA_384 HMAC_SHA_512")

    def base64Encode(self, data: str | bytes, charset: Constant | None = None) -> str:
        return base64.b64encode(_as_bytes(data, charset)).decode()

    def base64EncodeWebSafe(self, data: str | bytes, charset: Constant | None = None) -> str:
        return base64.urlsafe_b64encode(_as_bytes(data, charset)).decode()

    def base64Decode(self, encoded: str, _charset: Constant | None = None) -> bytes:
        return _decode_base64(encoded, "+/", "-_")

    def base64DecodeWebSafe(self, encoded: str, _charset: Constant | None = None) -> bytes:
        return _decode_base64(encoded, "-_", "+/")

    def computeDigest(self, algorithm: Constant, value: str | bytes, charset: Constant | None = None) -> bytes:
        return hashlib.new(_hash_name(self.DigestAlgorithm.label_of(algorithm)), _as_bytes(value, charset)).digest()

    def computeHmacSignature(
        self, algorithm: Constant, value: str | bytes, key: str | bytes, charset: Constant | None = None
    ) -> bytes:
        name = _hash_name(self.MacAlgorithm.label_of(algorithm))
        if type(value) is not type(key):
            raise WrongArguments
        if not key:
            raise ServiceError("Invalid argument: key")
        return hmac.digest(_as_bytes(key, charset), _as_bytes(value, charset), name)

    def computeHmacSha256Signature(
        self, value: str | bytes, key: str | bytes, charset: Constant | None = None
    ) -> bytes:
        return self.computeHmacSignature(self.MacAlgorithm["HMAC_SHA_256"], value, key, charset)

    def newBlob(self, data: str | bytes, content_type: str | None = None, name: str | None = None) -> Blob:
        if isinstance(data, str):
            return Blob(self._run, utf8(data), content_type or "text/plain", name)
        return Blob(self._run, data, content_type, name)

    def gzip(self, blob: Blob, name: str = "archive.gz") -> Blob:
        return Blob(self._run, gzip.compress(blob.data, compresslevel=6, mtime=0), _GZIP, name)

    def ungzip(self, blob: Blob) -> Blob:
        if blob.content_type is None:
            raise ServiceError("Blob object must have non-null content type for this operation.")
        if blob.content_type != _GZIP:
            raise ServiceError("Invalid argument")
        try:
            data = gzip.decompress(blob.data)
        except (OSError, EOFError, zlib.error):
            raise ServiceError("Could not decompress gzip.") from None
        return Blob(self._run, data, None, blob.file_name and blob.file_name.removesuffix(".gz"))

    def formatDate(self, date: datetime, time_zone: str, pattern: str) -> str:
        return format_date(date, time_zone, pattern)

    def getUuid(self) -> str:
        return str(uuid.uuid4())

    def sleep(self, ms: int) -> None:
        if ms < 0:
            raise ServiceError("Invalid argument: milliseconds")
        if ms > MAX_SLEEP_MS:
            raise ServiceError("Specified sleep period exceeds maximum.")
        self._run.sleep(ms)


def _as_bytes(data: str | bytes, charset: Constant | None) -> bytes:
    if isinstance(data, str):
        return encode(data, charset)
    if charset is not None:
        raise WrongArguments
    return data


def _hash_name(label: str) -> str:
    if label == "MD2":
        raise Unmodelled("the MD2 digest")
    return label.removeprefix("HMAC_").replace("_", "").lower()


def _decode_base64(encoded: str, own_symbols: str, other_symbols: str) -> bytes:
    try:
        if not any(symbol in encoded for symbol in other_symbols):
            return base64.b64decode(encoded, own_symbols, validate=True)
    except (binascii.Error, ValueError):
        pass
    raise ServiceError("Could not decode string.")
