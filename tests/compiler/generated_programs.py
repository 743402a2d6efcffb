"""Writes small programs that always end, and that print as they go so that the order of evaluation shows."""

import re
from typing import NamedTuple

from tests.compiler.generated_cases import indented

SETUP = """
def log(value):
    print("log", shown(value))
    return value

def chain(error):
    return [] if error is None else [type(error).__name__, chain(error.__cause__), chain(error.__context__)]

def fail(value):
    raise KeyError(value)

class Manager:
    def __init__(self, swallows):
        self.swallows = swallows
    def __enter__(self):
        return log(7)
    def __exit__(self, kind, error, traceback):
        print("exit", chain(error))
        return self.swallows

class Box:
    __match_args__ = ("item",)
    def __init__(self, item):
        self.item = item
    def get(self, extra):
        return log(self.item) + extra
    def __repr__(self):
        return f"Box({self.item})"

def drive(generator, actions):
    # It may ignore many a close(), and must not be dropped unfinished.
    for action in actions + "c" * 60:
        try:
            if action == "n":
                print("next", shown(next(generator)))
            elif action == "s":
                print("send", shown(generator.send(5)))
            elif action == "t":
                print("throw", shown(generator.throw(KeyError(1))))
            elif action == "h":
                try:
                    raise IndexError
                except IndexError:
                    print("handling", shown(next(generator)))
            else:
                generator.close()
        except StopIteration as stop:
            print("stop", shown(stop.value))
        except Exception as error:
            print("raised", chain(error))

def echo():
    try:
        return (yield 1) or (yield 2) or 3
    except KeyError:
        yield 4
"""
_VARIABLES = "abc"
# E is an expression, V a variable, T a target, I an iterable, X an exception type, P a pattern, B a block, and
# L a block in a loop. Inside « » is a new scope, where `yield` and `:=` are left out.
_EXPRESSIONS = """log(E); log(E); (E + E); (E - E); (E * E % 7); (E // E); (-E); (E < E); (E == E); (E < E <= E)
(E and E); (E or E); (not E); (E if E else E); (E in [E, E]); ((E < E) is (not E)); max(E, E); box.item; box.get(E)
items[E % 3]; table.get(E, E); len(f"{(E)}-{(E):>2}"); len(f"{'p' if E else 'q'}r"); (log if E else abs)(E); Box(E).item
{E: E, E: E}.get(E, 0); [E, *(E, E)][E % 3]; sum([«E» for V in «I» if «E»]); sum(«E» for V in «I» for V in «I»)
any(«E» for V in «I»); len({«E»: «E» for V in «I»}); (lambda V=E: «E»)()
[f() for f in [lambda: «E» for V in (1, 2)]][0]; bump(); fail(E); len(items[E:E])"""
_SIMPLE = """T = E; T = E; T = T = E; T, T = E, E; T, *_ = I; [T, (T, T)] = E, (E, E); T += E; T -= E; log(E); log(E)
print(shown([V, V])); del V; assert E, E; raise X(E); raise X from X(E); raise; items.append(E)"""
_COMPOUND = [
    "if E:B",
    "if E:B\nelif E:B\nelse:B",
    "for T in I:L",
    "for T in I:L\nelse:B",
    "for V, V in zip(I, I):L",
    "while next(fuel, 0) and E:L\nelse:B",
    "while True:\n    if not next(fuel, 0): break L",
    "try:B\nexcept X:B",
    "try:B\nexcept (X, X) as error:\n    print(chain(error))B\nexcept Exception:B\nelse:B",
    "try:B\nfinally:B",
    "try:\n    fail(E)\nexcept KeyError:B",
    "try:B\nexcept Exception as error:\n    print(chain(error))\nelse:B\nfinally:B",
    "with Manager(E):B",
    "with Manager(E) as T, Manager(E):B",
    "match S:\n    case P if E:C\n    case P:C\n    case _:C",
]
_SIMPLE_PATTERNS = "1; 0 | 2; True; None; int(); int(a); (1 | 2) as b"
_PATTERNS = """[a, 1]; [b, *_]; [*_, 2, c]; [0, b] | [b, 0]; (c, [a, 1]); {"k": a, "j": 1}; {"k": 1, **_rest}; Box(1)
Box(b); Box(item=[c, 0]); [Box(a), 2]; []"""
_CHOICES = {
    "V": _VARIABLES,
    "T": [*_VARIABLES * 3, "box.item", "items[E % 3]", "table[E]", "log(box).item"],
    "I": [
        "range(E % 4)",
        "range(E % 5, 0, -2)",
        "[E, E]",
        "(E,)",
        "[]",
        "items[:3]",
        "iter([E, 2])",
        "map(log, [1, 2])",
    ],
    "X": ["KeyError", "ValueError", "LookupError", "NameError", "ArithmeticError", "Exception"],
    "S": ["E", "[E, E]", "(E, [E, E])", '{"k": E, "j": E}', "Box(E)", "[Box(E), E]"],
}
_CHOICES["P"] = re.split(r"; |\n", f"{_SIMPLE_PATTERNS}\n{_PATTERNS}")


