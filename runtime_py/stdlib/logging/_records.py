import time
import traceback
from collections.abc import Callable, Mapping
from string import Template
from typing import Any

from runtime_py.native import host, kernel
from runtime_py.stdlib._frames import caller
from runtime_py.stdlib._strftime import format_local

from ._levels import getLevelName

BASIC_FORMAT = "%(levelname)s:%(name)s:%(message)s"

# What CPython reads from the caller's frame, the process or the thread.
UNKNOWN_FIELDS = ("pathname", "filename", "module", "lineno", "funcName", "process", "thread", "relativeCreated")


class LogRecord:
    message: str
    asctime: str
    _stack: object = None
    _stack_level = 1

    def __init__(
        self, name: str, level: int, pathname: str | None, lineno: int | None, msg: object, args: Any, exc_info: Any
    ) -> None:
        now = host.now_ms()
        self.name = name
        self.msg = msg
        self.args = args[0] if args and len(args) == 1 and hasattr(args[0], "keys") and args[0] else args
        self.levelname = getLevelName(level)
        self.levelno = level
        self.exc_info = exc_info
        self.exc_text: str | None = None
        self.stack_info = None
        self.created = now / 1000
        self.msecs = float(now % 1000)
        self.threadName = "MainThread"
        self.processName = "MainProcess"
        self._place: dict[str, object] = {} if pathname is None else {"pathname": pathname, "lineno": lineno}

    def getMessage(self) -> str:
        return str(self.msg) % self.args if self.args else str(self.msg)

    def __getattr__(self, name: str) -> object:
        if name not in UNKNOWN_FIELDS:
            raise AttributeError(f"'LogRecord' object has no attribute '{name}'")
        if self._stack is not None and not self._place:
            self._place = _caller(self._stack, self._stack_level)
        if name not in self._place:
            kernel.unsupported(f"the log record's field {name}")
        return self._place[name]


def _caller(stack: object, level: int) -> dict[str, object]:
    path, line, function = caller(stack, "logging/", level)
    filename = path.rpartition("/")[2]
    return {"filename": filename, "module": filename.removesuffix(".py"), "lineno": line, "funcName": function}


class _Fields:
    """A record's attributes as a mapping, for the three styles of format."""

    def __init__(self, record: LogRecord, defaults: Mapping[str, object]) -> None:
        self._record = record
        self._defaults = defaults

    def __getitem__(self, name: str) -> object:
        try:
            return kernel.read_field(self._record, name)
        except AttributeError:
            if name in self._defaults:
                return self._defaults[name]
            raise ValueError(f"Formatting field not found in record: {name!r}") from None


class Formatter:
    converter: Callable[[float], time.struct_time] | None = None
    default_time_format = "%Y-%m-%d %H:%M:%S"
    default_msec_format: str | None = "%s,%03d"

    def __init__(
        self,
        fmt: str | None = None,
        datefmt: str | None = None,
        style: str = "%",
        validate: bool = True,
        *,
        defaults: Mapping[str, object] | None = None,
    ) -> None:
        self._fmt = fmt or field("message", style)
        self._style = style
        self._defaults = defaults or {}
        self.datefmt = datefmt
        if validate and ("%(" if style == "%" else style) not in self._fmt:
            raise ValueError(f"Invalid format '{fmt}' for '{style}' style")

    def format(self, record: LogRecord) -> str:
        record.message = record.getMessage()
        if self.usesTime():
            record.asctime = self.formatTime(record, self.datefmt)
        text = self.formatMessage(record)
        if record.exc_info and not record.exc_text:
            record.exc_text = self.formatException(record.exc_info)
        return text.removesuffix("\n") + "\n" + record.exc_text if record.exc_text else text

    def usesTime(self) -> bool:
        return any(mark + "asctime" in self._fmt for mark in ("%(", "{", "$"))

    def formatMessage(self, record: LogRecord) -> str:
        fields: Any = _Fields(record, self._defaults)
        if self._style == "$":
            return Template(self._fmt).substitute(fields)
        return self._fmt.format_map(fields) if self._style == "{" else str(self._fmt % fields)

    def formatTime(self, record: LogRecord, datefmt: str | None = None) -> str:
        pattern = datefmt or self.default_time_format
        # Looked up so that a plain function set on the class is not bound as a method.
        converter = type(self).converter or self.converter
        text = (
            time.strftime(pattern, converter(record.created))
            if converter
            else format_local(pattern, int(record.created))
        )
        return self.default_msec_format % (text, record.msecs) if self.default_msec_format and not datefmt else text

    def formatException(self, ei: Any) -> str:
        return "NoneType: None" if ei[1] is None else "".join(traceback.format_exception(ei[1])).removesuffix("\n")


def field(name: str, style: str) -> str:
    """How a format of that style names a field."""
    if style not in ("%", "{", "$"):
        raise ValueError("Style must be one of: %,{,$")
    return f"%({name})s" if style == "%" else style.strip("{") + "{" + name + "}"
