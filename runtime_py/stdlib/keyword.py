"""The reserved words of Python 3.11."""

kwlist = [
    *("False", "None", "True", "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del"),
    *("elif", "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda", "nonlocal"),
    *("not", "or", "pass", "raise", "return", "try", "while", "with", "yield"),
]
softkwlist = ["_", "case", "match"]


def iskeyword(s: object, /) -> bool:
    return s in kwlist


def issoftkeyword(s: object, /) -> bool:
    return s in softkwlist
