"""The one family of errors that users see."""


class SheeternetesError(Exception):
    """A failure whose message says what went wrong and what to do next. `skctl` prints it with no traceback."""

    exit_status = 1
