"""Text as Google's Java side sees it."""

from datetime import datetime

from ..errors import ServiceError, Unmodelled
from .base import Constant, Enum, Remote

CHARSET = Enum("Charset", "US_ASCII UTF_8")


def utf8(text: str) -> bytes:
    """Like Java, writes `?` for a lone surrogate."""
    return text.encode("utf-8", "replace")


def utf16_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def encode(text: str, charset: Constant | None) -> bytes:
    """With no charset, everything outside ASCII becomes `?`."""
    is_utf8 = charset is not None and CHARSET.label_of(charset) == "UTF_8"
    return utf8(text) if is_utf8 else text.encode("ascii", "replace")


def decode(data: bytes, charset: str | Constant | None) -> str:
    name = charset.label if isinstance(charset, Constant) else charset or "utf-8"
    try:
        return data.decode(name, "replace")
    except LookupError:
        raise ServiceError(f"Unsupported charset: {name}") from None


def stringified(value: object) -> str:
    """What a store of strings keeps of a value. A number comes out as a Java double: 1 is "1.0"."""
    if isinstance(value, str):
        return value if value.isascii() else utf8(value).decode()
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return _java_double(float(value))
    if value is None:
        raise ServiceError("Invalid argument: value")
    kind = "a Date" if isinstance(value, datetime) else value.class_name if isinstance(value, Remote) else "an object"
    raise Unmodelled(f"the text that Google makes of {kind} given in place of a string")


def _java_double(number: float) -> str:
    from decimal import Decimal

    exact = Decimal(repr(number))
    if not exact.is_finite():
        return str(exact)
    if number == 0 or 1e-3 <= abs(number) < 1e7:
        return repr(number)
    mantissa, _, exponent = f"{exact.normalize():E}".partition("E")
    return f"{mantissa if '.' in mantissa else mantissa + '.0'}E{int(exponent)}"
