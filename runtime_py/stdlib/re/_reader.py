"""Reads a pattern or a template a token at a time. A token is a character, or a backslash and a character."""

from typing import Any, NoReturn

from runtime_py.native import regex

DIGITS = "0123456789"
OCTAL_DIGITS = "01234567"
CONTROL_ESCAPES = {"a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "\\": 92}


class error(Exception):
    def __init__(self, msg: str, pattern: Any = None, pos: int | None = None) -> None:
        self.msg = msg
        self.pattern = pattern
        self.pos = pos
        self.lineno: int | None = None
        self.colno: int | None = None
        if pattern is not None and pos is not None:
            text = regex.text_of(pattern) or ""
            self.lineno = text.count("\n", 0, pos) + 1
            self.colno = pos - text.rfind("\n", 0, pos)
            msg += f" at position {pos}"
            if "\n" in text:
                msg += f" (line {self.lineno}, column {self.colno})"
        super().__init__(msg)


def is_ascii_letter(character: str) -> bool:
    return "a" <= character <= "z" or "A" <= character <= "Z"


class Reader:
    def __init__(self, source: Any) -> None:
        self.source = source
        self.is_bytes = not isinstance(source, str)
        self._characters = list(regex.text_of(source) or "")
        # The token that comes next, empty at the end, and where it starts.
        self.ahead = ""
        self.position = 0
        self.move_to(0)

    def move_to(self, position: int) -> None:
        characters = self._characters
        self.position = position
        self.ahead = characters[position] if position < len(characters) else ""
        if self.ahead == "\\":
            if position + 1 == len(characters):
                self.fail("bad escape (end of pattern)", position)
            self.ahead += characters[position + 1]

    def fail(self, message: str, position: int) -> NoReturn:
        if self.is_bytes:
            message = "".join([each if each < "\x80" else ascii(each)[1:-1] for each in message])
        raise error(message, self.source, position)

    def since(self, start: int) -> str:
        return "".join(self._characters[start : self.position])

    def take(self) -> str:
        token = self.ahead
        self.move_to(self.position + len(token))
        return token

    def takes(self, token: str) -> bool:
        return self.ahead == token and self.take() != ""

    def sees(self, choices: str) -> bool:
        return self.ahead != "" and self.ahead in choices

    def take_run(self, choices: str, most: int = -1) -> str:
        run = ""
        while len(run) != most and self.sees(choices):
            run += self.take()
        return run

    def take_name(self, closing: str) -> str:
        start = self.position
        while self.ahead not in ("", closing):
            self.take()
        name = self.since(start)
        is_closed = self.takes(closing)
        if not name:
            self.fail("missing group name", start)
        if not is_closed:
            self.fail(f"missing {closing}, unterminated name", start)
        return name

    def fail_name(self, name: str, start: int) -> NoReturn:
        self.fail(f"bad character in group name {name!r}", start)

    def group_number(self, name: str, start: int) -> int:
        try:
            number = int(name)
        except ValueError:
            number = -1
        return number if number >= 0 else self.fail_name(name, start)

    def octal(self, digits: str, start: int) -> int:
        code = int(digits, 8)
        return code if code <= 0o377 else self.fail(f"octal escape value \\{digits} outside of range 0-0o377", start)

    def take_numeric_escape(self, first: str, start: int) -> tuple[int, bool]:
        """What a backslash and the digit `first` begin: a number, and whether it is a group's or a character's."""
        if first == "0":
            return int(first + self.take_run(OCTAL_DIGITS, 2), 8), False
        digits = first + self.take_run(DIGITS, 1)
        if len(digits) == 2 and first in OCTAL_DIGITS and digits[1] in OCTAL_DIGITS and self.sees(OCTAL_DIGITS):
            return self.octal(digits + self.take(), start), False
        return int(digits), True
