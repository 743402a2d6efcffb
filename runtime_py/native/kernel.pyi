"""What the standard library needs and Python cannot say."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn, SupportsIndex

def unsupported(what: str, /) -> NoReturn:
    """Stop the program with "`what` is not supported". No Python code can catch it."""

def index(obj: SupportsIndex, /) -> int: ...
def generic_alias(origin: object, parameters: object, /) -> Any:
    """What `list[int]` is."""

def annotations(cls: type, /) -> list[tuple[str, str]]:
    """The names that a class's own body annotates, each with the annotation's source text."""

def read_field(obj: object, name: str, /) -> Any:
    """`getattr` for a name that is never a method, so that the linker can still drop unused methods."""

def new_class(module: str, name: str, bases: Iterable[type], members: Mapping[str, object], /) -> Any: ...
def current_exception() -> BaseException | None: ...
def format_exception(exception: BaseException, /) -> str: ...
def format_exception_only(exception: BaseException, /) -> str: ...
def write(stream: int, text: str, /) -> None:
    """Write to standard output (0) or standard error (1)."""

def follow_stdout(current: Callable[[], object], /) -> None:
    """Make `print` write to whatever `current` returns."""
