"""Phrases that many messages share."""

import difflib
from collections.abc import Iterable


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space, or nothing if no choice is close."""
    by_lowercase = {choice.lower(): choice for choice in choices}
    close = difflib.get_close_matches(word.lower(), by_lowercase, n=1)
    return f" Did you mean '{by_lowercase[close[0]]}'?" if close else ""


def size(count: int) -> str:
    if count < 1024:
        return f"{count} bytes"
    return f"{count / 2**10:.1f} KB" if count < 2**20 else f"{count / 2**20:.1f} MB"
