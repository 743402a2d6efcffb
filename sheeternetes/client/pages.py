"""The readable part of an HTML page that came in place of JSON."""

from html.parser import HTMLParser

EXCERPT_LENGTH = 400


class _TextCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self.words += data.split()


def page_text(html: str) -> str:
    collector = _TextCollector()
    collector.feed(html)
    collector.close()
    return " ".join(collector.words)[:EXCERPT_LENGTH] or "(an empty page)"
