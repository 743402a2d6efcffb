"""UserString, which keeps its text in `data`."""

from typing import Any, Self

from .abc import Sequence


def _plain(value: Any) -> Any:
    return value.data if isinstance(value, UserString) else value


def _asking(name: str) -> Any:
    return lambda self, *args, **options: getattr(self.data, name)(*map(_plain, args), **options)


def _making(name: str) -> Any:
    return lambda self, *args, **options: type(self)(getattr(self.data, name)(*map(_plain, args), **options))


class UserString(Sequence):
    def __init__(self, seq: object) -> None:
        self.data = str(_plain(seq))

    def __int__(self) -> int:
        return int(self.data)

    def __float__(self) -> float:
        return float(self.data)

    def __hash__(self) -> int:
        return hash(self.data)

    def __eq__(self, other: object) -> Any:
        return self.data == _plain(other)

    def __add__(self, other: object) -> Self:
        return type(self)(self.data + str(_plain(other)))

    def __radd__(self, other: object) -> Self:
        return type(self)(str(other) + self.data)

    __str__, __repr__, __len__, __contains__ = map(_asking, ["__str__", "__repr__", "__len__", "__contains__"])
    __lt__, __le__, __gt__, __ge__ = map(_asking, ["__lt__", "__le__", "__gt__", "__ge__"])
    __getitem__, __mod__, __mul__, __rmul__ = map(_making, ["__getitem__", "__mod__", "__mul__", "__mul__"])
    count, find, rfind, index, rindex = map(_asking, ["count", "find", "rfind", "index", "rindex"])
    startswith, endswith, encode, format, join = map(_asking, ["startswith", "endswith", "encode", "format", "join"])
    split, rsplit, splitlines = map(_asking, ["split", "rsplit", "splitlines"])
    partition, rpartition, isalnum, isalpha = map(_asking, ["partition", "rpartition", "isalnum", "isalpha"])
    isdigit, islower, isupper, isspace = map(_asking, ["isdigit", "islower", "isupper", "isspace"])
    lower, upper, title, capitalize, casefold = map(_making, ["lower", "upper", "title", "capitalize", "casefold"])
    strip, lstrip, rstrip, replace, swapcase = map(_making, ["strip", "lstrip", "rstrip", "replace", "swapcase"])
    center, ljust, rjust, zfill, translate = map(_making, ["center", "ljust", "rjust", "zfill", "translate"])
    removeprefix, removesuffix = map(_making, ["removeprefix", "removesuffix"])
