"""What a pod may want to catch."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .http import Response


class NodeError(RuntimeError):
    """A function of the node threw. The arguments are the error's name and its message."""


class Unconfirmed(Exception):
    """A `once` step began earlier, and nobody knows whether it happened."""


class RequestError(OSError):
    """An outgoing request failed."""


class NoAnswer(RequestError):
    """The request may or may not have arrived."""


class HTTPError(RequestError):
    """The answer had a status of 400 or more."""

    def __init__(self, message: str, response: "Response") -> None:
        super().__init__(message)
        self.response = response
