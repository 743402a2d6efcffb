def attempt(f, *args, **kwargs):
    try:
        return f(*args, **kwargs)
    except TypeError:
        return "TypeError"


def every(a, b=2, /, c=3, *rest, d, e=5, **more):
    return a, b, c, rest, d, e, more


def plain(a, b, c=[]):
    c.append(a)
    return a, b, c


def keywords(*, a, b=None):
    return a, b


print(every(1, d=4), every(1, 2, 3, 4, 5, d=6, a=7, z=8), every(1, c=9, d=0, e=None))
print(attempt(every), attempt(every, 1), attempt(every, 1, 2, 3, c=1, d=1), attempt(every, a=1, d=1))
print(plain(1, 2), plain(b=1, a=2), attempt(plain, 1), attempt(plain, 1, 2, 3, 4), attempt(plain, 1, 2, z=1))
print(keywords(a=1), attempt(keywords), attempt(keywords, 1), attempt(lambda: 1, None), attempt(lambda a: a, 1, a=1))
print(every(*[1, 2], *"ab", **{"d": 1}, **{"constructor": 2, "__proto__": 3}))
print(
    attempt(lambda: every(1, **{"d": 1}, **{"d": 2})), attempt(lambda: every(1, **{1: 2})), attempt(lambda: every(*5))
)
print(attempt(len), attempt(len, 1, 2), attempt(lambda: len()), attempt(lambda: sorted([1], None)))
print(
    attempt(lambda: [].append()), attempt(lambda: [].append(1, 2)), attempt(lambda: {}.get(key=1)), attempt(lambda: 5())
)
print(attempt(lambda: None()), attempt(lambda: "f"()), attempt(list.append, 1, 2), attempt(lambda: object(1)))


def say(value):
    print(value, end=" ")
    return value


def order():
    box = {}
    box[say("key")] = say("value")
    say(plain)(say(1), c=say([]), b=say(2)) if False else None
    sorted(say([2, 1]), reverse=say(True), key=say(None))
    {say(1): say(2), say(3): say(4)}
    say(1) < say(0) < say(2)
    say(box)[say("key")] += say("!")
    first, box[say("a")] = say(1), say(2)
    print(box)


order()


class Target:
    def method(self, value):
        return "method"

    def swap(self):
        self.method = lambda value: "attribute"


target = Target()
print(target.method(target.swap()), target.method(1), Target.method(target, 1))
del target.method
print(target.method(1), target.method == target.method, target.method.__self__ is target, target.method.__name__)


def documented(a):
    """Says something."""


documented.extra = 1
print(documented.__doc__, documented.__name__, documented.__module__, plain.__doc__, documented.__dict__)
print(Target.swap.__qualname__, (lambda: 0).__name__, order.__qualname__, callable(order), callable(target))


def tag(name):
    print("evaluated", name)

    def apply(f):
        print("applied", name)
        return lambda *args, **kwargs: f"<{name}>{f(*args, **kwargs)}"

    return apply


@tag("a")
@tag("b")
def text(word="x"):
    return word


print(text(), text(word="y"))


class Callable:
    def __init__(self, base):
        self.base = base

    def __call__(self, x, *, scale=1):
        return (self.base + x) * scale

    def __len__(self):
        return 0


add = Callable(1)
print(add(2), add(2, scale=3), list(map(add, [1])), callable(add), bool(add), vars(add), isinstance(add, Callable))
print(max(*[1, 5], key=lambda n: -n), dict(a=1, **{"b": 2}), list(zip(*[(1, 2), (3, 4)])), print.__name__)


def deep(n):
    return n and deep(n - 1) + 1


try:
    deep(10**7)
except RecursionError:
    print("too deep", deep(900))


import time  # noqa: E402


class Clock:
    now = time.time
    size = len


print(Clock().now() > 0, Clock().size("ab"))