class Place(NamedTuple):
    """What may be written here."""

    depth: int
    in_loop: bool = False
    returns: bool = True
    yields: bool = False
    binds: bool = True


class Writer:
    def __init__(self, random):
        self._random = random

    def program(self):
        """The body of a function."""
        storage = self._random.choice(["local", "local", "global"])
        return "\n".join(
            [
                "global a, b, c" if storage == "global" else "pass",
                "a, b, c = 1, 2, 0",
                "box, items, table, fuel = Box(3), [0, 1, 2], {}, iter(range(6, 0, -1))",
                f"def bump():\n    {storage.replace('local', 'nonlocal')} a\n    a += 1\n    return a",
                *(self._reported(Place(self._random.randint(1, 3)), storage) for _ in range(3)),
                "return box, items, table",
            ]
        )

    def _reported(self, place, storage):
        is_definition = self._random.random() < 0.4
        body = self._definition(place, storage) if is_definition else self._statement(place)
        report = "except Exception as error:\n    print(chain(error))"
        return f"try:\n{indented(body)}\n{report}\ntry:\n    print(shown([a, b, c]))\n{report}"

    def _definition(self, place, storage):
        shared = f"{storage.replace('local', 'nonlocal')} {', '.join(self._random.sample(_VARIABLES, 2))}"
        head = self._random.choice([shared, shared, "a = b = c = 2", "pass"])
        actions = "n" + "".join(self._random.choices("nnnsth", k=4))
        template, inner = self._random.choice(
            [
                (f"def inner():\n    {head}B\nlog(inner())", place),
                (f"def inner():\n    {head}B\n    yield 0\ndrive(inner(), {actions!r})", place._replace(yields=True)),
                (f"class Inner:\n    {head}B\n    log((lambda: V)())", place._replace(returns=False)),
            ]
        )
        return self._filled(template, inner)

    def _statement(self, place):
        random = self._random
        if place.depth and random.random() < 0.7:
            return self._filled(random.choice(_COMPOUND), place._replace(depth=place.depth - 1))
        options = re.split(r"; |\n", _SIMPLE)
        options += ["if E: break", "if E: continue", "break", "continue"] * 2 * place.in_loop
        options += ["return E"] * place.returns + ["yield E", "T = (yield E) or 0"] * 4 * place.yields
        return self._filled(random.choice(options), place)

    def _block(self, place):
        return "\n" + indented(*(self._statement(place) for _ in range(self._random.randint(1, 2))))

    def _expression(self, place, depth):
        random = self._random
        if depth <= 0 or random.random() < 0.35:
            return random.choice([*_VARIABLES, "0", "1", "2"])
        # The quotes of an f-string cannot nest.
        options = [each for each in re.split(r"; |\n", _EXPRESSIONS) if depth == 2 or '"' not in each]
        options += ["(V := E)"] * 3 * place.binds
        options += ["((yield E) or 0)", "((yield from echo()) or 0)"] * 3 * place.yields
        return self._filled(random.choice(options), place, depth - 1)

    def _filled(self, template, place, depth=2):
        def replace(match):
            letter = match[0][-2] if match[0][0] == "«" else match[0]
            here = place._replace(yields=False, binds=False) if match[0][0] == "«" else place
            if letter == "E":
                return self._expression(here, depth)
            if letter == "C":
                return "\n" + indented(self._block(here)[1:])
            if letter in "BL":
                return self._block(here._replace(in_loop=here.in_loop or letter == "L"))
            return self._filled(self._random.choice(_CHOICES[letter]), here, depth)

        return re.sub(r"«[EI]»|(?<![A-Z])[EVTIXSPBLC](?![A-Za-z])", replace, template)
