def attempt(f):
    try:
        return f()
    except Exception as error:
        return type(error).__name__


class Number:
    def __init__(self, n):
        self.n = n

    def __repr__(self):
        return f"{type(self).__name__}({self.n})"

    def __add__(self, other):
        return Number(self.n + other.n) if isinstance(other, Number) else NotImplemented

    def __radd__(self, other):
        return Number(self.n + other) if isinstance(other, int) else NotImplemented

    def __imul__(self, other):
        self.n *= other
        return self

    def __matmul__(self, other):
        return "matmul"

    def __neg__(self):
        return Number(-self.n)

    def __abs__(self):
        return "abs"

    def __lt__(self, other):
        return self.n < other.n

    def __eq__(self, other):
        return self.n == other.n if isinstance(other, Number) else NotImplemented

    def __index__(self):
        return self.n

    def __round__(self, digits=None):
        return "round", digits

    def __divmod__(self, other):
        return "divmod"


class Child(Number):
    def __radd__(self, other):
        return "child first"


one = alias = Number(1)
one *= 3
print(alias, sum([Number(1), Number(2)]), Number(1) + Child(1), attempt(lambda: one + 1), attempt(lambda: "a" + one))
print(-one, abs(one), one @ 1, Number(2) > Number(1), attempt(lambda: one <= one), one != 3, one != Number(3))
print(
    "abcd"[one], [0] * one, list(range(one)), hex(one), int(one), float(one), round(one), round(one, 2), divmod(one, 1)
)
print(
    attempt(lambda: hash(one)), attempt(lambda: {one}), Number.__hash__, max([Number(1), Number(5)]), one in [Number(3)]
)


class Query:
    def __eq__(self, other):
        return ["eq", other]

    def __gt__(self, other):
        return []


print(Query() == 1, 1 == Query(), Query() != 1, 0 < Query(), 0 < Query() < 5, "yes" if Query() == 1 else "no")


class Sequence:
    def __len__(self):
        return 3

    def __getitem__(self, index):
        if not isinstance(index, int):
            return index
        if index >= 3:
            raise IndexError
        return index * 10

    def __setitem__(self, key, value):
        print("set", key, value)

    def __delitem__(self, key):
        print("del", key)


s = Sequence()
print(list(s), 20 in s, 5 in s, list(reversed(s)), s[1:], s[::2], s[1, 2], s[..., :1], [*s])
s[1:2] = 5
del s[0], s["a", 1]


class Countdown:
    def __init__(self, n):
        self.n = n

    def __iter__(self):
        return self

    def __next__(self):
        if not self.n:
            raise StopIteration
        self.n -= 1
        return self.n


c = Countdown(4)
print(
    iter(c) is c, next(c), list(c), next(c, "end"), attempt(lambda: next(c)), list(iter(iter([1, 2, 0, 3]).__next__, 0))
)


class Key:
    def __init__(self, text):
        self.text = text

    def __hash__(self):
        return hash(self.text)

    def __eq__(self, other):
        return self.text == getattr(other, "text", other)

    def __bool__(self):
        return bool(self.text)

    def __str__(self):
        return "str"

    def __format__(self, spec):
        return f"format({spec})"


table = {"a": 1, Key("b"): 2, 1: 3, Key(2): 4}
print(table[Key("a")], table["b"], table[Key(1)], table[2], table[True], table[2.0], len({Key("x"), Key("x"), "x"}))
print(f"{Key('')} {Key('')!s} {Key(''):>3}", Key("") or "falsy", not Key("a"))


class Text(str):
    def shout(self):
        return self + "!"


class Stack(list):
    def __init__(self, *items):
        super().__init__(items)
        self.name = "stack"

    def append(self, item):
        super().append(item * 2)


class Defaults(dict):
    def __missing__(self, key):
        return key * 2

    def __setitem__(self, key, value):
        super().__setitem__(key, value + 1)


class Pair(tuple):
    def __new__(cls, a, b):
        return super().__new__(cls, (a, b))


class Meters(float):
    def __add__(self, other):
        return "meters"


class Flag(int):
    pass


text, stack, defaults = Text("hi"), Stack(1), Defaults(a=1)
stack.append(2)
stack += [5]
defaults["b"] = 1
print(
    text.shout(), text == "hi", {"hi": 1}[text], len(text), text[0], repr(text), type(text + "").__name__, "h" in text
)
print(stack, type(stack).__name__, stack == [1, 4, 5], [0] + stack, stack[-1], stack.name, len(stack), sorted(stack))
print(defaults, defaults["zz"], defaults.get("zz"), "zz" in defaults, dict(defaults), {**defaults})
print(
    Pair(1, 2),
    Pair(1, 2) == (1, 2),
    {(1, 2): "x"}[Pair(1, 2)],
    Meters(1) + 1,
    1 + Meters(1),
    Meters(2) * 2,
    Meters("3"),
)
print(
    Flag(3) + 1,
    Flag(3) == 3,
    "abcd"[Flag(1)],
    {3: "x"}[Flag(3)],
    Flag(0) or "zero",
    str(Flag(7)),
    isinstance(Flag(), int),
)
print(list[int], dict[str, list[int]], int | None, tuple[int, ...], list[int]((1,)), NotImplemented, ...)
