"""Repeats measurements in turns, so that a noisy spell falls on all of them alike."""

import statistics
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from sheeternetes.errors import SheeternetesError

Key = TypeVar("Key")


class Times(NamedTuple):
    """In milliseconds."""

    median: float
    minimum: float


Outcome = Times | SheeternetesError


def interleave(measures: Mapping[Key, Callable[[], float]], rounds: int) -> dict[Key, Outcome]:
    """A first round is thrown away: it builds what is needed and warms the caches."""
    samples: dict[Key, list[float]] = {key: [] for key in measures}
    failures: dict[Key, SheeternetesError] = {}
    for _ in range(rounds + 1):
        for key, measure in measures.items():
            if key not in failures:
                try:
                    samples[key].append(measure())
                except SheeternetesError as failure:
                    failures[key] = failure
    return {
        key: failures.get(key) or Times(statistics.median(each[1:]), min(each[1:])) for key, each in samples.items()
    }
