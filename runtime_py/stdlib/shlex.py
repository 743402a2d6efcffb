"""Words as a POSIX shell splits and quotes them."""

from collections.abc import Iterable

from runtime_py.native import kernel


def split(s: str, comments: bool = False, posix: bool = True) -> list[str]:
    if not posix:
        kernel.unsupported("shlex.split with posix=False")
    words: list[str] = []
    word: str | None = None
    quote = ""
    characters = iter(s)
    for each in characters:
        if each == quote:
            quote = ""
        elif each == "\\" and quote != "'":
            escaped = next(characters, "")
            if not escaped:
                raise ValueError("No escaped character")
            word = (word or "") + ("\\" if quote and escaped not in '"\\' else "") + escaped
        elif not quote and each in "'\"":
            quote, word = each, word or ""
        elif not quote and (each in " \t\r\n" or (comments and each == "#")):
            while each == "#" and next(characters, "\n") != "\n":
                pass
            words += [] if word is None else [word]
            word = None
        else:
            word = (word or "") + each
    if quote:
        raise ValueError("No closing quotation")
    return words if word is None else [*words, word]


def quote(s: str) -> str:
    if s and s.isascii() and all(each.isalnum() or each in "_@%+=:,./-" for each in s):
        return s
    return "'" + s.replace("'", "'\"'\"'") + "'"


def join(split_command: Iterable[str]) -> str:
    return " ".join([quote(word) for word in split_command])
