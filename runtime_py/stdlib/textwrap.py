"""Wrapping, filling and indenting text."""

from collections.abc import Callable
from typing import Any

_SPACES = " \t\n\v\f\r"


class TextWrapper:
    def __init__(
        self,
        width: int = 70,
        initial_indent: str = "",
        subsequent_indent: str = "",
        expand_tabs: bool = True,
        replace_whitespace: bool = True,
        fix_sentence_endings: bool = False,
        break_long_words: bool = True,
        drop_whitespace: bool = True,
        break_on_hyphens: bool = True,
        tabsize: int = 8,
        *,
        max_lines: int | None = None,
        placeholder: str = " [...]",
    ) -> None:
        self.width = width
        self.initial_indent = initial_indent
        self.subsequent_indent = subsequent_indent
        self.expand_tabs = expand_tabs
        self.replace_whitespace = replace_whitespace
        self.fix_sentence_endings = fix_sentence_endings
        self.break_long_words = break_long_words
        self.drop_whitespace = drop_whitespace
        self.break_on_hyphens = break_on_hyphens
        self.tabsize = tabsize
        self.max_lines = max_lines
        self.placeholder = placeholder

    def fill(self, text: str) -> str:
        return "\n".join(self.wrap(text))

    def wrap(self, text: str) -> list[str]:
        pending = self._chunks(text)[::-1]
        if self.width <= 0:
            raise ValueError(f"invalid width {self.width!r} (must be > 0)")
        if self.max_lines is not None:
            last_indent = self.subsequent_indent if self.max_lines > 1 else self.initial_indent
            if len(last_indent + self.placeholder.lstrip()) > self.width:
                raise ValueError("placeholder too large for max width")
        lines: list[str] = []
        while pending:
            prefix = self.subsequent_indent if lines else self.initial_indent
            room = self.width - len(prefix)
            if lines and self._droppable(pending):
                pending.pop()
            taken = self._take_line(pending, room)
            if self._droppable(taken):
                taken.pop()
            if not taken:
                continue
            line = "".join(taken)
            finished = not pending or (len(pending) == 1 and self._droppable(pending))
            if self.max_lines is not None and len(lines) + 1 >= self.max_lines and not (finished and len(line) <= room):
                return self._truncated(lines, prefix, taken)
            lines.append(prefix + line)
        return lines

    def _chunks(self, text: str) -> list[str]:
        """Runs of white space, and the pieces of words between which a line may break."""
        if self.expand_tabs:
            text = text.expandtabs(self.tabsize)
        if self.replace_whitespace:
            for space in _SPACES[1:]:
                text = text.replace(space, " ")
        chunks: list[str] = []
        for run in _runs(text):
            chunks += _split_at_dashes(run) if self.break_on_hyphens and "-" in run else [run]
        if self.fix_sentence_endings:
            for index in range(1, len(chunks)):
                if chunks[index] == " " and _ends_sentence(chunks[index - 1]):
                    chunks[index] = "  "
        return chunks

    def _droppable(self, chunks: list[str]) -> bool:
        return self.drop_whitespace and len(chunks) > 0 and not chunks[-1].strip()

    def _take_line(self, pending: list[str], room: int) -> list[str]:
        taken = []
        left = room
        while pending and len(pending[-1]) <= left:
            left -= len(pending[-1])
            taken.append(pending.pop())
        if not pending or len(pending[-1]) <= room:
            return taken
        word = pending[-1]
        if self.break_long_words:
            cut = left if room >= 1 else 1
            hyphen = word.rfind("-", 0, cut) if self.break_on_hyphens and len(word) > cut else -1
            if hyphen > 0 and word[:hyphen].strip("-"):
                cut = hyphen + 1
            taken.append(word[:cut])
            pending[-1] = word[cut:]
        elif not taken:
            taken.append(pending.pop())
        return taken

    def _truncated(self, lines: list[str], prefix: str, taken: list[str]) -> list[str]:
        for count in range(len(taken), 0, -1):
            line = prefix + "".join(taken[:count]) + self.placeholder
            if taken[count - 1].strip() and len(line) <= self.width:
                return [*lines, line]
        if lines and len(lines[-1].rstrip() + self.placeholder) <= self.width:
            return [*lines[:-1], lines[-1].rstrip() + self.placeholder]
        return [*lines, prefix + self.placeholder.lstrip()]


def wrap(text: str, width: int = 70, **options: Any) -> list[str]:
    return TextWrapper(width, **options).wrap(text)


def fill(text: str, width: int = 70, **options: Any) -> str:
    return TextWrapper(width, **options).fill(text)


def shorten(text: str, width: int, **options: Any) -> str:
    return TextWrapper(width, max_lines=1, **options).fill(" ".join(text.split()))


def dedent(text: str) -> str:
    lines = [line if line.strip(" \t") else "" for line in text.split("\n")]
    margins = [line[: len(line) - len(line.lstrip(" \t"))] for line in lines if line]
    common = margins[0] if margins else ""
    for margin in margins:
        while not margin.startswith(common):
            common = common[:-1]
    return "\n".join([line[len(common) :] for line in lines])


def indent(text: str, prefix: str, predicate: Callable[[str], object] | None = None) -> str:
    lines = text.splitlines(True)
    return "".join([prefix + line if (predicate(line) if predicate else line.strip()) else line for line in lines])


def _runs(text: str) -> list[str]:
    runs = []
    run = ""
    blank = False
    for char in text:
        if (char in _SPACES) != blank:
            runs.append(run)
            run = ""
            blank = not blank
        run += char
    return [run for run in [*runs, run] if run]


def _split_at_dashes(word: str) -> list[str]:
    """Break after the hyphen of a compound word, and on both sides of a dash of two or more hyphens."""
    # A letter is "a", a digit "0", punctuation that may close a word ".", and anything else but a hyphen " ".
    shape = "".join([_kind(char) for char in word])
    cuts = [0]
    for index in range(1, len(word)):
        if shape[index] != "-" or shape[index - 1] in "- ":
            continue
        before, after = shape[:index], shape[index + 1 :]
        beyond = after.lstrip("-")
        if after.startswith("-") and beyond.startswith(("a", "0")):
            cuts += [index, len(word) - len(beyond)]
        elif before.endswith(("aa", "a-a")) and after.startswith(("aa", "a-a")):
            cuts.append(index + 1)
    cuts.append(len(word))
    return [word[cuts[index - 1] : cuts[index]] for index in range(1, len(cuts))]


def _kind(char: str) -> str:
    if char.isdecimal():
        return "0"
    if char.isalnum() or char == "_":
        return "a"
    return "-" if char == "-" else "." if char in "!\"'&.,?" else " "


def _ends_sentence(word: str) -> bool:
    if word.endswith(('"', "'")):
        word = word[:-1]
    return word.endswith((".", "!", "?")) and "a" <= word[-2:-1] <= "z"
