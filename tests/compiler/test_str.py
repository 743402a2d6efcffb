import unicodedata

import pytest

from tests.compiler.text_cases import compare, method_call, seeded, text_of

ALPHABETS = [
    "ab",
    "ab ,",
    "a😀𝒳é",
    "a \t\n\r\x0b\x0c\x1c\x1f\x85\xa0\u2028\u3000\ufeff\u200b",
    "aZ'. 1ßΣσİıǆǅŉᾳᾷﬁ\u0301\u0345ა𐐨",
    "+-0a$&\\'\"\0",
    "\uffff😀\ue000z",
]
PREDICATES = [
    "alpha",
    "alnum",
    "decimal",
    "digit",
    "numeric",
    "space",
    "printable",
    "identifier",
    "lower",
    "upper",
    "title",
]
# Unicode has changed the case or the class of these since version 14, and engines follow it.
REVISED = {0x19B, 0x264, 0x295, 0x10FC, 0xA7D3, 0xA7D5, 0xA7F2, 0xA7F3, 0xA7F4, 0xAB69, 0x1171E}


# A program that never meets a surrogate takes shorter paths.
@pytest.mark.parametrize("highest", ["\uffff", "\U0010ffff"], ids=["simple", "astral"])
@seeded
def test_methods(python, highest, random):
    alphabets = [[each for each in alphabet if each <= highest] for alphabet in ALPHABETS]

    def case():
        alphabet = random.choice(alphabets)
        call = method_call(
            random, lambda size: ascii(text_of(random, alphabet, size)), lambda: ascii(random.choice(alphabet))
        )
        return ascii(text_of(random, alphabet, random.choice([3, 10, 10, 60]))) + call

    compare(python, [case() for _ in range(1000)])


def _assigned():
    characters = (chr(code) for code in range(0x110000) if code not in REVISED)
    return [each for each in characters if unicodedata.category(each) not in ("Cn", "Co", "Cs")]


ASSIGNED = _assigned()


@seeded
def test_characters(python, random):
    cased = [each for each in ASSIGNED if each.lower() != each or each.upper() != each]
    numeric = [each for each in ASSIGNED if each.isnumeric()]
    sample = "".join([*ASSIGNED[:400], *cased, *random.sample(numeric, 400), *random.sample(ASSIGNED, 600)])
    python.agrees(f"""
        for c in {sample!a}:
            changed = c.lower(), c.upper(), c.title(), c.capitalize(), c.swapcase(), c.casefold(), repr(c)
            kinds = {", ".join(f"c.is{name}()" for name in PREDICATES)}, ("a" + c).isidentifier()
            print(ord(c), ascii(" ".join(changed)), sum([kind << i for i, kind in enumerate(kinds)]))
    """)


@pytest.mark.parametrize(
    "source",
    ["chr(128512)", "'%c' % 128512", "f'{128512:c}'", "'a'.translate({97: 128512})", f"{'😀'.encode()}.decode()"],
)
def test_an_astral_character_made_at_run_time_is_one_character(python, source):
    python.agrees(f"print(len({source}))")


def test_translation(python):
    compare(
        python,
        [
            "'abc😀'.translate(str.maketrans('a😀', '😀b', 'c'))",
            "'abc'.translate(str.maketrans({'a': 'xy', 98: None, 'c': 100}))",
            "'\\0\\1\\5'.translate(['x', None])",
            "str.maketrans('ab', 'cd', 'a')",
            "''.maketrans('ab', 'c')",
            "str.maketrans({'ab': 1})",
            "str.maketrans('a')",
            "'a'.translate({97: 1.5})",
            "'a'.translate({97: -1})",
            "'ab'.translate(Upper())",
        ],
        setup="class Upper(dict):\n    def __missing__(self, code): return code - 32\n",
        strict=True,
    )


def test_common_mistakes_have_cpythons_messages(python):
    mistakes = ["'a' + 1", "'a' * 1.5", "'a' * 'b'", "'a'['b']", "1 in 'a'", "','.join([1])", "'a'.startswith(['a'])"]
    mistakes += ["'a'.strip(1)", "'a'.find(1)", "'a'.center(3, 'ab')", "ord('ab')", "ord(1)", "chr(-1)", "','.join(1)"]
    mistakes += ["'a'.split(1)", "'a'.replace(1, 'b')", "'a'.replace('b', 1)", "str('a', 'utf-8')", "'a' + b'a'"]
    compare(python, mistakes, strict=True)


def test_subclasses(python):
    compare(
        python,
        [
            "type(Name('a').upper()), Name('a b').split(Name(' ')), Name('-').join([Name('a'), 'b'])",
            "'abc'.startswith(Name('a')), 'aba'.strip(Name('a')), 'a'.center(3, Name('*'))",
            "f'{Name(1)} {Name(1):>3}', format(Name(1)), '%s' % Name(1), '{}'.format(Name(1))",
            "list(map(str.lower, ['A', Name('B')])), list(reversed('a😀'))",
        ],
        setup="class Name(str):\n    def __str__(self): return 'name'\n",
    )


def test_a_long_text_is_scanned_in_step(python):
    python.agrees("""
        text = "ab😀 " * 20000
        at = count = 0
        while (at := text.find("b", at) + 1):
            count += text.startswith("😀", at) + (text[at] == "😀")
        print(count, len(text.split()), len(text.title()), (" " * 10**5 + "a").rstrip().isalpha())
    """)


@pytest.mark.parametrize("search", ["'\\ud83d' in '😀'", "'😀'.split('\\ude00')"])
def test_half_a_pair_is_never_found(python, search):
    outcome = python.run(f"print({search})")
    assert outcome.stdout == ""
    assert "lone surrogate" in outcome.stderr
