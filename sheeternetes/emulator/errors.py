"""What can go wrong, sorted by who gets to see it."""

from sheeternetes.errors import SheeternetesError


class EmulatorError(SheeternetesError):
    """The emulator was asked for something that it cannot do. Raised in Python."""


class Unmodelled(EmulatorError):
    """A script or a client used a part of Google that has no model. A script cannot catch this."""

    def __str__(self) -> str:
        return f"The emulator does not model {self.args[0]}."


class Rejected(EmulatorError):
    """Google would refuse this change to a project, in these words."""


class Exhausted(Rejected):
    """Refused because a quota is used up."""


class SyntaxRefused(Rejected):
    """Source that Apps Script would not save."""

    def __init__(self, problem: str, line: int, file: str) -> None:
        super().__init__(f"Syntax error: {problem} line: {line} file: {file}")
        self.line = line
        self.file = file


class ServiceError(Exception):
    """A service refuses a call. The script sees an `Exception` with this message, and may catch it."""


class Killed(Exception):
    """Ends an execution on the spot, with no `catch` or `finally`."""


class LimitExceeded(Exception):
    """Ends an execution on the spot because it ran out of time or memory."""
