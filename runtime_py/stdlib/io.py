"""Streams in memory."""

from collections.abc import Iterable
from typing import Any, Self

from runtime_py.stdlib._buffers import as_bytes

SEEK_SET = 0
SEEK_CUR = 1
SEEK_END = 2


class _Stream:
    """Holds str or bytes. It is not Generic, which would bring much of `typing` into the image."""

    def __init__(self, empty: Any, zero: Any) -> None:
        self._empty = empty
        self._zero = zero
        # Appended pieces are joined only when someone reads, so many writes stay linear.
        self._pieces: list[Any] = []
        self._size = self._position = 0
        self._closed = False

    @property
    def closed(self) -> bool:
        return self._closed

    def close(self) -> None:
        self._closed = True

    def getvalue(self) -> Any:
        self._check_open()
        if len(self._pieces) != 1:
            self._pieces = [self._empty.join(self._pieces)]
        return self._pieces[0]

    def read(self, size: int | None = -1, /) -> Any:
        return self._read_to(self._size, size)

    def readline(self, size: int | None = -1, /) -> Any:
        return self._read_to(self._line_end(), size)

    def readlines(self, hint: int | None = -1, /) -> list[Any]:
        start = self._position
        lines = []
        for line in self:
            lines.append(line)
            if hint is not None and 0 < hint <= self._position - start - isinstance(line, str):
                break
        return lines

    def write(self, data: Any, /) -> int:
        self._check_open()
        size = len(data)
        if not size:
            return 0
        if self._position < self._size:
            value = self.getvalue()
            self._pieces = [value[: self._position], data, value[self._position + size :]]
        elif self._position > self._size:
            self._pieces += [self._zero * (self._position - self._size), data]
        else:
            self._pieces.append(data)
        self._position += size
        self._size = max(self._size, self._position)
        return size

    def writelines(self, lines: Iterable[Any], /) -> None:
        for line in lines:
            self.write(line)

    def tell(self) -> int:
        self._check_open()
        return self._position

    def seek(self, offset: int, whence: int = 0, /) -> int:
        self._check_open()
        if whence not in (0, 1, 2):
            raise ValueError(f"invalid whence ({whence}, should be 0, 1 or 2)")
        if whence == SEEK_SET and offset < 0:
            raise ValueError(f"negative seek value {offset}")
        self._position = max(0, offset + (0, self._position, self._size)[whence])
        return self._position

    def truncate(self, size: int | None = None, /) -> int:
        size = self._position if size is None else size
        if size < 0:
            raise ValueError(f"negative size value {size}")
        self._pieces = [self.getvalue()[:size]]
        self._size = min(self._size, size)
        return size

    def flush(self) -> None:
        """There is nothing to flush."""

    def readable(self) -> bool:
        self._check_open()
        return True

    def writable(self) -> bool:
        return self.readable()

    def seekable(self) -> bool:
        return self.readable()

    def isatty(self) -> bool:
        return not self.readable()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def __enter__(self) -> Self:
        self._check_open()
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _line_end(self) -> int:
        raise NotImplementedError

    def _end_of(self, mark: Any) -> int:
        found: int = self.getvalue().find(mark, self._position)
        return self._size if found < 0 else found + len(mark)

    def _read_to(self, end: int, size: int | None) -> Any:
        value, start = self.getvalue(), self._position
        self._position = max(start, end if size is None or size < 0 else min(end, start + size))
        return value[start : self._position]

    def _check_open(self) -> None:
        if self._closed:
            raise ValueError("I/O operation on closed file" + ("" if isinstance(self._empty, str) else "."))


class StringIO(_Stream):
    def __init__(self, initial_value: str | None = "", newline: str | None = "\n") -> None:
        if newline not in (None, "", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline!r}")
        if initial_value is not None and not isinstance(initial_value, str):
            raise TypeError(f"initial_value must be str or None, not {type(initial_value).__name__}")
        super().__init__("", "\0")
        self._newline = newline
        self._has_return = False
        StringIO.write(self, initial_value or "")
        self._position = 0

    def write(self, data: str, /) -> int:
        if not isinstance(data, str):
            raise TypeError(f"string argument expected, got '{type(data).__name__}'")
        stored = data
        if self._newline is None:
            stored = data.replace("\r\n", "\n").replace("\r", "\n")
        elif self._newline == "":
            self._has_return = self._has_return or "\r" in data
        elif self._newline != "\n":
            stored = data.replace("\n", self._newline)
        super().write(stored)
        return len(data)

    def seek(self, offset: int, whence: int = 0, /) -> int:
        if whence in (SEEK_CUR, SEEK_END) and offset and not self._closed:
            raise OSError("Can't do nonzero cur-relative seeks")
        return super().seek(offset, whence)

    def _line_end(self) -> int:
        end = self._end_of(self._newline or "\n")
        if not self._has_return:
            return end
        value: str = self.getvalue()
        found = value.find("\r", self._position, end)
        return end if found < 0 or value[found + 1 : end] == "\n" else found + 1


class BytesIO(_Stream):
    def __init__(self, initial_bytes: bytes | None = b"") -> None:
        super().__init__(b"", b"\0")
        BytesIO.write(self, b"" if initial_bytes is None else initial_bytes)
        self._position = 0

    def write(self, data: bytes, /) -> int:
        return super().write(as_bytes(data))

    def read1(self, size: int | None = -1, /) -> Any:
        return self.read(size)

    def _line_end(self) -> int:
        return self._end_of(b"\n")
