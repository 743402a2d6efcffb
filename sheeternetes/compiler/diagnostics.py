"""Refusals: what the compiler says about Python that it will not build."""

from typing import NamedTuple

from sheeternetes.errors import SheeternetesError


class Refusal(NamedTuple):
    file: str
    line: int
    column: int
    source_line: str
    problem: str
    fix: str

    def __str__(self) -> str:
        shown = self.source_line.strip()
        indent = len(self.source_line) - len(self.source_line.lstrip())
        caret = " " * max(self.column - indent, 0) + "^"
        excerpt = f"    {shown}\n    {caret}\n" if 0 < len(shown) <= _LONGEST_SHOWN_LINE else ""
        return f"{self.file}:{self.line}:{self.column + 1}: {self.problem}\n{excerpt}  fix: {self.fix}"


_LONGEST_SHOWN_LINE = 200


class Refused(SheeternetesError):
    """The program uses Python outside the supported subset."""

    exit_status = 2

    def __init__(self, refusals: list[Refusal]) -> None:
        self.refusals = sorted(set(refusals))
        super().__init__(self.refusals)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.refusals))
