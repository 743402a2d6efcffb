"""Failures whose message is meant for the cluster's owner. Images know the first three by their class names."""


class BadInput(Exception):
    """The caller asked for something that cannot be, and nothing has changed."""


class NotFound(BadInput):
    pass


class ReadOnly(BadInput):
    pass


class Damaged(Exception):
    """The cells do not hold what this release can read."""


class Stale(Exception):
    """The spreadsheet changed behind the runtime's back. The outdated copy is gone, so a second try works."""


class Busy(Exception):
    """Another execution holds the lock."""


def is_overflow(error: Exception) -> bool:
    """Google is known to say it in these words only to an account whose language is English."""
    return "cells in the workbook above the limit" in str(error)


def explain(error: Exception) -> str:
    if is_overflow(error):
        return "the spreadsheet would pass Google's limit on cells: remove files, or delete unused rows and columns"
    return str(error) or type(error).__name__
