import sys
import traceback
from typing import Any

from ._levels import NOTSET, getLevelName, level_number
from ._records import Formatter, LogRecord


class Filter:
    def __init__(self, name: str = "") -> None:
        self.name = name

    def filter(self, record: LogRecord) -> bool:
        return not self.name or (record.name + ".").startswith(self.name + ".")


class Filterer:
    def __init__(self) -> None:
        self.filters: list[Any] = []

    def addFilter(self, filter: Any) -> None:
        if filter not in self.filters:
            self.filters.append(filter)

    def removeFilter(self, filter: Any) -> None:
        if filter in self.filters:
            self.filters.remove(filter)

    def filter(self, record: LogRecord) -> bool:
        return all(test.filter(record) if hasattr(test, "filter") else test(record) for test in self.filters)


class Handler(Filterer):
    def __init__(self, level: int | str = NOTSET) -> None:
        Filterer.__init__(self)
        self.level = level_number(level)
        self.formatter: Formatter | None = None
        self.name: str | None = None

    def setLevel(self, level: int | str) -> None:
        self.level = level_number(level)

    def setFormatter(self, fmt: Formatter | None) -> None:
        self.formatter = fmt

    def get_name(self) -> str | None:
        return self.name

    def set_name(self, name: str) -> None:
        self.name = name

    def format(self, record: LogRecord) -> str:
        return (self.formatter or Formatter()).format(record)

    def handle(self, record: LogRecord) -> bool:
        wanted = self.filter(record)
        if wanted:
            self.emit(record)
        return wanted

    def emit(self, record: LogRecord) -> None:
        raise NotImplementedError("emit must be implemented by Handler subclasses")

    def handleError(self, record: LogRecord) -> None:
        details = f"Message: {record.msg!r}\nArguments: {record.args}\n"
        sys.stderr.write("--- Logging error ---\n" + traceback.format_exc() + details)

    def flush(self) -> None:
        """For subclasses that buffer."""

    def close(self) -> None:
        """For subclasses that hold a resource."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__} ({getLevelName(self.level)})>"


class NullHandler(Handler):
    def emit(self, record: LogRecord) -> None:
        """Drops the record."""


class StreamHandler(Handler):
    terminator = "\n"

    def __init__(self, stream: Any = None) -> None:
        Handler.__init__(self)
        self.stream = sys.stderr if stream is None else stream

    def setStream(self, stream: Any) -> Any:
        previous, self.stream = self.stream, stream
        return None if previous is stream else previous

    def emit(self, record: LogRecord) -> None:
        try:
            self.stream.write(self.format(record) + self.terminator)
            self.flush()
        except Exception:
            self.handleError(record)

    def flush(self) -> None:
        if hasattr(self.stream, "flush"):
            self.stream.flush()

    def __repr__(self) -> str:
        name = f"{self.stream.name} " if hasattr(self.stream, "name") else ""
        return f"<{type(self).__name__} {name}({getLevelName(self.level)})>"
