"""The flags, as plain ints for this package and as `RegexFlag` for its users."""

from enum import KEEP, IntFlag

TEMPLATE = 1
IGNORECASE = 2
LOCALE = 4
MULTILINE = 8
DOTALL = 16
UNICODE = 32
VERBOSE = 64
DEBUG = 128
ASCII = 256

ALPHABETS = ASCII | LOCALE | UNICODE
_NAMES = ("TEMPLATE", "IGNORECASE", "LOCALE", "MULTILINE", "DOTALL", "UNICODE", "VERBOSE", "DEBUG", "ASCII")


def describe(flags: int, order: tuple[int, ...] = (0, 1, 2, 3, 4, 5, 6, 7, 8)) -> str:
    names = ["re." + _NAMES[bit] for bit in order if flags >> bit & 1]
    unknown = flags >> len(_NAMES) << len(_NAMES)
    return "|".join([*names, hex(unknown)] if unknown else names)


class RegexFlag(IntFlag, boundary=KEEP):
    NOFLAG = 0
    ASCII = A = 256
    IGNORECASE = I = 2  # noqa: E741
    LOCALE = L = 4
    UNICODE = U = 32
    MULTILINE = M = 8
    DOTALL = S = 16
    VERBOSE = X = 64
    TEMPLATE = T = 1
    DEBUG = 128

    def __repr__(self) -> str:
        if self.name is None:
            return f"re.RegexFlag({self.value})"
        return describe(self.value, (8, 1, 2, 5, 3, 4, 6, 0, 7)) or "re.NOFLAG"

    def __str__(self) -> str:
        return repr(self)
