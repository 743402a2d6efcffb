"""Shell wildcards. As on Linux, case always counts."""

from collections.abc import Iterable


def _parts(pattern: str) -> list[str]:
    """One for each character to match, or a star. A set keeps its brackets."""
    parts: list[str] = []
    start = 0
    while start < len(pattern):
        end = pattern.find("]", start + (3 if pattern.startswith("[!", start) else 2)) if pattern[start] == "[" else -1
        parts.append(pattern[start : max(start, end) + 1])
        start += len(parts[-1])
    return parts


def _fits(part: str, character: str) -> bool:
    if len(part) == 1:
        return part in ("?", character)
    is_negated = part[1] == "!"
    members = part[1 + is_negated : -1]
    while members:
        is_range = len(members) > 2 and members[1] == "-"
        if members[0] <= character <= members[2 * is_range]:
            return not is_negated
        members = members[1 + 2 * is_range :]
    return is_negated


def fnmatchcase(name: str, pat: str) -> bool:
    # How much of the name the parts so far can account for.
    reached = [0]
    for part in _parts(pat):
        if part == "*" and reached:
            reached = list(range(reached[0], len(name) + 1))
        else:
            reached = [index + 1 for index in reached if index < len(name) and _fits(part, name[index])]
    return len(name) in reached


def fnmatch(name: str, pat: str) -> bool:
    return fnmatchcase(name, pat)


def filter(names: Iterable[str], pat: str) -> list[str]:
    return [name for name in names if fnmatchcase(name, pat)]
