"""Generated signatures, reached in every way that Python can call, compared with CPython."""

from tests.compiler.generated_cases import agree_both_ways, attempted
from tests.compiler.text_cases import seeded

_SETUP = """
def log(value):
    print("evaluated", value)
    return value

def passing(function):
    def wrapper(*args, **keywords):
        return function(*args, **keywords)
    return wrapper

class Holder: pass
"""
_NAMES = ["a", "b", "c", "this", "arguments", "name"]
# Each gives the definition and the callee, from the parameters P and the expression R that lists them.
_CALLABLES = [
    ("def f(P): return R", "f"),
    ("f = lambda P: R", "f"),
    ("@passing\ndef f(P): return R", "f"),
    ("def f(P): yield R", "*f"),
    ("def f(P): return R\nh = Holder()\nh.f = f", "h.f"),
    ("def f(P): return R", "(f if log(1) else None)"),
    ("def f(P): return R", "[f][0].__call__"),
    ("class C:\n    def f(me, P): return R", "C().f"),
    ("class C:\n    def f(me, P): return R\nbound = C().f", "bound"),
    ("class C:\n    def f(P): return R", "C.f"),
    ("class C:\n    @staticmethod\n    def f(P): return R", "C().f"),
    ("class C:\n    @classmethod\n    def f(me, P): return me.__name__, R\nclass D(C): pass", "D.f"),
    ("class C:\n    def f(me, P): return R\nclass D(C): pass", "super(D, D()).f"),
    ("class C:\n    def __call__(me, P): return R", "C()"),
    ("class C:\n    def __init__(me, P): print(shown(R))\n    def __repr__(me): return 'C'", "C"),
    ("class C:\n    def __new__(me, P): return R", "C"),
    ("class C(Exception):\n    def __init__(me, P): print(shown(R), me.args)", "C"),
]


def _signature(random):
    names = random.sample(_NAMES, random.randint(0, 5))
    count = random.randint(0, len(names))
    required = random.randint(0, count)

    def optional(name):
        return f"{name}={random.choice(['None', '0', '-1.5', '[]', f'log({name!r})'])}"

    parts = [*names[:required], *map(optional, names[required:count])]
    if count and random.random() < 0.3:
        parts.insert(random.randint(1, count), "/")
    rest, more = (["rest"] * (random.random() < 0.4), ["more"] * (random.random() < 0.4))
    parts += ["*rest"] if rest else ["*"] * (count < len(names))
    parts += [random.choice([name, optional(name)]) for name in names[count:]] + ["**more"] * len(more)
    return ", ".join(parts), names, count, f"[{', '.join(names + rest + more)}]"


def _arguments(random, names, count):
    def value():
        return random.choice(["{}", "log({})", "[{}]", "None"]).format(random.randint(1, 99))

    given = max(random.randint(0, count) + random.choice([0, 0, 0, 1, 2, -1]), 0)
    positional = [random.choice(["{}", "{}", "{}", "*[{}]", "*iter(({},))"]).format(value()) for _ in range(given)]
    wanted = [name for name in names[given:] if random.random() < 0.85]
    random.shuffle(wanted)
    keywords = [random.choice([f"{name}={value()}"] * 2 + [f"**{{{name!r}: {value()}}}"]) for name in wanted]
    if random.random() < 0.25:
        keywords.append(random.choice(["other=1", "rest=2", "**{'a': 3}", "**{}", "**{'x y': 4}", "**{1: 2}"]))
    return ", ".join(positional + keywords)


def _case(random):
    parameters, names, count, result = _signature(random)
    definition, callee = random.choice(_CALLABLES)
    calls = [f"print(shown([{callee}({_arguments(random, names, count)})]))" for _ in range(4)]
    return "\n".join([definition.replace("P", parameters).replace("R", result), *map(attempted, calls)])


@seeded
def test_calls(python, random):
    agree_both_ways(python, [_case(random) for _ in range(50)], _SETUP)
