"""Generated expressions, slices and item operations, compared with CPython."""

import warnings
from typing import NamedTuple

from tests.compiler.generated_cases import agree_both_ways, attempted
from tests.compiler.text_cases import any_float, any_int, seeded

_EDGES = [0, 0, 0, 0, 2**30, 2**31, 2**32, 9 * 10**15, 2**53, 2**63, 2**64, 10**30]
_FLOATS = ["0.0", "0.5", "1.0", "1.5", "2.5", "0.1", "2.675", "1e16", "1e308", "5e-324", "2.0**53", "2.0**63"]
_OTHERS = ["None", "True", "False", "''", "'a'", "'ab'", "'7'", "'\\U0001f600'", "'\\uffff'", "b''", "b'a'", "range(3)"]
_ARITHMETIC = ["+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^"]
_COMPARISONS = ["==", "!=", "<", "<=", ">", ">=", "in", "not in"]
_FORMS = [
    *(f"({{}} {operator} {{}})" for operator in [*_ARITHMETIC * 3, *_COMPARISONS, "and", "or", "@"]),
    *("(-{})", "(+{})", "(~{})", "(not {})", "([{}][0] is None)", "((not {}) is True)", "({1} if {0} else {2})"),
    *("({} < {} <= {})", "({} == {} != {})", "({} and {} or {})", "(1 if {} < {} else 0)", "(1 if {} == {} else 0)"),
    *("abs({})", "bool({})", "int({})", "float({})", "round({})", "round({}, {})", "divmod({}, {})", "len({})"),
    *("pow({}, {})", "pow({}, {}, {})", "hex({})", "bin({})", "min({}, {})", "max({}, {})", "sum([{}, {}], {})"),
    *("max([{}, {}, {}])", "sorted([{}, {}, {}])", "(hash({}) == hash({}))", "isinstance({}, int)", "{}[{}]"),
    *("str({})", "repr({})", "f'''{{{}}}-{{{}!r}}'''", "{}.bit_length()", "{}.as_integer_ratio()", "{}.is_integer()"),
    *("[{}]", "[{}, {}]", "({},)", "({}, {})", "{{{}}}", "{{{}: {}}}", "frozenset([{}])", "[*{}, {}]"),
]
# Past this, an exponent, a shift or a count of repeats takes too long.
_LARGEST_COUNT = 1100


class Term(NamedTuple):
    source: str
    value: object


def _evaluated(source, variables):
    with warnings.catch_warnings(action="ignore"):
        return Term(source, eval(source, dict(variables)))


def _atom(random):
    sign = random.choice(["", "", "-"])
    whole = f"({sign}{random.choice(_EDGES) + random.randint(-3, 3)})"
    special = f"float('{sign}{random.choice(['inf', 'nan'])}')"
    floats = [f"({sign}{random.choice(_FLOATS)})", f"({any_float(random)})", special]
    others = [random.choice(_OTHERS), random.choice(["[]", "()", "{}", "set()", "True", "False"])]
    return random.choice([whole] * 5 + [f"({any_int(random)})", floats[0], *floats, *others])


def _is_affordable(form, values):
    is_large = [isinstance(value, int) and abs(value) > _LARGEST_COUNT for value in values[:2]]
    has_modulus = form == "pow({}, {}, {})" and values[2] is not None
    if "**" in form or "<<" in form or form == "round({}, {})" or ("pow" in form and not has_modulus):
        return not is_large[1] or ("round" not in form and isinstance(values[0], float))
    if " * " in form:
        return not (any(is_large) and any(hasattr(value, "__len__") and len(value) for value in values[:2]))
    return True


def _is_comparable(value):
    """Complex numbers are unsupported, and the order of a set may differ."""
    if isinstance(value, set | frozenset | list | tuple):
        return all(map(_is_comparable, value)) and len(value) < (50 if isinstance(value, list | tuple) else 2)
    return not isinstance(value, complex) and not (isinstance(value, int) and value.bit_length() > 5000)


