"""Characters, sets and anchors, read from a pattern and written as RegExp source for the `u` flag alone."""

from runtime_py.native import regex
from runtime_py.native.kernel import unsupported

from ._flags import DOTALL, IGNORECASE, MULTILINE, UNICODE
from ._nodes import Atom
from ._reader import CONTROL_ESCAPES, DIGITS, OCTAL_DIGITS, Reader, is_ascii_letter

# Each as it stands inside brackets: under re.ASCII, under re.UNICODE, and under re.UNICODE for ASCII text.
CATEGORIES = {
    r"\d": (r"\d", r"\p{Nd}", r"\d"),
    r"\D": (r"\D", r"\P{Nd}", r"\D"),
    r"\w": (r"\w", r"\p{L}\p{N}_", r"\w"),
    r"\W": (
        r"\W",
        r"\p{M}\p{Z}\p{S}\p{C}\p{Pd}\p{Ps}\p{Pe}\p{Pi}\p{Pf}\p{Po}\u203f\u2040\u2054\ufe33\ufe34\ufe4d-\ufe4f\uff3f",
        r"\W",
    ),
    r"\s": (r"\t-\r ", r"\t-\r\x1c- \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000", r"\t-\r\x1c- "),
    r"\S": (
        r"\0-\x08\x0e-\x1f!-\u{10ffff}",
        r"\0-\x08\x0e-\x1b!-\x84\x86-\x9f\xa1-\u167f\u1681-\u1fff\u200b-\u2027\u202a-\u202e\u2030-\u205e"
        r"\u2060-\u2fff\u3001-\u{10ffff}",
        r"\0-\x08\x0e-\x1b!-\x7f",
    ),
}
ANCHORS = ("^", "$", r"\A", r"\Z", r"\b", r"\B")
_WORD = r"[\p{L}\p{N}_]"
_HEX_LENGTHS = {"x": 2, "u": 4, "U": 8}


def anchor(token: str, flags: int) -> Atom:
    if token == r"\b":
        return Atom(f"(?:(?<={_WORD})(?!{_WORD})|(?<!{_WORD})(?={_WORD}))" if flags & UNICODE else token, token, 0)
    if token == r"\B":
        boundary = anchor(r"\b", flags)
        # An empty text has neither a boundary nor its opposite.
        return Atom(f"(?!{boundary.general}|^$)", r"\B(?!^$)", 0)
    if token == "^":
        source = r"(?<=^|\n)" if flags & MULTILINE else "^"
    elif token == "$":
        source = r"(?=\n|$)" if flags & MULTILINE else r"(?=\n?$)"
    else:
        source = "^" if token == r"\A" else "$"
    return Atom(source, source, 0)


def dot(flags: int) -> Atom:
    source = "[^]" if flags & DOTALL else r"[^\n]"
    return Atom(source, source, 1)


def category(token: str, flags: int) -> Atom:
    return _set([], [token], False, flags)


def literal(code: int, flags: int) -> Atom:
    if flags & IGNORECASE:
        return _set([(code, code)], [], False, flags)
    source = _spell(code)
    return Atom(source, source, 1)


def _spell(code: int) -> str:
    return "\\u{" + hex(code)[2:] + "}"


def _set(ranges: list[tuple[int, int]], categories: list[str], is_negated: bool, flags: int) -> Atom:
    general = "[^" if is_negated else "["
    for first, last in ranges:
        general += _spell(first) if first == last else _spell(first) + "-" + _spell(last)
        if flags & IGNORECASE:
            # CPython 3.11 is consistent about these only in a range, under re.UNICODE.
            if (first == last or not flags & UNICODE) and regex.other_cases(max(first, 0x10000), last, False):
                unsupported("ignoring the case of a letter past U+FFFF")
            general += "".join([_spell(code) for code in regex.other_cases(first, last, not flags & UNICODE)])
    for_ascii = general
    for token in categories:
        general += CATEGORIES[token][1 if flags & UNICODE else 0]
        for_ascii += CATEGORIES[token][2 if flags & UNICODE else 0]
    return Atom(general + "]", for_ascii + "]", 1)


def read_set(reader: Reader, flags: int) -> Atom:
    """What follows `[`."""
    opening = reader.position - 1
    is_negated = reader.takes("^")
    ranges: list[tuple[int, int]] = []
    categories: list[str] = []
    while not ((ranges or categories) and reader.takes("]")):
        start, token = reader.position, reader.ahead
        first = last = _read_member(reader, opening)
        if reader.takes("-"):
            closing = reader.ahead
            if closing == "]":
                ranges.append((ord("-"), ord("-")))
            else:
                last = _read_member(reader, opening)
                if first < 0 or last < first:
                    written = f"{token}-{closing}"
                    reader.fail("bad character range " + written, max(start, reader.position - len(written)))
        if first < 0:
            categories.append(token)
        else:
            ranges.append((first, last))
    return _set(ranges, categories, is_negated, flags)


def _read_member(reader: Reader, opening: int) -> int:
    """A code point, or -1 for a category."""
    start = reader.position
    token = reader.take() or reader.fail("unterminated character set", opening)
    if len(token) == 1:
        return ord(token)
    if token[1] in OCTAL_DIGITS:
        return reader.octal(token[1] + reader.take_run(OCTAL_DIGITS, 2), start)
    return -1 if token in CATEGORIES else read_escaped_character(reader, token[1], start)


def read_escaped_character(reader: Reader, letter: str, start: int) -> int:
    if letter in CONTROL_ESCAPES:
        return CONTROL_ESCAPES[letter]
    if letter == "x" or (letter in _HEX_LENGTHS and not reader.is_bytes):
        digits = reader.take_run("0123456789abcdefABCDEF", _HEX_LENGTHS[letter])
        if len(digits) < _HEX_LENGTHS[letter]:
            reader.fail("incomplete escape " + reader.since(start), start)
        if int(digits, 16) <= 0x10FFFF:
            return int(digits, 16)
    elif letter == "N" and not reader.is_bytes:
        if reader.ahead != "{":
            reader.fail("missing {", reader.position)
        unsupported("\\N{...} in a regular expression")
    elif not is_ascii_letter(letter) and letter not in DIGITS:
        return ord(letter)
    return reader.fail("bad escape " + reader.since(start), start)
