import math

from sheeternetes.emulator import available_engines
from tests.compiler.text_cases import any_float, any_int, compare, seeded

SETUP = "import math\nfrom math import inf, nan\n"
EXACT = "sqrt floor ceil trunc fabs isfinite isinf isnan degrees radians modf frexp ulp"
EXACT_OF_TWO = "fmod remainder nextafter copysign isclose"
# With how many units in the last place CPython's own answer may be out.
ROUNDED = dict.fromkeys(
    ["exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sin", "cos", "tan", "asin", "acos", "atan", "erf"], 1
)
ROUNDED |= dict.fromkeys(["sinh", "cosh", "tanh", "asinh", "acosh", "atanh"], 2) | {"cbrt": 4, "erfc": 4, "gamma": 12}


@seeded
def test_exact_functions(python, random):
    def number():
        return any_float(random) if random.random() < 0.85 else any_int(random)

    def case():
        small = random.randint(-1, 70), random.randint(-1, 30)
        summands = [any_float(random), "1e16", "-1e16", "1.0", "1e-16", "0.1", "2.0**-53", "-2.0**-106", number()]
        digits = f"{random.getrandbits(random.choice([3, 53, 54, 60])):x}"
        return random.choice(
            [
                f"math.{random.choice(EXACT.split())}({number()})",
                f"math.{random.choice(EXACT.split())}({number()})",
                f"math.{random.choice(EXACT_OF_TWO.split())}({number()}, {number()})",
                f"math.ldexp({number()}, {random.choice([any_int(random), random.randint(-1100, 1100)])})",
                f"math.fsum([{', '.join(map(str, random.choices(summands, k=random.randint(0, 7))))}])",
                f"math.{random.choice(['gcd', 'lcm'])}(*{[any_int(random) for _ in range(random.randint(0, 3))]})",
                f"math.isqrt({any_int(random)} ** {random.randint(1, 4)} - {random.randint(0, 1)})",
                random.choice([f"math.comb{small}", f"math.perm{small}", f"math.factorial({small[0]})"]),
                f"(lambda text: (text, float.fromhex(text)))(({any_float(random)}).hex())",
                f"float.fromhex('{digits[:1]}.{digits[1:]}p{random.choice([0, 1020, -1026, -1075]) + small[1] % 7}')",
            ]
        )

    compare(python, [case() for _ in range(800)], SETUP)


def test_edges(python):
    edges = "[0.0, -0.0, inf, -inf, nan]"
    python.agrees(f"""
        import math
        from math import inf, nan
        def attempt(function, *args):
            try: return function(*args)
            except Exception as error: return repr(error)
        for function in [{", ".join(f"math.{name}" for name in [*ROUNDED, *EXACT.split(), "lgamma"])}]:
            print(function.__name__, [attempt(function, x) for x in {edges} + [1, -1, "1", None]])
        for function in [math.atan2, math.pow, math.hypot, math.fmod, math.remainder, math.nextafter, math.log]:
            values = {edges} + [1, -1, 2, -0.5]
            print(function.__name__, [attempt(function, x, y) for x in values for y in values])
    """)


def test_everyday_values(python):
    calls = """
        log10(1000) log2(8) exp(1) hypot(3,4) cbrt(8) cbrt(-1000) log(math.e) log(8,2) log(1000,10) log(100,10)
        sin(math.pi) cos(math.pi/2) tan(math.pi/4) sin(math.pi/6) cos(math.pi/3) asin(0.5) acos(0.5) atan2(1,1)
        log(10**400) log10(10**400) log2(2**5000) log(2**2000-1,2) log(-10**400) sqrt(10**400) exp(710) exp(-745)
        exp(709.7) pow(10,400) pow(2,0.5) pow(10,-5) pow(1.05,2.5) pow(27,1/3) pow(-2,1001) pow(0.999,5000) exp2(10)
        gamma(5) gamma(172) lgamma(2) cosh(711) sinh(1) cosh(1) tanh(0.5) erf(1) dist((1,2),[4,6]) dist([1],[])
        hypot() hypot(1e200,1e200) hypot(1e-320,1e-320) hypot(1,2,3) prod([1,2.5],start=2) prod([]) factorial(5.0)
        isclose(1,1.05,rel_tol=0.1) isclose(0,1e-9,abs_tol=-1) comb(10**20,2) perm(5) floor(Half()) sqrt(Half())
        trunc(Half()) gcd(True,4) fsum([1e308,1e308]) fsum([inf,-inf]) fsum([-0.0]) pi e tau
    """
    setup = SETUP + "class Half:\n    def __float__(self): return 0.5\n"
    compare(python, [*(f"math.{call}" for call in calls.split()), "1.07 ** 0.25, 2 ** 1.5"], setup, strict=True)


def test_exact_cubes_have_exact_roots(python):
    for engine in available_engines():
        outcome = python.run("import math\nprint(all(math.cbrt(n**3) == n for n in range(-500, 500)))", engine)
        assert outcome.stdout == "True\n"


@seeded
def test_rounded_functions_are_as_close_as_cpythons_own_error(python, random):
    def argument():
        return random.choice([random.uniform(-1, 1), random.uniform(-30, 30), 10 ** random.uniform(-320, 308)])

    cases = [(name, argument()) for name in ROUNDED for _ in range(40)]
    source = f"""
        import math
        for function, x in [{", ".join(f"(math.{name}, {x!r})" for name, x in cases)}]:
            try: print(function(x))
            except (ValueError, OverflowError) as error: print(repr(error))
    """
    expected = python.cpython(source).splitlines()
    for engine in available_engines():
        results = python.run(source, engine).stdout.splitlines()
        differing = [row for row in zip(cases, expected, results, strict=True) if row[1] != row[2]]
        for (name, x), wanted, found in differing:
            assert abs(float(wanted) - float(found)) <= ROUNDED[name] * math.ulp(float(wanted)), (name, x, engine)
        assert sum(name not in ("cbrt", "erf", "erfc", "gamma") for (name, _), *_ in differing) <= 10
