"""The boundary with JavaScript. Only library code may import it; pods cannot.

Going out, None, bool, int, float and str become the primitives, a list or tuple an array, a dict with str keys a
plain object, bytes an array of signed bytes, and a callable a function. An int past 2**53 is an OverflowError.

Coming in, null and undefined become None, a whole number an int, any other a float, and an array a list. Every other
object, a function too, becomes a handle: read its properties as attributes or items (a missing one is None), call it,
or pass it back.

A Python exception that escapes into JavaScript is an Error with the class as `name`, `str()` as `message`, and the
Python traceback as `traceback`.
"""

from collections.abc import Callable
from typing import Any

class HostError(Exception):
    """JavaScript threw. `str()` is the message."""

    thrown: Any

def lookup(name: str) -> Any:
    """The global of that name, or None."""

def new(constructor: Any, *args: object) -> Any: ...
def call_opaque(function: Any, *args: object) -> Any:
    """Call a handle and leave the result a handle even if it is an array, so that bytes stay native."""

def to_python(value: object) -> Any:
    """Copy plain data deeply, objects becoming dicts. Functions and dates stay handles."""

def to_bytes(signed_bytes: Any) -> bytes:
    """Copy the array of bytes that `call_opaque` returned."""

def kind(value: object) -> str:
    """JavaScript's tag for a value: "Object", "Array", "Date", "Function", "String" and so on."""

def now_ms() -> int:
    """`Date.now()`."""

def redirect_print(write: Callable[[str], object] | None) -> None:
    """Send what `print` writes, line ends included, to `write`; None restores `console.log`."""
