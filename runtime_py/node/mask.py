"""Keeps secret values out of text: as they are, and as a URL, JSON or `repr` would show them."""

import json
from typing import Any

from runtime_py.store.errors import NotFound

_STARS = "***"
_SHORTEST_NUMBER_MASKED = 6
_PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"

Gap = list[Any]  # [offset of the stars, the secret's label, the number of its spelling]


class Mask:
    def __init__(self, values: dict[str, str]) -> None:
        """`values` are by label."""
        self._values = {label: value for label, value in values.items() if value}
        self._found: list[tuple[str, str, int]] | None = None

    def _longest_first(self) -> list[tuple[str, str, int]]:
        if self._found is None:
            found: dict[str, tuple[str, str, int]] = {}
            for label, value in self._values.items():
                for number, spelling in enumerate(_spellings(value)):
                    found.setdefault(spelling, (spelling, label, number))
            self._found = sorted(found.values(), key=lambda each: -len(each[0]))
        return self._found

    def text(self, text: str) -> str:
        for spelling, _, _ in self._longest_first():
            text = text.replace(spelling, _STARS)
        return text

    def value(self, value: Any) -> Any:
        """Mask inside JSON data, whose structure stays whatever the secrets are."""
        if isinstance(value, str):
            return self.text(value)
        if isinstance(value, list):
            return [self.value(item) for item in value]
        if isinstance(value, dict):
            return {self.text(key): self.value(item) for key, item in value.items()}
        if type(value) is int and len(str(value)) >= _SHORTEST_NUMBER_MASKED and str(value) in self._values.values():
            return _STARS
        return value

    def json(self, text: str) -> str:
        return json.dumps(self.value(json.loads(text))) if self._values else text

    def take_out(self, text: str) -> tuple[str, list[Gap]]:
        """The masked text, and what `put_back` needs. The gaps name secrets and say nothing of their values."""
        pieces: list[Any] = [text]
        for spelling, label, number in self._longest_first():
            split: list[Any] = []
            for piece in pieces:
                first, *others = piece.split(spelling) if isinstance(piece, str) else [piece]
                split.append(first)
                for other in others:
                    split += [(label, number), other]
            pieces = split
        gaps, offset = [], 0
        for piece in pieces:
            if not isinstance(piece, str):
                gaps.append([offset, *piece])
            offset += len(piece if isinstance(piece, str) else _STARS)
        return "".join([piece if isinstance(piece, str) else _STARS for piece in pieces]), gaps

    def put_back(self, text: str, gaps: list[Gap]) -> str:
        """With the values that the secrets have now."""
        spellings = {label: _spellings(value) for label, value in self._values.items()}
        pieces, position = [], 0
        for offset, label, number in gaps:
            if label not in spellings:
                raise NotFound(f"the text held the secret {label}, which the pod no longer has: set and mount it again")
            pieces += [text[position:offset], spellings[label][min(number, len(spellings[label]) - 1)]]
            position = offset + len(_STARS)
        return "".join(pieces) + text[position:]


def _spellings(value: str) -> list[str]:
    """Dead letters refer to these by number, so new ones go last."""
    if not value.strip(_PLAIN):
        return [value]
    from urllib.parse import quote, quote_plus

    found = [value, value.strip() or value]
    for _ in range(2):  # Twice, for such as the repr of a JSON text.
        for text in list(found):
            found += [json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1]]
            found += [repr(text)[1:-1], repr(text + "\"'")[1:-4]]
    raw = value.encode("utf-8", "replace")
    found += [quote(raw, safe) for safe in ("", "/", "!'()*", "!#$&'()*+,/:;=?@", "!#$%&'()*+,/:;=?@[]")]
    found += [quote_plus(raw), repr(raw)[2:-1], json.dumps(value)[1:-1].replace("/", "\\/")]
    return found
