"""Generated patterns, subjects and templates against CPython, on both engines."""

import re
import warnings

from hypothesis import given
from hypothesis import strategies as st

SHOW = """
import re

def show(label, compute):
    try:
        print(ascii(label), ascii(compute()))
    except re.error as error:
        print(ascii(label), ascii((str(error), error.pos)))
    except (ValueError, IndexError, OverflowError) as error:
        print(ascii(label), type(error).__name__, ascii(str(error)))

def facts(match):
    return match and (match.regs, match.groups(), match.lastindex, match.lastgroup)
"""

ATOMS = [
    *"aaabbAé😀. ",
    r"\n",
    r"\w",
    r"\W",
    r"\d",
    r"\D",
    r"\s",
    r"\S",
    "[ab]",
    "[^a]",
    r"[^\W\d]",
    r"[\s😀]",
    "[a-é]",
    "ſ",
]
ANCHORS = ["^", "$", r"\b", r"\B", r"\A", r"\Z", ""]
COUNTS = ["*", "+", "?", "{2}", "{,2}", "{1,3}", "{2,}", "{0}"]
WRAPPERS = ["(", "(", "(", "(", "(?P<g#>", "(?:", "(?=", "(?!", "(?<=", "(?<!", "(?>", "(?i:", "(?-i:", "(?sm:", "(?a:"]
FLAGS = st.sampled_from([0, 0, 0, 0, re.I, re.M, re.S, re.A, re.X, re.I | re.A, re.I | re.M]).map(int)
SUBJECTS = st.text("aab", max_size=7) | st.text("aaabbAS1 \n_\x1céÉ٣😀\udc00\xa0", max_size=7)


def is_valid(pattern, flags=0):
    try:
        with warnings.catch_warnings(action="ignore"):
            re.compile(pattern, flags)
    except re.error:
        return False
    return True


def random_pattern(random):
    closed, count = [], 0
    # Few kinds of atom make for more matches, and so for more backtracking over groups.
    atoms = random.choice([ATOMS, "ab."])

    def series(depth):
        return "".join(item(depth) for _ in range(random.choice([1, 1, 2, 2, 3])))

    def choice(depth):
        return "|".join(series(depth) for _ in range(random.choice([1, 1, 1, 2, 3])))

    def group(depth):
        nonlocal count
        opening = random.choice(WRAPPERS)
        number = count = count + (opening in ("(", "(?P<g#>"))
        body = choice(depth - 1)
        if opening in ("(?<=", "(?<!") and not is_valid(f"(?<={body})"):
            opening = "(?:"
        if opening in ("(", "(?P<g#>"):
            closed.append(number)
        # (?a:...) is not supported with every class at the start of a pattern.
        return f"(?:(?!z)(?a:{body}))" if opening == "(?a:" else f"{opening.replace('#', str(number))}{body})"

    def item(depth):
        roll, before = random.random(), count
        if roll < 0.12:
            return random.choice(ANCHORS)
        if roll < 0.2 and closed:
            body = f"(?:\\{random.choice(closed)})"
        elif roll < 0.24 and closed and depth:
            body = f"(?({random.choice(closed)}){series(depth - 1)}|{series(depth - 1)})"
        else:
            body = group(depth) if roll > 0.6 and depth else random.choice(atoms)
        # A group nested in a possessive repeat is not supported.
        manners = ["", "", "?", "+" if count == before or (count == before + 1 and body[1] != "?") else ""]
        return body + (random.choice(COUNTS) + random.choice(manners) if random.random() < 0.4 else "")

    return choice(random.choice([1, 2, 2, 3]))


# One seed for each pattern, since Hypothesis cannot draw so many choices for one example.
PATTERNS = st.randoms(use_true_random=True).map(random_pattern)


def batch(cases, size):
    return st.lists(cases, min_size=size, max_size=size)


@given(batch(st.tuples(PATTERNS, FLAGS), 30), batch(SUBJECTS, 5))
def test_matching(python, cases, subjects):
    python.agrees(
        f"""{SHOW}
def results(pattern, flags, subject):
    compiled = re.compile(pattern, flags)
    return (
        [facts(match) for match in compiled.finditer(subject)],
        facts(compiled.match(subject)),
        facts(compiled.fullmatch(subject)),
        facts(compiled.search(subject, 1, 5)),
        compiled.findall(subject),
        compiled.split(subject),
    )

for pattern, flags in {cases!a}:
    for subject in {subjects!a}:
        show((pattern, flags, subject), lambda: results(pattern, flags, subject))
"""
    )


SYNTAX = [
    *"()()[]{}|*+?^$.\\-,:=!<>#PaiLmsuxb0128 \né",
    *["(?", "(?", "(?P<a>", "(?P=a)", "(?(1)", "(?(a)", "(?<=", "(?i)", "(?x)", "(?#", "(a)", "[^", "{1,2}", "{2,1}"],
    *[r"\1", r"\2", r"\0", r"\18", r"\400", r"\x4", r"\x41", r"\u00e9", r"\U0011", r"\b", r"\w", r"\A", r"\q", r"\]"],
]
SOUP = st.lists(st.sampled_from(SYNTAX), min_size=1, max_size=7).map("".join)


@given(batch(st.tuples(SOUP, FLAGS), 60))
def test_syntax(python, cases):
    python.agrees(
        f"""{SHOW}
def results(pattern, flags, subject):
    compiled = re.compile(pattern, flags)
    return compiled, compiled.flags, dict(compiled.groupindex), compiled.findall(subject)

subject = "aa Aé-,:]{{1,2}}\\n\\0\\1\\b#Pb8^"
for pattern, flags in {cases!a}:
    show((pattern, flags), lambda: results(pattern, flags, subject))
    if "L" not in pattern:
        show("as bytes", lambda: results(pattern.encode("latin-1"), flags, subject.encode("latin-1")))
"""
    )


TEMPLATES = st.lists(
    st.sampled_from([*"\\\\\\g<>012478anq$&é😀\n-", r"\g<", r"\g<a>", r"\g<0>", r"\g<3>", r"\1", r"\2"]), max_size=5
).map("".join)


@given(batch(TEMPLATES, 50), SUBJECTS)
def test_templates(python, templates, subject):
    python.agrees(
        f"""{SHOW}
for template in {templates!a}:
    show(template, lambda: re.subn("(?P<a>a)|(b*)", template, {subject!a}, count=4))
    show(template, lambda: re.match("(?P<a>a)(b)?", "a").expand(template))
"""
    )
