from collections.abc import Iterable
from typing import NamedTuple

from runtime_py.native import kernel

from ._authority import Authority, check_netloc

_SCHEME_CHARS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-."

# The schemes that CPython resolves relative URLs in, writes `//` for, and reads `;parameters` from.
_RELATIVE = "file ftp gopher http https imap mms nntp prospero rtsp rtsps rtspu sftp shttp svn svn+ssh wais ws wss"
_WITH_NETLOC = _RELATIVE + " git git+ssh nfs rsync snews telnet"
_WITH_PARAMS = "ftp hdl http https imap mms prospero rtsp rtsps rtspu sftp shttp sip sips tel"


class _SplitFields(NamedTuple):
    scheme: str
    netloc: str
    path: str
    query: str
    fragment: str


class _ParseFields(NamedTuple):
    scheme: str
    netloc: str
    path: str
    params: str
    query: str
    fragment: str


class SplitResult(_SplitFields, Authority):
    def geturl(self) -> str:
        return urlunsplit(self)


class ParseResult(_ParseFields, Authority):
    def geturl(self) -> str:
        return urlunparse(self)


class DefragResult(NamedTuple):
    url: str
    fragment: str

    def geturl(self) -> str:
        return f"{self.url}#{self.fragment}" if self.fragment else self.url


def urlsplit(url: str, scheme: str = "", allow_fragments: bool = True) -> SplitResult:
    if not isinstance(url, str):
        kernel.unsupported(f"splitting a URL of type {type(url).__name__}")
    start = 0
    while start < len(url) and url[start] <= " ":
        start += 1
    url = url[start:].replace("\t", "").replace("\r", "").replace("\n", "")
    prefix, colon, rest = url.partition(":")
    if colon and prefix[:1].isalpha() and not prefix.strip(_SCHEME_CHARS):
        scheme, url = prefix.lower(), rest
    netloc = fragment = ""
    if url.startswith("//"):
        netloc = url[2:].partition("/")[0].partition("?")[0].partition("#")[0]
        url = url[2 + len(netloc) :]
        check_netloc(netloc)
    if allow_fragments:
        url, _, fragment = url.partition("#")
    path, _, query = url.partition("?")
    return SplitResult(scheme, netloc, path, query, fragment)


def urlparse(url: str, scheme: str = "", allow_fragments: bool = True) -> ParseResult:
    scheme, netloc, path, query, fragment = urlsplit(url, scheme, allow_fragments)
    params = ""
    if _among(scheme, _WITH_PARAMS):
        folder, slash, last = path.rpartition("/")
        last, _, params = last.partition(";")
        path = folder + slash + last
    return ParseResult(scheme, netloc, path, params, query, fragment)


def urlunsplit(components: Iterable[str]) -> str:
    scheme, netloc, url, query, fragment = [part or "" for part in components]
    if netloc or (scheme and _among(scheme, _WITH_NETLOC) and not url.startswith("//")):
        url = "//" + netloc + ("/" if url and url[0] != "/" else "") + url
    if scheme:
        url = scheme + ":" + url
    if query:
        url += "?" + query
    return url + "#" + fragment if fragment else url


def urlunparse(components: Iterable[str]) -> str:
    scheme, netloc, path, params, query, fragment = components
    return urlunsplit((scheme, netloc, path + ";" + params if params else path, query, fragment))


def urldefrag(url: str) -> DefragResult:
    if "#" not in url:
        return DefragResult(url, "")
    parts = urlparse(url)
    return DefragResult(urlunparse((*parts[:5], "")), parts.fragment)


def urljoin(base: str, url: str, allow_fragments: bool = True) -> str:
    if not base or not url:
        return base or url
    origin = urlparse(base, "", allow_fragments)
    scheme, netloc, path, params, query, fragment = urlparse(url, origin.scheme, allow_fragments)
    if scheme != origin.scheme or not _among(scheme, _RELATIVE):
        return url
    if not netloc:
        netloc = origin.netloc
        if path or params:
            path = _resolve(origin.path, path)
        else:
            path, params, query = origin.path, origin.params, query or origin.query
    return urlunparse((scheme, netloc, path, params, query, fragment))


def _resolve(base: str, path: str) -> str:
    segments = path.split("/")
    if not path.startswith("/"):
        segments = (base.split("/")[:-1] if base else [""]) + segments
        segments[1:-1] = [segment for segment in segments[1:-1] if segment]
    resolved: list[str] = []
    for segment in segments:
        if segment == "..":
            del resolved[-1:]
        elif segment != ".":
            resolved.append(segment)
    if segments[-1] in (".", ".."):
        resolved.append("")
    return "/".join(resolved) or "/"


def _among(scheme: str, schemes: str) -> bool:
    return not scheme or scheme in schemes.split()
