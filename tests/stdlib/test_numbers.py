from hypothesis import strategies as st

ROUNDINGS = [
    f"ROUND_{mode}" for mode in ["HALF_EVEN", "HALF_UP", "HALF_DOWN", "UP", "DOWN", "CEILING", "FLOOR", "05UP"]
]

coefficients = st.integers(0, 30) | st.integers(0, 10**6) | st.integers(0, 10**30) | st.sampled_from([995, 9999, 250])
finite = st.builds("{}{}E{}".format, st.sampled_from(["", "-"]), coefficients, st.integers(-9, 3))
decimals = st.one_of(finite, finite.map(lambda text: text.lstrip("-")), st.sampled_from(["Inf", "-Inf", "NaN", "0"]))

IN_CONTEXT = """
import math
from decimal import *
def within(precision, rounding, compute, *texts):
    with localcontext(Context(precision, rounding)) as context:
        return compute(*map(Decimal, texts)), context.flags[Inexact]
"""


def decimal_checks(*expressions):
    return IN_CONTEXT + "".join(
        f"def check_{index}(x, y, *context): return within(*context, lambda a, b: ({expression}), x, y)\n"
        for index, expression in enumerate(expressions)
    )


def contexts(first, second):
    return st.tuples(first, second, st.sampled_from([28, 28, 1, 4, 9]), st.sampled_from(ROUNDINGS))


def test_decimal_arithmetic(same_on_cases):
    source = decimal_checks(
        "a + b, a - b, 3 - a",
        "a * b, -a, +a, abs(a), a.normalize()",
        "a / b",
        "a // b",
        "a % b",
        "divmod(a, b)",
        "a.quantize(b)",
        "round(a, 2), a.quantize(Decimal('0.1'), ROUND_HALF_UP), a.to_integral_value()",
        "round(a), int(a), math.floor(a), math.ceil(a), a.as_integer_ratio()",
        "a == b, a.compare(b), a.max(b), a.min(b), a.as_tuple(), float(a), a.to_eng_string(), a.scaleb(2), bool(a)",
        "a < b, a >= b, a > 1, a <= 0.5",
        "a.sqrt()",
    )
    same_on_cases(source, contexts(decimals, decimals))


def test_decimal_powers(same_on_cases):
    small = st.builds("{}E{}".format, st.integers(-50, 2000), st.integers(-3, -1))
    source = decimal_checks("a ** int(b)", "a ** -3", "a ** b", "a.ln(), a.log10()", "b.exp()")
    same_on_cases(source, contexts(small, small), count=40)


def test_decimal_formats(same_on_cases):
    parts = [
        ["", "", "<", "*^", "=", "0>"],
        ["", "+", " ", "-"],
        ["", "", "0"],
        ["", "1", "12", "13"],
        ["", ","],
        ["", ".0", ".2", ".7"],
        ["", "f", "f", "e", "E", "g", "%", "d"],
    ]
    specs = st.tuples(*map(st.sampled_from, parts)).map("".join)
    source = IN_CONTEXT + "def check_format(x, spec, *context): return within(*context, lambda a: format(a, spec), x)"
    same_on_cases(source, contexts(decimals, specs), count=250)


def test_decimal_objects(same_values):
    same_values(
        "from decimal import *\nfrom fractions import Fraction\nD = Decimal",
        """
        D(0.1), D(" 1_000.50\\n"), D(-7), D((1, (1, 5), -1)), D(D(".5")), D("1."), D(), D(True), D("-infinity")
        sum([D("0.10")] * 3), f"{D('1234.5'):,.2f} {D('2.50')}", "%.2f %s %d" % (D("2.675"), D("1.0"), D("3.9"))
        D("2.0") in {2}, {D("0.5"): 1}[0.5], {D("1.10"): 1}[D("1.1")], D("0.25") == Fraction(1, 4), D(1) == "1"
        Context(), Context(prec=3).create_decimal("1.2345"), Context(prec=3).divide(1, D(3)), type(D(1))
        Context(traps=[]).divide(1, 0), D("x", Context(traps=[])), D("1.5").copy_sign(-1), D("1e-2").adjusted()
        D("1,5")
        D("")
        D(1) / 0
        D(0) / 0
        D(1) % 0
        D("1e30").quantize(D("0.01"))
        D("1.234").quantize(D("0.01"), context=Context(traps=[Inexact]))
        D(None)
        int(D("NaN"))
        ~D(1) + 0.5
        ~0.5 * D(1)
        ~D(1) < "2"
        ~D(1).quantize(0.01)
        ~D(1).quantize(D(1), "up")
        """,
    )


