"""Loggers, handlers and formatters. Both standard streams lead to the pod's log."""

from ._handlers import Filter, Handler, NullHandler, StreamHandler
from ._levels import (
    CRITICAL,
    DEBUG,
    ERROR,
    FATAL,
    INFO,
    NOTSET,
    WARN,
    WARNING,
    addLevelName,
    getLevelName,
    getLevelNamesMapping,
)
from ._loggers import Logger, LoggerAdapter, RootLogger, disable, getLogger, root
from ._records import BASIC_FORMAT, Formatter, LogRecord
from ._root import basicConfig, critical, debug, error, exception, fatal, info, log, warn, warning

__all__ = [
    "BASIC_FORMAT",
    "CRITICAL",
    "DEBUG",
    "ERROR",
    "FATAL",
    "INFO",
    "NOTSET",
    "WARN",
    "WARNING",
    "Filter",
    "Formatter",
    "Handler",
    "LogRecord",
    "Logger",
    "LoggerAdapter",
    "NullHandler",
    "RootLogger",
    "StreamHandler",
    "addLevelName",
    "basicConfig",
    "critical",
    "debug",
    "disable",
    "error",
    "exception",
    "fatal",
    "getLevelName",
    "getLevelNamesMapping",
    "getLogger",
    "info",
    "log",
    "root",
    "warn",
    "warning",
]
