"""The parts of `sys` that mean something in a pod."""

from collections.abc import Iterable
from typing import Any, NamedTuple, NoReturn

from runtime_py.native import kernel

maxsize = 9223372036854775807
maxunicode = 0x10FFFF
byteorder = "little"

_recursion_limit = 1000


class _Output:
    encoding = "utf-8"
    closed = False

    def __init__(self, stream: int, name: str) -> None:
        self._stream = stream
        self.name = name

    def write(self, text: str, /) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        kernel.write(self._stream, "".join([text]))
        return len(text)

    def writelines(self, lines: Iterable[str], /) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        """Nothing is held back."""

    def reconfigure(self, *, encoding: str | None = None, errors: str | None = None, **buffering: bool) -> None:
        if encoding is not None and encoding.lower() not in ("utf-8", "utf8"):
            kernel.unsupported("an encoding other than UTF-8 for standard output")

    def __getattr__(self, name: str) -> NoReturn:
        if name in ("close", "detach", "errors", "fileno", "line_buffering", "mode", "newlines", "seekable"):
            kernel.unsupported(f"{self.name}.{name}")
        raise AttributeError(f"'_io.TextIOWrapper' object has no attribute '{name}'")

    def isatty(self) -> bool:
        return False

    def writable(self) -> bool:
        return True

    def readable(self) -> bool:
        return False

    @property
    def buffer(self) -> NoReturn:
        kernel.unsupported("writing bytes to standard output")


def _followed(stream: _Output) -> Any:
    kernel.follow_stdout(lambda: stdout)
    return stream


__stdout__ = _Output(0, "<stdout>")
__stderr__ = _Output(1, "<stderr>")
stdout = _followed(__stdout__)
stderr: Any = __stderr__


class _VersionInfo(NamedTuple):
    major: int
    minor: int
    micro: int
    releaselevel: str
    serial: int

    def __repr__(self) -> str:
        return _struct_repr("version_info", self)


class _FloatInfo(NamedTuple):
    max: float = 1.7976931348623157e308
    max_exp: int = 1024
    max_10_exp: int = 308
    min: float = 2.2250738585072014e-308
    min_exp: int = -1021
    min_10_exp: int = -307
    dig: int = 15
    mant_dig: int = 53
    epsilon: float = 2.220446049250313e-16
    radix: int = 2
    rounds: int = 1

    def __repr__(self) -> str:
        return _struct_repr("float_info", self)


def _struct_repr(name: str, struct: Any) -> str:
    return f"sys.{name}({', '.join([f'{key}={value!r}' for key, value in struct._asdict().items()])})"


version_info = _VersionInfo(3, 11, 0, "final", 0)
float_info = _FloatInfo()


def exit(status: object = None, /) -> NoReturn:
    if status is None:
        raise SystemExit
    raise SystemExit(*status) if isinstance(status, tuple) else SystemExit(status)


def exception() -> BaseException | None:
    return kernel.current_exception()


def exc_info() -> tuple[Any, Any, Any]:
    error = kernel.current_exception()
    return (None, None, None) if error is None else (type(error), error, error.__traceback__)


def intern(string: str, /) -> str:
    if type(string) is not str:
        raise TypeError(f"intern() argument must be str, not {type(string).__name__}")
    return string


def getdefaultencoding() -> str:
    return "utf-8"


def getrecursionlimit() -> int:
    return _recursion_limit


def setrecursionlimit(limit: int, /) -> None:
    """The engine's stack sets the real limit."""
    global _recursion_limit
    if kernel.index(limit) < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    _recursion_limit = limit


__all__ = [
    "__stderr__",
    "__stdout__",
    "byteorder",
    "exc_info",
    "exception",
    "exit",
    "float_info",
    "getdefaultencoding",
    "getrecursionlimit",
    "intern",
    "maxsize",
    "maxunicode",
    "setrecursionlimit",
    "stderr",
    "stdout",
    "version_info",
]