def test_fractions(same_on_cases):
    operands = (
        st.integers(-9, 9) | st.sampled_from([0.5, -2.25]) | st.builds("{}/{}".format, coefficients, coefficients)
    )
    same_on_cases(
        """
        import math
        from fractions import Fraction
        def value(x): return Fraction(x) if isinstance(x, str) else x
        def check_parse(text, x): return Fraction(text)
        def check_sums(text, x):
            a, b = Fraction(text), value(x)
            return a + b, b - a, a * b, a < b, b <= a, a == b, str(a), a**2, round(a), round(a, 1), int(a), float(a)
        def check_division(text, x):
            a, b = Fraction(text), value(x)
            return a / b, b / a, divmod(a, b), b % a, a**-1, a.limit_denominator(50), math.ceil(a)
        """,
        st.tuples(finite | st.text("12/.-_e ", max_size=4), operands),
        count=60,
    )


def test_statistics(same_on_cases):
    names = "mean fmean median median_low median_high mode multimode variance pvariance stdev pstdev quantiles"
    numbers = st.integers(-20, 20) | st.floats(-1e6, 1e6).map(lambda x: round(x, 3))
    same_on_cases(
        f"""
        from decimal import Decimal
        from fractions import Fraction
        from statistics import *
        def check_numbers(data): return [f(data) for f in ({", ".join(names.split())})]
        def check_one(data): return mean(iter(data)), pstdev(data), harmonic_mean([abs(x) for x in data])
        def check_options(data): return variance(data, mean(data)), quantiles(data, n=10, method="inclusive")
        def check_exact(data):
            return [f([kind(str(x)) for x in data]) for kind in (Decimal, Fraction) for f in (mean, variance, stdev)]
        def check_pairs(data):
            steps = list(range(len(data)))
            return covariance(steps, data), linear_regression(steps, data), correlation(steps, data), fmean(data, steps)
        def check_geometric(data): return round(geometric_mean([abs(x) for x in data]), 6)
        """,
        st.tuples(st.lists(numbers, max_size=7) | st.lists(st.integers(1, 5), max_size=7)),
        count=50,
    )


def test_seeded_random(same_on_cases):
    same_on_cases(
        """
        import random
        def check_draws(seed, size):
            random.seed(seed)
            deck = list(range(size))
            random.shuffle(deck)
            state = random.getstate()
            first = random.random()
            random.setstate(state)
            return (
                deck, first, random.random(), random.randint(-5, size), random.randrange(10**20), random.choice(deck),
                random.randrange(90, 3, -7), random.getrandbits(size), random.randbytes(5), random.uniform(1, 2),
                [random.sample(range(n), k) for n in (21, 22, 85, 86, 277, 278) for k in (5, 6, 21)],
                random.sample("ab", 3, counts=[2, 4]), random.choices("abc", [1, 0.5, 3], k=4), random.choices(deck),
                random.triangular(0, 9, 2), [random.random() for _ in range(400)][-1],
            )
        def check_distributions(seed, size):
            r = random.Random(seed)
            draws = [r.gauss(), r.gauss(1, 2), r.normalvariate(), r.lognormvariate(0, 1), r.expovariate(2)]
            draws += [r.betavariate(0.5, size), r.gammavariate(1, 2), r.paretovariate(3), r.weibullvariate(1, 2)]
            return [round(draw, 9) for draw in draws]
        """,
        st.tuples(st.integers(-(2**70), 2**70) | st.text(max_size=3) | st.floats(-1e9, 1e9), st.integers(1, 70)),
        count=12,
    )


def test_unseeded_random_and_errors(same_values):
    same_values(
        "import random",
        """
        sorted({random.randint(1, 6) for _ in range(400)}), all(0 <= random.random() < 1 for _ in range(99))
        random.choice([])
        random.randint(5, 1)
        random.sample([1], 2)
        random.sample({1}, 1)
        random.choices("ab", [0, 0])
        """,
    )


def test_heaps_and_bisection(same_on_cases):
    same_on_cases(
        """
        import bisect, heapq
        def check_heap(items, x):
            heap = list(items)
            heapq.heapify(heap)
            built = list(heap)
            heapq.heappush(heap, x)
            return built, heapq.heappushpop(heap, 3), heapq.heapreplace(heap, 4.0), heapq.heappop(heap), heap
        def check_empty(items, x): return heapq.heappop(sorted(items))
        def check_selection(items, x):
            runs = sorted(items[::2]), sorted(items[1::2]), [x]
            merged = list(heapq.merge(*runs)), list(heapq.merge(*[r[::-1] for r in runs], key=int, reverse=True))
            return merged, heapq.nlargest(x, items), heapq.nsmallest(x, items, key=lambda n: n % 3)
        def check_bisect(items, x):
            items = sorted(items)
            bisect.insort(items, float(x))
            bisect.insort_left(items, x, key=abs)
            return items, bisect.bisect(items, x), bisect.bisect_left(items, x, 1, len(items) - 1)
        """,
        st.tuples(st.lists(st.integers(0, 9) | st.integers(0, 9).map(float), max_size=14), st.integers(0, 9)),
        count=50,
    )
