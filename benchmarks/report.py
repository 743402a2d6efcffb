"""A table of figures beside their targets, with the reason for each one that is missing."""

from dataclasses import dataclass, field

from benchmarks.sampling import Outcome, Times
from sheeternetes.errors import SheeternetesError

MAX_REASON_LINES = 8


@dataclass
class Table:
    header: list[str]
    rows: list[list[str]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)

    def add(self, *cells: str) -> None:
        self.rows.append([*cells, *[""] * (len(self.header) - len(cells))])

    def fail(self, what: str, failure: SheeternetesError) -> str:
        """Keeps the reason for the foot of the table, and returns the cell."""
        self.failures.append(f"{what}: " + "\n    ".join(str(failure).splitlines()[:MAX_REASON_LINES]))
        return "FAILED"

    def times(self, what: str, times: Outcome | None) -> str:
        if isinstance(times, SheeternetesError):
            return self.fail(what, times)
        return f"{times.median:.1f} ({times.minimum:.1f})" if times else ""

    def __str__(self) -> str:
        widths = [max(map(len, column)) for column in zip(self.header, *self.rows, strict=True)]
        lines = [
            "  ".join([first.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip()
            for first, *rest in [self.header, ["-" * width for width in widths], *self.rows]
        ]
        return "\n".join([*lines, *(f"FAILED {failure}" for failure in self.failures)])


def ratio(times: Outcome | None, base: Outcome | None) -> Times | None:
    """Of the medians, and of the minimums."""
    if isinstance(times, Times) and isinstance(base, Times):
        return Times(times.median / base.median, times.minimum / base.minimum)
    return None


def show_ratio(factor: Times | None) -> str:
    return f"{factor.median:.2f} ({factor.minimum:.2f})" if factor else ""


def verdict(figure: Outcome | float | None, limit: float, unit: str = "") -> str:
    """Times are judged by their median."""
    if figure is None or isinstance(figure, SheeternetesError):
        return ""
    value = figure.median if isinstance(figure, Times) else figure
    return f"<= {limit:g}{unit} {'met' if value <= limit else 'MISSED':>6}"
