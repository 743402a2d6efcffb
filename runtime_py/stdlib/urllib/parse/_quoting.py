_UNRESERVED = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_.-~"
_HEX = "0123456789ABCDEF"


def quote(string: str | bytes, safe: str | bytes = "/", encoding: str | None = None, errors: str | None = None) -> str:
    if isinstance(string, str):
        string = string.encode(encoding or "utf-8", errors or "strict")
    elif encoding is not None or errors is not None:
        raise TypeError("quote() doesn't support 'encoding' or 'errors' for bytes")
    return quote_from_bytes(string, safe)


def quote_plus(
    string: str | bytes, safe: str | bytes = "", encoding: str | None = None, errors: str | None = None
) -> str:
    return quote(string, _text(safe) + " ", encoding, errors).replace(" ", "+")


def quote_from_bytes(bs: bytes, safe: str | bytes = "/") -> str:
    if not isinstance(bs, (bytes, bytearray)):
        raise TypeError("quote_from_bytes() expected bytes")
    kept = _UNRESERVED + _text(safe)
    return "".join([chr(b) if b < 128 and chr(b) in kept else "%" + _HEX[b >> 4] + _HEX[b & 15] for b in bs])


def unquote(string: str | bytes, encoding: str | None = "utf-8", errors: str | None = "replace") -> str:
    encoding, errors = encoding or "utf-8", errors or "replace"
    if isinstance(string, bytes):
        return unquote_to_bytes(string).decode(encoding, errors)
    if "%" not in string:
        return string
    # Only runs of ASCII are decoded; other characters stand for themselves.
    result = run = ""
    for char in string:
        if char < "\x80":
            run += char
        else:
            result += unquote_to_bytes(run).decode(encoding, errors) + char if run else char
            run = ""
    return result + unquote_to_bytes(run).decode(encoding, errors)


def unquote_plus(string: str, encoding: str = "utf-8", errors: str = "replace") -> str:
    return unquote(string.replace("+", " "), encoding, errors)


def unquote_to_bytes(string: str | bytes) -> bytes:
    pieces = _text(string.encode() if isinstance(string, str) else string).split("%")
    for index in range(1, len(pieces)):
        piece = pieces[index]
        escape = len(piece) > 1 and not piece[:2].strip("0123456789abcdefABCDEF")
        pieces[index] = chr(int(piece[:2], 16)) + piece[2:] if escape else "%" + piece
    return "".join(pieces).encode("latin-1")


def _text(value: str | bytes) -> str:
    return value if isinstance(value, str) else value.decode("latin-1")
