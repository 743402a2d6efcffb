"""The module's own functions, which act on the root logger."""

from collections.abc import Iterable
from typing import Any

from runtime_py.native import kernel

from ._handlers import Handler, StreamHandler
from ._loggers import Logger, root
from ._records import Formatter, field


def basicConfig(
    *,
    level: int | str | None = None,
    format: str | None = None,
    datefmt: str | None = None,
    style: str = "%",
    stream: Any = None,
    handlers: Iterable[Handler] | None = None,
    force: bool = False,
    filename: object = None,
    filemode: str = "a",
    encoding: str | None = None,
    errors: str | None = None,
) -> None:
    if filename:
        kernel.unsupported("logging to a file")
    while force and root.handlers:
        root.handlers.pop(0).close()
    if root.handlers:
        return
    if handlers is not None and stream is not None:
        raise ValueError("'stream' or 'filename' should not be specified together with 'handlers'")
    if format is None:
        format = ":".join([field(name, style) for name in ("levelname", "name", "message")])
    formatter = Formatter(format, datefmt, style)
    for handler in [StreamHandler(stream)] if handlers is None else handlers:
        handler.setFormatter(handler.formatter or formatter)
        root.addHandler(handler)
    if level is not None:
        root.setLevel(level)


def log(level: int, msg: object, *args: object, **options: Any) -> None:
    _configured().log(level, msg, *args, **options)


def debug(msg: object, *args: object, **options: Any) -> None:
    _configured().debug(msg, *args, **options)


def info(msg: object, *args: object, **options: Any) -> None:
    _configured().info(msg, *args, **options)


def warning(msg: object, *args: object, **options: Any) -> None:
    _configured().warning(msg, *args, **options)


def error(msg: object, *args: object, **options: Any) -> None:
    _configured().error(msg, *args, **options)


def exception(msg: object, *args: object, **options: Any) -> None:
    _configured().exception(msg, *args, **options)


def critical(msg: object, *args: object, **options: Any) -> None:
    _configured().critical(msg, *args, **options)


warn = warning
fatal = critical


def _configured() -> Logger:
    basicConfig()
    return root
