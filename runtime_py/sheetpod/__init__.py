"""What a pod imports. docs/pods.md is its manual."""

from .context import Context
from .errors import HTTPError, NoAnswer, RequestError, Unconfirmed
from .pod import Pod
from .request import Request

__all__ = ["Context", "HTTPError", "NoAnswer", "Pod", "Request", "RequestError", "Unconfirmed"]
