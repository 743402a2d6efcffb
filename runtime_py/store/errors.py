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
