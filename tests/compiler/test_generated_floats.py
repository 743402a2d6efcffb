"""Generated float arithmetic in loops, where the compiler keeps variables unboxed."""

from hypothesis import given
from hypothesis import strategies as st

LEAVES = st.sampled_from(
    ["x", "y", "item", "item", "i", "0.5", "-0.0", "1e308", "3", "0", "math.sqrt(i)", "len(items)"]
)
EXPRESSIONS = st.recursive(
    LEAVES,
    lambda inner: (
        st.builds("({} {} {})".format, inner, st.sampled_from("+-*/"), inner) | st.builds("({} ** 2)".format, inner)
    ),
    max_leaves=6,
)
STATEMENTS = st.builds(
    "{} {} {}".format, st.sampled_from("xy"), st.sampled_from(["=", "+=", "-=", "*=", "/="]), EXPRESSIONS
)
ITEMS = st.lists(
    st.sampled_from(["1", "-7", "0", "2.5", "True", "2**53 + 1", "10**400", "None", "'a'", "Fraction(1, 3)", "[1]"]),
    min_size=1,
    max_size=2,
)


@given(st.lists(st.tuples(st.lists(STATEMENTS, min_size=1, max_size=3), ITEMS), min_size=30, max_size=30))
def test_float_loops(python, cases):
    setup = "import math\nfrom fractions import Fraction\n"
    for index, (statements, _) in enumerate(cases):
        body = "".join(f"        {statement}\n" for statement in statements)
        setup += (
            f"def case_{index}(items):\n    x = 1.5\n    y = -0.25\n"
            f"    for i in range(len(items)):\n        item = items[i]\n{body}    return x, y\n"
        )
    python.evaluates(*(f"case_{index}([{', '.join(items)}])" for index, (_, items) in enumerate(cases)), setup=setup)
