"""re against CPython, on both engines."""

import sys

import pytest

from sheeternetes.compiler import compile_script


def test_everyday_patterns(same_values):
    same_values(
        r"""
        import re
        TOKEN = re.compile(r'''
            (?P<number> \d+ (\.\d*)? )  # 12 or 1.5
          | (?P<name> [^\W\d] \w* )
          | (?P<text> " (?: [^"\\] | \\. )* " )
          | (?P<space> \s+ )
        ''', re.VERBOSE)
        """,
        r"""
        [(m.lastgroup, m[0], m.span()) for m in TOKEN.finditer('größe 1.5 "a😀\\"b" x2')]
        [m.group() for m in iter(TOKEN.scanner("a 1 ? b").match, None)]
        re.fullmatch(r"([\w.+-]+)@((\w+(-\w+)?\.)+)(\w+)", "a.b@my-shop.co.uk").groups()
        re.sub(r"\b(\w+)\s+\1\b", r"\1", "The the ЁЖ ёж cat", flags=re.I)
        re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", "1234567")
        re.sub(r"\{(\w+)\}", lambda m: {"a": "1"}.get(m[1]), "{a} and {b}")
        re.sub("x*", "-", "axbc"), re.sub("", "-", "😀"), re.subn("a", "b", "aaa", 2), re.sub("a", "b", "a", -1)
        re.split(r"(,)|;", "a,b;c"), re.split(r"\s*", " a b"), re.split(",", "a,b,c", maxsplit=1)
        re.findall(r"^(\w+):(.*)$", "a:1\r\nb:\n", re.M), re.findall("a$", "a\na\n"), re.findall(".", "\r\u2028\n")
        [bool(re.fullmatch(r"(<)?\w+(?(1)>)", each)) for each in ["<a>", "a", "<a", "a>"]]
        re.fullmatch(r"(?:(?(2)b|a)(x)(y)?)+", "axybx").regs
        re.match(r"(?>a*)a", "aa"), re.match(r"(a|ab){2}+", "aba"), re.match(r"(?a:\w+)é", "aé")
        re.escape("a.b é_-\n😀"), re.escape(b"\xff+"), re.escape("")
        re.findall(rb"\w+|\xff", b"ab\xe9\xff"), re.sub(b"(a)", rb"\1\n", bytearray(b"ab")), re.match(b"a", b"a")
        re.match("(a)" * 300, "a" * 300).lastindex
        """,
    )


def test_objects(same_values):
    same_values(
        """
        import copy, re
        pattern = re.compile(r"(?P<first>\\w)(?P<second>\\d)?", re.I | re.S)
        match = pattern.search("😀😀 a😀", 1, 99)
        class Text(str): pass

        def failure(pattern):
            try:
                re.compile(pattern)
            except re.error as error:
                return error.msg, error.pattern, error.pos, error.lineno, error.colno, error
        """,
        r"""
        pattern, pattern.flags, pattern.groups, pattern.groupindex, re.compile("").groupindex, re.compile(b"a", re.A)
        pattern == re.compile("(?is)a"), re.compile(pattern) is pattern, copy.deepcopy(pattern) is pattern
        (re.purge(), pattern == re.compile(pattern.pattern, 18), len({pattern, re.compile(pattern.pattern, 18)}))
        match, match.pos, match.endpos, match.re is pattern, match.string, match.regs, copy.copy(match) is match
        match.group(0, "first", 2), match["first"], match[True], match.groups(""), match.groupdict(0)
        match.start("second"), match.end(1), match.expand(r"\g<first>\2!"), match.lastindex, match.lastgroup
        re.match(".*", "x" * 99), re.compile("x" * 300), re.compile("a", 1024)
        re.compile("^a").search("ba", 1), re.compile("a$").search("ab", -5, 1), re.compile("").search("ab", 2, 1)
        re.compile("a").search("a", endpos=2**62), re.findall(Text("a"), Text("aa"))
        type(match), type(pattern), re.error, re.Match[str], re.Pattern[bytes], isinstance(match, re.Match)
        re.I, str(re.M | re.A | re.I), f"{re.S}", re.NOFLAG, re.RegexFlag(1024), re.I in re.I | re.X, int(re.X)
        failure("a\n(b"), failure(b"(?<=a+)"), re.error("oops").pos
        match.group(3)
        match.group("third")
        match[-1]
        match[1.0]
        ~list(match)
        re.compile(pattern, re.I)
        re.compile(1)
        re.compile("a", re.A | re.U)
        re.compile("a", re.L)
        re.compile("a{4294967295}")
        re.search("a", None)
        re.search("a", b"a")
        re.search(b"a", "a")
        re.sub("a", 1, "a")
        re.sub("a", lambda m: 1, "ba")
        re.sub("a", b"b", "a")
        ~re.compile("a").search("a", "1")
        ~re.compile("(" * 100_000)
        """,
    )


