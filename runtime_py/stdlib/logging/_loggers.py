from collections.abc import Mapping
from typing import Any

from runtime_py.native import kernel

from ._handlers import Filterer, Handler, StreamHandler
from ._levels import CRITICAL, DEBUG, ERROR, INFO, NOTSET, WARNING, getLevelName, level_number
from ._records import UNKNOWN_FIELDS, LogRecord

_loggers: dict[str, "Logger"] = {}
_disabled_up_to = NOTSET


class _ByLevel:
    """A method for each level, over `log`."""

    def log(self, level: int, msg: object, *args: object, **options: Any) -> None:
        raise NotImplementedError

    def debug(self, msg: object, *args: object, **options: Any) -> None:
        self.log(DEBUG, msg, *args, **options)

    def info(self, msg: object, *args: object, **options: Any) -> None:
        self.log(INFO, msg, *args, **options)

    def warning(self, msg: object, *args: object, **options: Any) -> None:
        self.log(WARNING, msg, *args, **options)

    def warn(self, msg: object, *args: object, **options: Any) -> None:
        self.log(WARNING, msg, *args, **options)

    def error(self, msg: object, *args: object, **options: Any) -> None:
        self.log(ERROR, msg, *args, **options)

    def exception(self, msg: object, *args: object, exc_info: object = True, **options: Any) -> None:
        self.log(ERROR, msg, *args, exc_info=exc_info, **options)

    def critical(self, msg: object, *args: object, **options: Any) -> None:
        self.log(CRITICAL, msg, *args, **options)

    def fatal(self, msg: object, *args: object, **options: Any) -> None:
        self.log(CRITICAL, msg, *args, **options)


class Logger(Filterer, _ByLevel):
    def __init__(self, name: str, level: int | str = NOTSET) -> None:
        Filterer.__init__(self)
        self.name = name
        self.level = level_number(level)
        self.handlers: list[Handler] = []
        self.propagate = True
        self.disabled = False

    @property
    def parent(self) -> "Logger | None":
        if _loggers.get(self.name) is not self:
            return None
        name = self.name.rpartition(".")[0]
        while name and name not in _loggers:
            name = name.rpartition(".")[0]
        return _loggers[name] if name else root

    def setLevel(self, level: int | str) -> None:
        self.level = level_number(level)

    def getEffectiveLevel(self) -> int:
        if self.level:
            return self.level
        parent = self.parent
        return parent.getEffectiveLevel() if parent else NOTSET

    def isEnabledFor(self, level: int) -> bool:
        return not self.disabled and level > _disabled_up_to and level >= self.getEffectiveLevel()

    def getChild(self, suffix: str) -> "Logger":
        return getLogger(suffix if self is root else f"{self.name}.{suffix}")

    def addHandler(self, hdlr: Handler) -> None:
        if hdlr not in self.handlers:
            self.handlers.append(hdlr)

    def removeHandler(self, hdlr: Handler) -> None:
        if hdlr in self.handlers:
            self.handlers.remove(hdlr)

    def hasHandlers(self) -> bool:
        return len(self._reachable_handlers()) > 0

    def log(self, level: int, msg: object, *args: object, **options: Any) -> None:
        if not isinstance(level, int):
            raise TypeError("level must be an integer")
        if self.isEnabledFor(level):
            self.handle(self._record(level, msg, args, **options))

    def handle(self, record: LogRecord) -> None:
        if self.disabled or not self.filter(record):
            return
        for handler in self._reachable_handlers() or [_last_resort()]:
            if record.levelno >= handler.level:
                handler.handle(record)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name} ({getLevelName(self.getEffectiveLevel())})>"

    def _reachable_handlers(self) -> list[Handler]:
        parent = self.parent if self.propagate else None
        return self.handlers + (parent._reachable_handlers() if parent else [])

    def _record(
        self,
        level: int,
        msg: object,
        args: tuple[object, ...],
        exc_info: object = None,
        extra: Mapping[str, object] | None = None,
        stack_info: bool = False,
        stacklevel: int = 1,
    ) -> LogRecord:
        if stack_info:
            kernel.unsupported("logging with stack_info")
        if exc_info and not isinstance(exc_info, tuple):
            error = exc_info if isinstance(exc_info, BaseException) else kernel.current_exception()
            exc_info = (None, None, None) if error is None else (type(error), error, error.__traceback__)
        record = LogRecord(self.name, level, None, None, msg, args, exc_info)
        record._stack, record._stack_level = kernel.call_stack(), stacklevel
        for name, value in (extra or {}).items():
            if name in ("message", "asctime", *UNKNOWN_FIELDS) or name in vars(record):
                raise KeyError(f"Attempt to overwrite {name!r} in LogRecord")
            setattr(record, name, value)
        return record


class RootLogger(Logger):
    pass


class LoggerAdapter(_ByLevel):
    def __init__(self, logger: "Logger | LoggerAdapter", extra: Mapping[str, object] | None = None) -> None:
        self.logger = logger
        self.extra = extra

    @property
    def name(self) -> str:
        return self.logger.name

    def process(self, msg: object, kwargs: dict[str, Any]) -> tuple[object, dict[str, Any]]:
        kwargs["extra"] = self.extra
        return msg, kwargs

    def log(self, level: int, msg: object, *args: object, **options: Any) -> None:
        if self.isEnabledFor(level):
            msg, options = self.process(msg, options)
            self.logger.log(level, msg, *args, **options)

    def setLevel(self, level: int | str) -> None:
        self.logger.setLevel(level)

    def getEffectiveLevel(self) -> int:
        return self.logger.getEffectiveLevel()

    def isEnabledFor(self, level: int) -> bool:
        return self.logger.isEnabledFor(level)

    def hasHandlers(self) -> bool:
        return self.logger.hasHandlers()


root: Logger = RootLogger("root", WARNING)


def getLogger(name: str | None = None) -> Logger:
    if not name or name == "root":
        return root
    if not isinstance(name, str):
        raise TypeError("A logger name must be a string")
    if name not in _loggers:
        _loggers[name] = Logger(name)
    return _loggers[name]


def disable(level: int = CRITICAL) -> None:
    global _disabled_up_to
    _disabled_up_to = level_number(level)


def _last_resort() -> Handler:
    handler = StreamHandler()
    handler.level = WARNING
    return handler
