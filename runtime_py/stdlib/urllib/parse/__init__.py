"""Splitting, joining and quoting URLs."""

from ._query import parse_qs, parse_qsl, urlencode
from ._quoting import quote, quote_from_bytes, quote_plus, unquote, unquote_plus, unquote_to_bytes
from ._splitting import (
    DefragResult,
    ParseResult,
    SplitResult,
    urldefrag,
    urljoin,
    urlparse,
    urlsplit,
    urlunparse,
    urlunsplit,
)

__all__ = [
    "DefragResult",
    "ParseResult",
    "SplitResult",
    "parse_qs",
    "parse_qsl",
    "quote",
    "quote_from_bytes",
    "quote_plus",
    "unquote",
    "unquote_plus",
    "unquote_to_bytes",
    "urldefrag",
    "urlencode",
    "urljoin",
    "urlparse",
    "urlsplit",
    "urlunparse",
    "urlunsplit",
]