def test_classes_of_characters(python):
    """Engines know more characters than Python 3.11 does, so this leaves out those that it has as unassigned."""
    sample = "".join(chr(code) for code in [*range(0x3100), *range(0x3100, 0x20000, 7)])
    sample = "".join(each for each in sample if each.isprintable() or each.isspace() or each < "\xff")
    python.agrees(
        f"""
import re
for name in [r"\\w", r"\\W", r"\\d", r"\\D", r"\\s", r"\\S", r"[^\\W\\d]", r".\\b"]:
    for text in [{sample!a}, {sample[:128]!a}]:
        print([[match.span() for match in re.finditer(f"(?:{{name}})+", text, flags)] for flags in (0, re.A)])
"""
    )


def test_every_cased_letter_matches_what_it_does_in_cpython(python):
    letters = [chr(code) for code in range(sys.maxunicode) if chr(code).lower() != chr(code).upper()]
    python.agrees(
        f"""
import re
letters = {"".join(letters)!a}
for letter in letters:
    print(ascii(re.findall(letter if letter <= "\\uffff" else "k", letters, re.I)))
for name in ["[a-z]", "[^A-Z]", "[\\u0430-\\u044f]", "[\\u0100-\\u2000]", "[\\U00010400-\\U00010410]"]:
    print(ascii(re.findall(name, letters, re.I)))
print(re.findall("[a-z]", letters, re.I | re.A))
"""
    )


def test_long_subjects(python):
    """Each of these would take minutes if a step cost as much as the whole subject."""
    python.agrees(
        r"""
        import re
        text = "word 😀 " * 20_000
        word = re.compile(r"(\w+) (\W) ")
        print(sum(match.start(2) for match in word.finditer(text)))
        print(sum(word.match(text, at, at + 7).end() for at in range(0, len(text), 7)))
        print(len(re.findall(r"\d*", text[:50_000])), re.match(r"(?:(\w)|\W)*", text).span(1))
        """
    )


@pytest.mark.parametrize(
    ("call", "what"),
    [
        (r"re.compile(r'\N{BULLET}')", r"\N{...} in a regular expression"),
        ("re.compile(b'(?L)a')", "re.LOCALE"),
        ("re.compile('(?:(a)|b)++')", "a group nested in a possessive repeat"),
        ("re.compile('(a(?(1)b))')", "a condition on the group that encloses it"),
        (r"re.compile(r'(?a:\W)')", "a class that opens a pattern and is widened by (?a:...) or (?u:...)"),
        (r"re.compile('(?i)[\U00010400x]')", "ignoring the case of a letter past U+FFFF"),
        ("re.compile('').match('ab', 2, 1)", "matching an optional pattern with pos past endpos"),
    ],
)
def test_what_stops(python, call, what):
    assert f"{what} is not supported" in python.run(f"import re\n{call}").stderr


def test_flags_are_linked_only_when_named(python):
    assert "RegexFlag" not in compile_script(python.write("import re\nprint(re.findall('(?i)a', 'A'))")).code
