"""Generated programs of nested control flow, compared with CPython."""

from tests.compiler.generated_cases import agree_both_ways
from tests.compiler.generated_programs import SETUP, Writer
from tests.compiler.text_cases import seeded


@seeded
def test_programs(python, random):
    agree_both_ways(python, [Writer(random).program() for _ in range(20)], SETUP)
