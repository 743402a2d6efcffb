"""Blob."""

from ..run import Run
from .base import Constant, Service
from .text import decode, utf8


class Blob(Service):
    def __init__(self, run: Run, data: bytes, content_type: str | None = None, name: str | None = None) -> None:
        super().__init__(run)
        self.data = data
        self.content_type = content_type
        self.file_name = name

    def getBytes(self) -> bytes:
        return self.data

    def setBytes(self, data: bytes) -> "Blob":
        self.data = data
        return self

    def getDataAsString(self, charset: str | Constant | None = None) -> str:
        return decode(self.data, charset)

    def setDataFromString(self, text: str) -> "Blob":
        return self.setBytes(utf8(text))

    def getContentType(self) -> str | None:
        return self.content_type

    def setContentType(self, content_type: str | None) -> "Blob":
        self.content_type = content_type
        return self

    def getName(self) -> str | None:
        return self.file_name

    def setName(self, name: str | None) -> "Blob":
        self.file_name = name
        return self

    def copyBlob(self) -> "Blob":
        return Blob(self._run, self.data, self.content_type, self.file_name)

    def isGoogleType(self) -> bool:
        return False
