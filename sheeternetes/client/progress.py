"""How far a request and its answer have got."""

import io


class Progress:
    """Hears of bytes on the wire, and by itself tells nobody."""

    def sent(self, count: int, total: int) -> None:
        pass

    def received(self, count: int, total: int | None) -> None:
        pass


class Upload(io.BytesIO):
    def __init__(self, body: bytes, progress: Progress) -> None:
        super().__init__(body)
        self._total = len(body)
        self._progress = progress

    def read(self, size: int | None = -1, /) -> bytes:
        piece = super().read(size)
        self._progress.sent(self.tell(), self._total)
        return piece
