"""ContentService and HtmlService: what a web app may return."""

from typing import Self

from ..errors import ServiceError
from ..run import Run
from .base import Constant, Enum, Service

_MEDIA_TYPES = {
    "CSV": "text/csv",
    "ICAL": "text/calendar",
    "JAVASCRIPT": "application/javascript",
    "JSON": "application/json",
    "TEXT": "text/plain",
    "VCARD": "text/vcard",
}
_MIME_TYPE = Enum("MimeType", " ".join(_MEDIA_TYPES))
_FRAME_OPTIONS = Enum("XFrameOptionsMode", "ALLOWALL DEFAULT")


class Output(Service):
    def __init__(self, run: Run, content: str) -> None:
        super().__init__(run)
        self.content = content

    def getContent(self) -> str:
        return self.content

    def setContent(self, content: str) -> Self:
        self.content = content
        return self

    def append(self, added: str) -> Self:
        return self.setContent(self.content + added)

    def clear(self) -> Self:
        return self.setContent("")


class TextOutput(Output):
    _mime_type = "TEXT"

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[self._mime_type]

    def getMimeType(self) -> Constant:
        return _MIME_TYPE[self._mime_type]

    def setMimeType(self, mime_type: Constant) -> Self:
        self._mime_type = _MIME_TYPE.label_of(mime_type)
        return self


class HtmlOutput(Output):
    page_title = ""

    def getTitle(self) -> str:
        return self.page_title

    def setTitle(self, title: str) -> Self:
        self.page_title = title
        return self

    def setXFrameOptionsMode(self, mode: Constant) -> Self:
        _FRAME_OPTIONS.label_of(mode)
        return self


class ContentService(Service):
    MimeType = _MIME_TYPE

    def createTextOutput(self, content: str = "") -> TextOutput:
        return TextOutput(self._run, content)


class HtmlService(Service):
    XFrameOptionsMode = _FRAME_OPTIONS

    def createHtmlOutput(self, html: str = "") -> HtmlOutput:
        return HtmlOutput(self._run, html)

    def createHtmlOutputFromFile(self, name: str) -> HtmlOutput:
        for file in self._run.content.files:
            if file.type == "HTML" and file.name == name.removesuffix(".html"):
                return HtmlOutput(self._run, file.source)
        raise ServiceError(f"No HTML file named {name} was found.")
