"""What the cluster client and the Google client share: where secrets may travel, and how to back off."""

import time
from collections.abc import Iterator
from urllib.parse import urlsplit

RETRY_PAUSES = (0.5, 2.0, 5.0, 10.0)


def is_loopback(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    is_plain = "@" not in parts.netloc  # URL parsers disagree on where such a host begins
    return is_plain and parts.scheme == "http" and parts.hostname in ("127.0.0.1", "::1", "localhost")


def is_private_channel(url: str) -> bool:
    return url.startswith("https://") or is_loopback(url)


def attempts() -> Iterator[int]:
    """Count the attempts at a request from 0, pausing longer before each."""
    yield 0
    for attempt, pause in enumerate(RETRY_PAUSES, 1):
        time.sleep(pause)
        yield attempt
