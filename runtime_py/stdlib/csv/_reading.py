from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Self

from ._dialects import QUOTE_NONE, QUOTE_NONNUMERIC, Dialect, Error, resolve

_field_limit = 131072

# Where the parser stands in a field.
_BEFORE, _BARE, _QUOTED, _AFTER_QUOTE, _ROW_OVER = 0, 1, 2, 3, 4


def field_size_limit(new_limit: int | None = None) -> int:
    global _field_limit
    old = _field_limit
    if new_limit is not None:
        _field_limit = new_limit
    return old


class _Row:
    """One record, which may span lines."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.fields: list[Any] = []
        self.text = ""
        self.state = _BEFORE
        self.numeric = False
        self.continued = False

    def feed(self, line: str) -> bool:
        """Take a line, and say whether the record is complete."""
        dialect = self.dialect
        quote = None if dialect.quoting == QUOTE_NONE else dialect.quotechar
        delimiter, escape = dialect.delimiter, dialect.escapechar
        escaped = False
        for char in line:
            state = self.state
            if escaped:
                self.text += char
                self.continued = state == _BARE and char in "\r\n"
                escaped = False
            elif state == _QUOTED:
                if char == escape:
                    escaped = True
                elif char == quote:
                    self.state = _AFTER_QUOTE if dialect.doublequote else _BARE
                else:
                    self.text += char
            elif char == "\n" or char == "\r":
                self._end_row()
            elif state == _ROW_OVER:
                raise Error("new-line character seen in unquoted field - do you need to open the file with newline=''?")
            elif char == quote and state != _BARE:
                self.text += "" if state == _BEFORE else char
                self.state = _QUOTED
            elif char == escape and state != _AFTER_QUOTE:
                self.state = _BARE
                self.continued = False
                escaped = True
            elif state == _BEFORE and char == " " and dialect.skipinitialspace:
                continue
            elif char == delimiter:
                self.end_field()
            elif state == _AFTER_QUOTE and dialect.strict:
                raise Error(f"'{delimiter}' expected after '{quote}'")
            else:
                if state == _BEFORE:
                    self.numeric = dialect.quoting == QUOTE_NONNUMERIC
                self.text += char
                self.state = _BARE
        if escaped:
            self.text += "\n"
        if escaped or self.continued or self.state == _QUOTED:
            return False
        self._end_row()
        return True

    def _end_row(self) -> None:
        if self.state != _ROW_OVER:
            self.end_field()
            self.state = _ROW_OVER

    def end_field(self) -> None:
        _check_size(self.text)
        self.fields.append(float(self.text) if self.numeric else self.text)
        self.text = ""
        self.state = _BEFORE
        self.numeric = self.continued = False


class _Reader:
    def __init__(self, lines: Iterator[str], dialect: Dialect) -> None:
        self._lines = lines
        self.dialect = dialect
        self.line_num = 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> list[Any]:
        row = None
        for line in self._lines:
            if not isinstance(line, str):
                kind = type(line).__name__
                raise Error(f"iterator should return strings, not {kind} (the file should be opened in text mode)")
            self.line_num += 1
            if row is None:
                body = line.rstrip("\r\n")
                if not body:
                    return []
                if self._is_plain(body):
                    return body.split(self.dialect.delimiter)
                row = _Row(self.dialect)
            if row.feed(line):
                return row.fields
        if row is None:
            raise StopIteration
        if self.dialect.strict:
            raise Error("unexpected end of data")
        row.end_field()
        return row.fields

    def _is_plain(self, body: str) -> bool:
        """Whether splitting is all that the line needs, as with most."""
        dialect = self.dialect
        if dialect.escapechar or dialect.skipinitialspace or dialect.quoting == QUOTE_NONNUMERIC:
            return False
        return (dialect.quotechar or "\n") not in body and not (
            "\n" in body or "\r" in body or len(body) > _field_limit
        )


def reader(csvfile: Iterable[str], /, dialect: Any = None, **options: Any) -> _Reader:
    return _Reader(iter(csvfile), resolve(dialect, options))


class DictReader:
    def __init__(
        self,
        f: Iterable[str],
        fieldnames: Sequence[Any] | None = None,
        restkey: Any = None,
        restval: Any = None,
        dialect: Any = "excel",
        **options: Any,
    ) -> None:
        self.reader = reader(f, dialect, **options)
        self._fieldnames = fieldnames
        self.restkey = restkey
        self.restval = restval
        self.dialect = dialect
        self.line_num = 0

    @property
    def fieldnames(self) -> Sequence[Any] | None:
        if self._fieldnames is None:
            self._fieldnames = next(self.reader, None)
        self.line_num = self.reader.line_num
        return self._fieldnames

    @fieldnames.setter
    def fieldnames(self, names: Sequence[Any] | None) -> None:
        self._fieldnames = names

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> dict[Any, Any]:
        names = self.fieldnames or []
        row = next(self.reader)
        self.line_num = self.reader.line_num
        while not row:
            row = next(self.reader)
        self.line_num = self.reader.line_num
        record = {name: row[index] if index < len(row) else self.restval for index, name in enumerate(names)}
        if len(row) > len(names):
            record[self.restkey] = row[len(names) :]
        return record


def _check_size(text: str) -> None:
    if len(text) > _field_limit:
        raise Error(f"field larger than field limit ({_field_limit})")
