"""What the tests of str, bytes, formatting and math share: many generated expressions, run as one program."""

import math
import struct

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

# A TypeError's wording is CPython's only where `strict` says so.
_SHOW = """
def show(index, evaluate):
    try:
        print(index, ascii(evaluate()))
    except Exception as error:
        print(index, type(error).__name__, ascii(str(error)) if {strict} or not isinstance(error, TypeError) else "")
"""


def seeded(test):
    """Gives the test a `random` from Hypothesis. A failure names its own expression, so nothing is shrunk."""
    batches = settings(
        max_examples=max(settings.default.max_examples // 8, 1),
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return batches(given(random=st.randoms(use_true_random=True))(test))


def compare(python, expressions, setup="", strict=False):
    """Asserts that each expression gives CPython's value, or CPython's exception and message, on each engine."""
    calls = "".join(f"show({each!a}, lambda: ({each}))\n" for each in expressions)
    python.agrees(setup + _SHOW.format(strict=strict) + calls)


def text_of(random, alphabet, longest=8):
    return "".join(random.choices(alphabet, k=random.randint(0, longest)))


def any_int(random):
    size = random.choice([2, 4, 8, 16, 31, 53, 54, 64, 200])
    return random.choice([1, 1, -1]) * random.choice([random.getrandbits(size), 2**size - random.randint(0, 1)])


def any_float(random):
    """Source for a float: ties, round numbers, edges and arbitrary bits."""
    value = random.choice(
        [
            random.randint(0, 2000) / 2 ** random.randint(0, 7),
            round(random.uniform(0, 1000), random.randint(0, 4)),
            float(f"{random.choice([1, 5, 9.5, 9.995, 9.9999995, 2.5])}e{random.randint(-8, 24)}"),
            struct.unpack("d", random.randbytes(8))[0],
            random.choice([0.0, 0.5, 1.0, 2.0, 5e-324, 2.0**-1022, 1.7976931348623157e308, math.inf, math.nan]),
        ]
    )
    value *= random.choice([1, 1, -1])
    return repr(value) if math.isfinite(value) else f"float('{value}')"


def method_call(random, piece, character):
    """Source for a call that str and bytes both have. `piece(longest)` and `character()` give literals."""

    def bound():
        return random.choice([None, 10**30, -(10**30), True, *range(-9, 12), *range(4)])

    def some(*arguments):
        return ", ".join(map(str, arguments[: random.randint(0, len(arguments))]))

    def pick(names):
        return random.choice(names.split())

    part, count, width = piece(2), random.randint(-2, 4), random.randint(-1, 14)
    affix = random.choice([part, part, f"({part}, {piece(1)})", "()"])
    return random.choice(
        [
            f".{pick('find rfind index rindex count')}({part}, {some(bound(), bound())})",
            f".{pick('find rfind index rindex count')}({character()}, {some(bound(), bound())})",
            f".{pick('startswith endswith')}({affix}, {some(bound(), bound())})",
            f".{pick('split rsplit')}({some(random.choice([part, character(), None]), count)})",
            f".{pick('split rsplit')}(maxsplit={count})",
            f".{pick('partition rpartition removeprefix removesuffix __contains__')}({part})",
            f".{pick('strip lstrip rstrip')}({some(random.choice([piece(4), None]))})",
            f".replace({part}, {piece(2)}, {some(count)})",
            f".{pick('center ljust rjust')}({width}, {some(random.choice([character(), character(), part]))})",
            random.choice([f".zfill({width})", f".expandtabs({some(count)})", f".splitlines({some(True)})"]),
            f".{pick('lower upper title capitalize swapcase')}()",
            f".is{pick('alpha alnum ascii digit lower upper space title')}()",
            f".join([{some(part, piece(3), piece(3))}])",
            f"[{bound()}:{bound()}:{random.choice([None, None, 1, 2, 3, -1, -2])}]",
            f"[{random.randint(-9, 9)}]",
            random.choice([f" {pick('+ < <= == != > >=')} {piece(3)}", f" * {count}"]),
        ]
    )
