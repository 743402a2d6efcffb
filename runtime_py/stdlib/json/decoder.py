"""Reading JSON."""

from runtime_py.native import json as native

__all__ = ["JSONDecodeError"]


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg = msg
        self.doc = doc
        self.pos = pos
        self.lineno, self.colno = native.locate(doc, pos)
        self.args = (f"{msg}: line {self.lineno} column {self.colno} (char {pos})",)
