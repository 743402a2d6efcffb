"""Character classes, and `$name` templates."""

from collections.abc import Iterator, Mapping

from runtime_py.native import kernel
from runtime_py.stdlib._formatter import Formatter as Formatter

ascii_lowercase = "abcdefghijklmnopqrstuvwxyz"
ascii_uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ascii_letters = ascii_lowercase + ascii_uppercase
digits = "0123456789"
hexdigits = "0123456789abcdefABCDEF"
octdigits = "01234567"
punctuation = "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~"
whitespace = " \t\n\r\v\f"
printable = digits + ascii_letters + punctuation + whitespace


def capwords(s: str, sep: str | None = None) -> str:
    return (sep or " ").join([word.capitalize() for word in s.split(sep)])


class Template:
    delimiter = "$"
    idpattern = "(?a:[_a-z][_a-z0-9]*)"
    braceidpattern: str | None = None
    pattern: object = None

    def __init__(self, template: str) -> None:
        if self.idpattern != Template.idpattern or self.braceidpattern or self.pattern:
            kernel.unsupported("a Template with a pattern of its own")
        self.template = template

    def substitute(self, mapping: Mapping[str, object] | None = None, /, **values: object) -> str:
        return self._fill({} if mapping is None else mapping, values, False)

    def safe_substitute(self, mapping: Mapping[str, object] | None = None, /, **values: object) -> str:
        return self._fill({} if mapping is None else mapping, values, True)

    def is_valid(self) -> bool:
        return all(name != "" for _, name, _ in self._pieces())

    def get_identifiers(self) -> list[str]:
        return list({name: None for _, name, _ in self._pieces() if name})

    def _fill(self, mapping: Mapping[str, object], values: dict[str, object], safe: bool) -> str:
        result = ""
        for text, name, end in self._pieces():
            if name:
                try:
                    text = str(values[name] if name in values else mapping[name])
                except KeyError:
                    if not safe:
                        raise
            elif name == "" and not safe:
                lines = self.template[:end].splitlines(True)
                raise ValueError(f"Invalid placeholder in string: line {len(lines)}, col {len(lines[-1])}")
            result += text
        return result

    def _pieces(self) -> Iterator[tuple[str, str | None, int]]:
        """Each piece's text, name and end. The name is None for plain text, and empty for a stray delimiter."""
        rest = self.template
        size = len(rest)
        while rest:
            literal, mark, rest = rest.partition(self.delimiter)
            yield literal, None, 0
            if not mark:
                return
            if rest.startswith(mark):
                rest = rest[len(mark) :]
                yield mark, None, 0
                continue
            braced = rest.startswith("{")
            inner = rest[1:] if braced else rest
            name = inner[: len(inner) - len(inner.lstrip(ascii_letters + digits + "_"))]
            written = "{" + name + "}" if braced else name
            if not name or name[0] in digits or not rest.startswith(written):
                name = written = ""
            rest = rest[len(written) :]
            yield mark + written, name, size - len(rest)
