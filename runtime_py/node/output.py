"""What a pod prints in one invocation, masked and bounded."""

from runtime_py.node.mask import Mask
from runtime_py.store.logs import LOG_LENGTH


class Output:
    def __init__(self, mask: Mask) -> None:
        self._mask = mask
        self._pieces: list[str] = []
        self._length = 0
        self.dropped = 0  # Characters cut from the start.

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._length += len(text)
        if self._length > 10 * LOG_LENGTH:
            self._trim()

    def text(self) -> str:
        """The last lines, each with its line end."""
        if not self._length:
            return ""
        text = self._trim()
        return text if text.endswith("\n") else text + "\n"

    def _trim(self) -> str:
        # Masking comes first, or the cut could leave the end of a secret.
        whole = self._mask.text("".join(self._pieces))
        text = whole[-LOG_LENGTH:]
        self.dropped += len(whole) - len(text)
        self._pieces, self._length = [text], len(text)
        return text
