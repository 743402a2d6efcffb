"""Tracebacks as text. They name files, lines and functions, but quote no source: a program does not carry it."""

import sys
from collections.abc import Iterator
from typing import Any, NoReturn

from runtime_py.native import kernel

_OMITTED: Any = object()
_FRAME = '  File "'


class FrameSummary:
    def __init__(self, filename: str, lineno: int, name: str) -> None:
        self.filename = filename
        self.lineno = lineno
        self.name = name

    @property
    def line(self) -> NoReturn:
        kernel.unsupported("the source line of a traceback's frame")

    def __iter__(self) -> Iterator[object]:
        return iter((self.filename, self.lineno, self.name, self.line))

    def __getitem__(self, index: int) -> object:
        return self.line if index in (3, -1) else (self.filename, self.lineno, self.name, None)[index]

    def __repr__(self) -> str:
        return f"<FrameSummary file {self.filename}, line {self.lineno} in {self.name}>"


def _limited(frames: list[Any], limit: int | None) -> list[Any]:
    return frames if limit is None else frames[:limit] if limit >= 0 else frames[limit:]


def _frames(tb: object, later: BaseException | None) -> list[str]:
    return [] if tb is None else [line + "\n" for line in kernel.traceback_text(tb, later).split("\n")[1:-1]]


def format_tb(tb: object, limit: int | None = None) -> list[str]:
    return _limited(_frames(tb, None), limit)


def extract_tb(tb: object, limit: int | None = None) -> list[FrameSummary]:
    frames: list[FrameSummary] = []
    for text in format_tb(tb):
        if text.startswith(_FRAME):
            filename, _, rest = text[len(_FRAME) : -1].rpartition('", line ')
            lineno, _, name = rest.partition(", in ")
            frames.append(FrameSummary(filename, int(lineno), name))
        else:
            frames += frames[-1:] * int(text.split()[3])
    return _limited(frames, limit)


def format_exception_only(exc: Any, /, value: Any = _OMITTED) -> list[str]:
    error = exc if value is _OMITTED else value
    if error is None:
        return ["NoneType: None\n"]
    text = kernel.format_exception_only(error)
    notes = [line + "\n" for note in getattr(error, "__notes__", ()) for line in note.split("\n")]
    return [text[: len(text) - len("".join(notes))], *notes]


def format_exception(
    exc: Any, /, value: Any = _OMITTED, tb: Any = _OMITTED, limit: int | None = None, chain: bool = True
) -> list[str]:
    if (value is _OMITTED) != (tb is _OMITTED):
        raise ValueError("Both or neither of value and tb must be given")
    error = exc if value is _OMITTED else value
    if error is None:
        return format_exception_only(None)
    pieces = _section(error, error.__traceback__ if tb is _OMITTED else tb, limit, None)
    seen = [id(error)]
    while chain:
        later = error
        if error.__cause__ is not None:
            error, link = error.__cause__, "The above exception was the direct cause of the following exception"
        elif error.__context__ is not None and not error.__suppress_context__:
            error, link = error.__context__, "During handling of the above exception, another exception occurred"
        else:
            break
        if id(error) in seen:
            break
        seen.append(id(error))
        pieces = [*_section(error, error.__traceback__, limit, later), f"\n{link}:\n\n", *pieces]
    return pieces


def _section(error: BaseException, tb: object, limit: int | None, later: BaseException | None) -> list[str]:
    frames = _limited(_frames(tb, later), limit)
    return (["Traceback (most recent call last):\n", *frames] if frames else []) + format_exception_only(error)


def format_exc(limit: int | None = None, chain: bool = True) -> str:
    return "".join(format_exception(kernel.current_exception(), limit=limit, chain=chain))


def _write(pieces: list[str], file: Any) -> None:
    (sys.stderr if file is None else file).write("".join(pieces))


def print_tb(tb: object, limit: int | None = None, file: Any = None) -> None:
    _write(format_tb(tb, limit), file)


def print_exception(
    exc: Any,
    /,
    value: Any = _OMITTED,
    tb: Any = _OMITTED,
    limit: int | None = None,
    file: Any = None,
    chain: bool = True,
) -> None:
    _write(format_exception(exc, value, tb, limit, chain), file)


def print_exc(limit: int | None = None, file: Any = None, chain: bool = True) -> None:
    _write([format_exc(limit, chain)], file)
