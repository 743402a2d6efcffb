"""Flags: those written in a pattern, and the rules for combining them."""

from runtime_py.native.kernel import unsupported

from ._flags import ALPHABETS, ASCII, DEBUG, DOTALL, IGNORECASE, LOCALE, MULTILINE, TEMPLATE, UNICODE, VERBOSE
from ._reader import Reader

LETTERS = {
    "a": ASCII,
    "i": IGNORECASE,
    "L": LOCALE,
    "m": MULTILINE,
    "s": DOTALL,
    "t": TEMPLATE,
    "u": UNICODE,
    "x": VERBOSE,
}


def read_flags(reader: Reader, token: str) -> tuple[int, int, bool]:
    """From `(?` and `token` on: the flags turned on, those turned off, and whether that is for the whole pattern."""
    on = off = 0
    while token in LETTERS:
        if token == ("u" if reader.is_bytes else "L"):
            _fail(reader, f"cannot use '{token}' flag with a {'bytes' if reader.is_bytes else 'str'} pattern")
        on |= LETTERS[token]
        if LETTERS[token] & ALPHABETS and on & ALPHABETS != LETTERS[token]:
            _fail(reader, "flags 'a', 'u' and 'L' are incompatible")
        token = _take_flag(reader, (")", "-", ":"), "missing -, : or )")
    if token == ")":
        return on, 0, True
    if on & TEMPLATE:
        _fail(reader, "cannot turn on global flag", 1)
    if token == "-":
        token = _take_flag(reader, (), "missing flag")
    while token != ":":
        if LETTERS[token] & ALPHABETS:
            _fail(reader, "cannot turn off flags 'a', 'u' and 'L'")
        off |= LETTERS[token]
        token = _take_flag(reader, (":",), "missing :")
    if off & TEMPLATE:
        _fail(reader, "cannot turn off global flag", 1)
    if on & off:
        _fail(reader, "flag turned on and off", 1)
    return on, off, False


def _fail(reader: Reader, problem: str, back: int = 0) -> None:
    reader.fail("bad inline flags: " + problem, reader.position - back)


def _take_flag(reader: Reader, endings: tuple[str, ...], otherwise: str) -> str:
    start, token = reader.position, reader.take()
    if token not in LETTERS and token not in endings:
        reader.fail("unknown flag" if token.isalpha() else otherwise, start)
    return token


def with_alphabet(flags: int, is_bytes: bool) -> int:
    return flags if is_bytes or flags & ASCII else flags | UNICODE


def check_combination(flags: int, is_bytes: bool) -> None:
    if flags & (UNICODE if is_bytes else LOCALE):
        problem = "UNICODE flag with a bytes" if is_bytes else "LOCALE flag with a str"
        raise ValueError(f"cannot use {problem} pattern")
    if flags & ASCII and flags & (LOCALE | UNICODE):
        raise ValueError(f"ASCII and {'LOCALE' if is_bytes else 'UNICODE'} flags are incompatible")


def check_supported(flags: int) -> None:
    if flags & (LOCALE | DEBUG | TEMPLATE):
        unsupported("re.LOCALE" if flags & LOCALE else "re.DEBUG" if flags & DEBUG else "re.TEMPLATE")
