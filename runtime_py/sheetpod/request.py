"""A webhook's request."""

import json
from typing import Any, NoReturn


class Request:
    def __init__(self, text: str, query_string: str = "", content_type: str = "") -> None:
        self.text = text
        self.content_type = content_type
        self._query_string = query_string
        self._parsed: list[Any] = []

    @property
    def json(self) -> Any:
        """The body as JSON, whatever its content type. Raises ValueError if it is not."""
        if not self._parsed:
            self._parsed.append(json.loads(self.text.removeprefix("\ufeff")))
        return self._parsed[0]

    @property
    def form(self) -> "Fields":
        """The body as the fields of a URL-encoded form."""
        if self.content_type.startswith("multipart/"):
            raise ValueError("multipart forms are not supported: send application/x-www-form-urlencoded")
        return Fields(self.text)

    @property
    def query(self) -> "Fields":
        """The URL's parameters, other than `pod` and `key`."""
        return Fields(self._query_string)

    @property
    def headers(self) -> NoReturn:
        raise AttributeError(
            "Apps Script never delivers a request's headers: have the sender use the query or the body"
        )


class Fields(dict[str, str]):
    """The first value of each name."""

    def __init__(self, encoded: str) -> None:
        from urllib.parse import parse_qsl

        super().__init__()
        self._pairs = parse_qsl(encoded, keep_blank_values=True)
        for name, value in self._pairs:
            self.setdefault(name, value)

    def getlist(self, name: str) -> list[str]:
        """Every value of a name that repeats, as checkboxes do."""
        return [value for each, value in self._pairs if each == name]