def _term(random, variables, depth, may_raise=False):
    """Evaluates as it builds, so that most expressions have a value and none takes long."""
    while depth:
        form = random.choice(_FORMS)
        parts = [_term(random, variables, random.randrange(depth)) for _ in range(3)]
        if not _is_affordable(form, [part.value for part in parts]):
            continue
        if "hash" in form and "nan" in repr(parts):
            continue  # a NaN's hash is its address
        source = form.format(*(part.source for part in parts))
        try:
            term = _evaluated(source, variables)
        except SyntaxError:
            continue
        except Exception:
            if may_raise:
                return Term(source, None)
        else:
            if _is_comparable(term.value):
                return term
    # The compiler knows a literal's type, and not a variable's.
    return _evaluated(random.choice([_atom(random), random.choice(list(variables))]), variables)


def _expression_case(random):
    atoms = {name: _atom(random) for name in "abc"}
    variables = {name: eval(source) for name, source in atoms.items()}
    lines = [f"{name} = {source}" for name, source in atoms.items()]
    for _ in range(3):
        term = _term(random, variables, random.randint(1, 3), may_raise=random.random() < 0.3)
        lines.append(attempted(f"print(shown({term.source}))"))
    operator = random.choice([each for each in _ARITHMETIC if each != "**"])
    operand = _term(random, variables, 0)
    if _is_affordable(f" {operator} ", [variables["a"], operand.value]):
        lines.append(f"a {operator}= {operand.source}")
    return "\n".join([*lines, "return a, b, c"])


@seeded
def test_expressions(python, random):
    agree_both_ways(python, [_expression_case(random) for _ in range(100)])


@seeded
def test_an_expression_alone_links_all_that_it_needs(python, random):
    for _ in range(12):
        atom = _atom(random)
        python.agrees(f"a = {atom}\nprint({_term(random, {'a': eval(atom)}, 2).source})")


_SEQUENCE_TYPES = """
class Index:
    def __init__(self, value):
        self.value = value
    def __index__(self):
        return self.value
class Items(list): pass
class Record(tuple): pass
class Text(str): pass
"""


def _sequence(random):
    numbers = list(range(random.randint(0, 7)))
    text = ascii("".join(random.choices(random.choice(["abcdef", "a\xe9\U0001f600b"]), k=len(numbers))))
    bounds = f"{random.randint(-9, 9)}, {random.randint(-9, 20)}, {random.choice([1, 2, 3, -1, -2])}"
    kinds = ["{}", "{}", "{}", "tuple({})", "bytes({})", "bytearray({})", "Items({})", "Record({})"]
    return random.choice([*(kind.format(numbers) for kind in kinds), text, text, f"Text({text})", f"range({bounds})"])


def _position(random):
    small = random.randint(-8, 8)
    odd = ["True", "None", "1.0", "'a'", f"Index({small})", "2**31", "-2**32", "2**53", "2**63 - 1", "-2**63"]
    return random.choice(odd) if random.random() < 0.2 else str(small)


def _item_statement(random):
    def bound():
        return random.choice(["", "", "i", "2**70", "-2**70", *(_position(random) for _ in range(5))])

    index = random.choice(["i", _position(random)])
    step = random.choice(["", "-1", "2", "-2", str(random.randint(-4, 4)), "i"])
    part = random.choice([f"{bound()}:{bound()}", f"{bound()}:{bound()}:{step}"])
    items = random.choice(["s", "[]", "[9]", "(8, 9)", "range(3)", "iter([7, 8])", "b'xy'", "5", f"s[{part}][::-1]"])
    reads = [f"s[{index}]", f"s[{part}]", f"s[{part}]", f"list(reversed(s[{part}]))", f"s[{part}][{index}]"]
    reads += [f"s.index(s[{index}])", f"s[{index}] in s[{part}]", f"s[{part}] == s[{bound()}:]", f"s.pop({index})"]
    reads += [f"s.insert({index}, 6)", f"slice({_position(random)}, {_position(random)}).indices(len(s))"]
    changes = [f"s[{index}] = 9", f"s[{index}] += 1", f"s[{part}] = {items}", f"del s[{index}]", f"del s[{part}]"]
    return random.choice([f"print(shown({random.choice(reads)}))", f"{random.choice(changes)}; print(shown(s))"])


@seeded
def test_items_and_slices(python, random):
    def case():
        statements = [attempted(_item_statement(random)) for _ in range(5)]
        return "\n".join([f"s = {_sequence(random)}", f"i = {_position(random)}", *statements, "return s"])

    agree_both_ways(python, [case() for _ in range(60)], _SEQUENCE_TYPES)
