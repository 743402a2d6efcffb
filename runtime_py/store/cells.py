"""How the hidden tabs hold text."""

from runtime_py.store.errors import Damaged

FORMAT = 1
CHUNK = 49_000
MARK = "~"  # A cell that starts with it is never read as a number, a date or a formula.


def chunks(text: str) -> list[str]:
    """ASCII text as marked cells."""
    return [MARK + text[start : start + CHUNK] for start in range(0, len(text), CHUNK)]


def is_marked(cell: object) -> bool:
    return isinstance(cell, str) and cell.startswith(MARK)


def check_format(version: object, tab: str) -> None:
    if version != FORMAT:
        raise Damaged(
            f"the tab {tab} has a row in format {version!r}, but this release reads {FORMAT}: deploy a newer one"
        )
