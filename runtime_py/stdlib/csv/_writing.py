from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ._dialects import QUOTE_ALL, QUOTE_NONE, QUOTE_NONNUMERIC, Dialect, Error, resolve


class _Writer:
    def __init__(self, file: Any, dialect: Dialect) -> None:
        self._file = file
        self.dialect = dialect
        self._special = [dialect.delimiter, *dialect.lineterminator]
        self._special += [char for char in (dialect.quotechar, dialect.escapechar) if char]

    def writerow(self, row: Iterable[Any], /) -> Any:
        try:
            values = iter(row)
        except TypeError:
            raise Error(f"iterable expected, not {type(row).__name__}") from None
        fields = [self._field(value) for value in values]
        if fields == [""]:
            if self.dialect.quoting == QUOTE_NONE:
                raise Error("single empty field record must be quoted")
            fields = [f"{self.dialect.quotechar}" * 2]
        return self._file.write(self.dialect.delimiter.join(fields) + self.dialect.lineterminator)

    def writerows(self, rows: Iterable[Iterable[Any]], /) -> None:
        for row in rows:
            self.writerow(row)

    def _field(self, value: Any) -> str:
        dialect = self.dialect
        text = "" if value is None else "".join([value]) if isinstance(value, str) else str(value)
        quoted = dialect.quoting == QUOTE_ALL or (dialect.quoting == QUOTE_NONNUMERIC and not _is_number(value))
        for special in self._special:
            if special in text:
                text, needs_quotes = self._protect(text)
                quoted = quoted or needs_quotes
                break
        return f"{dialect.quotechar}{text}{dialect.quotechar}" if quoted else text

    def _protect(self, text: str) -> tuple[str, bool]:
        """The text with its special characters doubled or escaped, and whether it needs quotes."""
        dialect = self.dialect
        result = ""
        quoted = False
        for char in text:
            if char in self._special:
                is_quote = char == dialect.quotechar
                if dialect.quoting == QUOTE_NONE or (
                    not dialect.doublequote if is_quote else char == dialect.escapechar
                ):
                    if dialect.escapechar is None:
                        raise Error("need to escape, but no escapechar set")
                    result += dialect.escapechar
                else:
                    quoted = True
                    result += char if is_quote else ""
            result += char
        return result, quoted


def writer(csvfile: Any, /, dialect: Any = None, **options: Any) -> _Writer:
    if not hasattr(csvfile, "write"):
        raise TypeError('argument 1 must have a "write" method')
    return _Writer(csvfile, resolve(dialect, options))


class DictWriter:
    def __init__(
        self,
        f: Any,
        fieldnames: Collection[Any],
        restval: Any = "",
        extrasaction: str = "raise",
        dialect: Any = "excel",
        **options: Any,
    ) -> None:
        if extrasaction.lower() not in ("raise", "ignore"):
            raise ValueError(f"extrasaction ({extrasaction}) must be 'raise' or 'ignore'")
        self.fieldnames = fieldnames
        self.restval = restval
        self.extrasaction = extrasaction
        self.writer = writer(f, dialect, **options)

    def writeheader(self) -> Any:
        return self.writerow({name: name for name in self.fieldnames})

    def writerow(self, rowdict: Mapping[Any, Any]) -> Any:
        if self.extrasaction == "raise":
            extras = [repr(name) for name in rowdict if name not in self.fieldnames]
            if extras:
                raise ValueError("dict contains fields not in fieldnames: " + ", ".join(extras))
        return self.writer.writerow([rowdict.get(name, self.restval) for name in self.fieldnames])

    def writerows(self, rowdicts: Iterable[Mapping[Any, Any]]) -> None:
        for rowdict in rowdicts:
            self.writerow(rowdict)


def _is_number(value: object) -> bool:
    return isinstance(value, (int, float)) or hasattr(value, "__float__") or hasattr(value, "__int__")
