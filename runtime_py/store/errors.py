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


# A phrase of Google's message -> what to do. Google is known to use these only if the account's language is English.
_ADVICE = {
    "cells in the workbook above the limit": (
        "the spreadsheet would pass Google's limit on cells: remove files, or delete unused rows and columns"
    ),
    "Required permissions": (
        "the owner has not given the script every permission: remove its access at "
        "https://myaccount.google.com/connections, open the web app's URL, and tick every permission"
    ),
}


def advice(error: Exception) -> str:
    """For a refusal of Google's that trying again does not cure; otherwise ""."""
    for phrase, text in _ADVICE.items():
        if phrase in str(error):
            return text
    return ""


def explain(error: Exception) -> str:
    return advice(error) or str(error) or type(error).__name__
