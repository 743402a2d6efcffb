"""`string.Formatter`: `str.format` in steps that a subclass can replace."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

_Piece = tuple[str, str | None, str | None, str | None]


def _field(text: str) -> tuple[str, str, str | None, str]:
    """The name, spec and conversion of the field that the text is inside, and the text after it."""
    end = 0
    while end < len(text) and text[end] not in "!:}":
        end = max(text.find("]", end), end + 1) if text[end] == "[" else end + 1
    name, rest, conversion = text[:end], text[end:], None
    if rest.startswith("!"):
        conversion, rest = rest[1:2], rest[2:]
        if rest[:1] not in ":}":
            raise ValueError("expected ':' after conversion specifier")
    depth = 1
    for index, character in enumerate(rest):
        depth += (character == "{") - (character == "}")
        if not depth:
            return name, rest[1:index], conversion, rest[index + 1 :]
    raise ValueError("unmatched '{' in format spec" if rest else "expected '}' before end of string")


class Formatter:
    __module__ = "string"

    def format(self, format_string: str, /, *args: object, **kwargs: object) -> str:
        return self.vformat(format_string, args, kwargs)

    def vformat(self, format_string: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> str:
        used: set[int | str] = set()
        # For each positional field so far, whether it was numbered for the writer.
        automatic: list[bool] = []

        def fill(template: str) -> str:
            text = ""
            for literal, name, spec, conversion in self.parse(template):
                text += literal
                if name is not None:
                    if not name or name.isdigit():
                        if bool(name) in automatic:
                            raise ValueError(
                                "cannot switch from manual field specification to automatic field numbering"
                            )
                        automatic.append(not name)
                    value, key = self.get_field(name or str(len(automatic) - 1), args, kwargs)
                    used.add(key)
                    text += self.format_field(self.convert_field(value, conversion), fill(spec or ""))
            return text

        result = fill(format_string)
        self.check_unused_args(used, args, kwargs)
        return result

    def parse(self, format_string: str) -> Iterator[_Piece]:
        rest = format_string
        while rest:
            cut = min((rest + "{").index("{"), (rest + "}").index("}"))
            literal, brace, rest = rest[:cut], rest[cut : cut + 1], rest[cut + 1 :]
            if rest.startswith(brace):
                yield literal + brace, None, None, None
                rest = rest[1:]
            elif brace == "}" or not rest:
                raise ValueError(f"Single '{brace}' encountered in format string")
            else:
                name, spec, conversion, rest = _field(rest)
                yield literal, name, spec, conversion

    def get_field(self, field_name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, int | str]:
        first = field_name.replace("[", ".").partition(".")[0]
        key, rest = int(first) if first.isdigit() else first, field_name[len(first) :]
        value = self.get_value(key, args, kwargs)
        while rest:
            if rest[0] == "[":
                item, _, rest = rest[1:].partition("]")
                value = value[int(item) if item.isdigit() else item]
            else:
                attribute = rest[1:].replace("[", ".").partition(".")[0]
                value, rest = getattr(value, attribute), rest[1 + len(attribute) :]
        return value, key

    def get_value(self, key: int | str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Any:
        return args[key] if isinstance(key, int) else kwargs[key]

    def check_unused_args(self, used_args: set[int | str], args: Sequence[Any], kwargs: Mapping[str, Any]) -> None:
        """Unused arguments are allowed."""

    def format_field(self, value: object, format_spec: str) -> str:
        return format(value, format_spec)

    def convert_field(self, value: object, conversion: str | None) -> object:
        converters: dict[str, Callable[[object], str]] = {"s": str, "r": repr, "a": ascii}
        if conversion is not None and conversion not in converters:
            raise ValueError(f"Unknown conversion specifier {conversion}")
        return value if conversion is None else converters[conversion](value)
