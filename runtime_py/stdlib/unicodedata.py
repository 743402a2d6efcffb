"""Normal forms and categories, from the engine's own tables, which may be of a later Unicode than CPython's."""

from runtime_py.native import kernel

_CATEGORIES = "Ll Lu Nd Zs Po Lo Mn So Cc Sm Pd Ps Pe Pc Pi Pf Sc Sk Lt Lm Mc Me Nl No Zl Zp Cf Cs Co Cn"

# A mark of each combining class.
_MARKS = {
    1: 0x334, 6: 0x16FF0, 7: 0x93C, 8: 0x3099, 9: 0x94D, 10: 0x5B0, 11: 0x5B1, 12: 0x5B2, 13: 0x5B3, 14: 0x5B4,
    15: 0x5B5, 16: 0x5B6, 17: 0x5B7, 18: 0x5B8, 19: 0x5B9, 20: 0x5BB, 21: 0x5BC, 22: 0x5BD, 23: 0x5BF, 24: 0x5C1,
    25: 0x5C2, 26: 0xFB1E, 27: 0x64B, 28: 0x64C, 29: 0x64D, 30: 0x618, 31: 0x619, 32: 0x61A, 33: 0x651, 34: 0x652,
    35: 0x670, 36: 0x711, 84: 0xC55, 91: 0xC56, 103: 0xE38, 107: 0xE48, 118: 0xEB8, 122: 0xEC8, 129: 0xF71,
    130: 0xF72, 132: 0xF74, 202: 0x321, 214: 0x1DCE, 216: 0x31B, 218: 0x1DFA, 220: 0x316, 222: 0x59A, 224: 0x302E,
    226: 0x1D16D, 228: 0x5AE, 230: 0x300, 232: 0x315, 233: 0x35C, 234: 0x35D, 240: 0x345,
}  # fmt: skip


def _character(value: str, function: str) -> str:
    if not isinstance(value, str) or len(value) != 1:
        raise TypeError(f"{function}() argument must be a unicode character, not {type(value).__name__}")
    return value


def normalize(form: str, unistr: str, /) -> str:
    if not isinstance(unistr, str):
        raise TypeError(f"normalize() argument 2 must be str, not {type(unistr).__name__}")
    if form not in ("NFC", "NFD", "NFKC", "NFKD"):
        raise ValueError("invalid normalization form")
    return kernel.normal_form(unistr, form)


def is_normalized(form: str, unistr: str, /) -> bool:
    return normalize(form, unistr) == unistr


def category(character: str, /) -> str:
    _character(character, "category")
    return next(name for name in _CATEGORIES.split() if kernel.is_in_category(character, name))


def combining(character: str, /) -> int:
    """JavaScript does not tell, but normalising sorts marks by class: it swaps no two of the same class."""
    mark = normalize("NFD", _character(character, "combining"))[0]
    # Three Tibetan vowels have class 0, though their parts do not.
    if character in "\u0f73\u0f75\u0f81" or (mark != "\u0345" and is_normalized("NFD", "\u0345" + mark)):
        return 0
    return next(number for number, code in _MARKS.items() if is_normalized("NFD", mark + chr(code)))
