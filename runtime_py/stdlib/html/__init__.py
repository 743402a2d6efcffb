"""Escaping text for HTML, and reading character references as a browser does."""

from ._entities import ENTITIES, WITHOUT_SEMICOLON

# What the references 128 to 159 mean: Windows-1252, not control characters.
_WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ"


def escape(s: str, quote: bool = True) -> str:
    s = s.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return s.replace('"', "&quot;").replace("'", "&#x27;") if quote else s


def unescape(s: str) -> str:
    first, *pieces = s.split("&")
    return first + "".join([_numeric(piece) if piece.startswith("#") else _named(piece) for piece in pieces])


def _numeric(piece: str) -> str:
    hexadecimal = piece.startswith(("#x", "#X"))
    body = piece[2 if hexadecimal else 1 :]
    rest = body.lstrip("0123456789abcdefABCDEF" if hexadecimal else "0123456789")
    if rest == body:
        return "&" + piece
    return _character(int(body[: len(body) - len(rest)], 16 if hexadecimal else 10)) + rest.removeprefix(";")


def _character(code: int) -> str:
    if code == 0 or code > 0x10FFFF or 0xD800 <= code <= 0xDFFF:
        return "\ufffd"
    if 128 <= code <= 159:
        return _WINDOWS_1252[code - 128]
    control = (code < 32 and code not in (9, 10, 12, 13)) or code == 127
    return "" if control or 0xFDD0 <= code <= 0xFDEF or code & 0xFFFE == 0xFFFE else chr(code)


def _named(piece: str) -> str:
    name, semicolon, rest = piece.partition(";")
    text = _lookup(name) if semicolon else ""
    if text:
        return text + rest
    for size in range(6, 1, -1):
        name = piece[:size]
        if name.isalnum() and f" {name} " in WITHOUT_SEMICOLON:
            return _lookup(name) + piece[size:]
    return "&" + piece


def _lookup(name: str) -> str:
    start = ENTITIES.find(f" {name}=") if name.isalnum() else -1
    if start < 0:
        return ""
    codes = ENTITIES[start + len(name) + 2 : ENTITIES.find(" ", start + 1)]
    return "".join([chr(int(code, 16)) for code in codes.split("+")])
