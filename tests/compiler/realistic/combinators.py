"""Parsers, streams and lenses, with nothing mutated."""

import inspect
import operator as op
from fractions import Fraction
from functools import partial, reduce, wraps
from itertools import accumulate, chain, count, islice, pairwise, starmap, takewhile, tee
from types import MappingProxyType
from typing import Any, NamedTuple

compose = lambda *fs: reduce(lambda f, g: lambda *a, **k: f(g(*a, **k)), fs)
pipe = lambda x, *fs: reduce(lambda v, f: f(v), fs, x)
take = lambda n: compose(tuple, lambda xs: islice(xs, n))


def curry(f):
    @wraps(f)
    def curried(*args):
        return f(*args) if len(args) >= f.__code__.co_argcount else partial(curried, *args)
    return curried


@curry
def assoc_in(path, value, tree):
    head, *rest = path
    return {**tree, head: assoc_in(rest)(value)(tree.get(head, {})) if rest else value}


class Ok(NamedTuple):
    value: Any
    rest: str


class Parser:
    def __init__(self, run):
        self.run = run

    def __call__(self, text):
        return self.run(text)

    def __rshift__(self, f):
        return Parser(lambda s: (r := self(s)) and f(r.value)(r.rest))

    def __or__(self, other):
        return Parser(lambda s: self(s) or other(s))

    def __rmatmul__(self, f):
        return self >> compose(unit, f)


unit = lambda v: Parser(partial(Ok, v))
satisfy = lambda test: Parser(lambda s: Ok(s[0], s[1:]) if s and test(s[0]) else None)
one_of = lambda chars: satisfy(chars.__contains__)
many1 = lambda p: p >> (lambda x: (lambda xs: (x, *xs)) @ (many1(p) | unit(())))
OPS = MappingProxyType({"+": op.add, "-": op.sub, "*": op.mul, "/": op.truediv})


def chain_left(p, symbols):
    more = lambda x: (one_of(symbols) >> (lambda o: p >> (lambda y: more(OPS[o](x, y))))) | unit(x)
    return p >> more


number = compose(Fraction, "".join) @ many1(satisfy(str.isdigit))
atom = number | one_of("(") >> (lambda _: expr >> (lambda v: (lambda _: v) @ one_of(")")))
expr = chain_left(chain_left(atom, "*/"), "+-")
print(*map(expr, ["1+2*3", "(1+2)/4-1", "10/4x", "?"]), sep="\n")


def iterate(f, x):
    return accumulate(count(), lambda v, _: f(v), initial=x)


def sieve(xs):
    yield (p := next(xs))
    yield from sieve(filter(lambda x: x % p, xs))


def trampoline(step):
    while callable(step):
        step = step()
    return step


Y = lambda f: (lambda x: x(x))(lambda x: f(lambda *a: x(x)(*a)))
factorial = lambda n, acc=1: acc if n == 0 else partial(factorial, n - 1, acc * n)
church = lambda n: lambda f: lambda x: reduce(lambda v, _: f(v), range(n), x)

print(pipe(count(2), sieve, take(15)))
print(pipe((0, 1), partial(iterate, lambda p: (p[1], sum(p))), partial(map, op.itemgetter(0)), take(12)))
print(next(b for a, b in pairwise(iterate(lambda x: (x + 2 / x) / 2, 1.0)) if abs(a - b) < 1e-12))
left, right = tee(takewhile(partial(op.gt, 30), map(pow, count(), iter(lambda: 2, None))))
print(list(starmap(op.sub, zip(chain(islice(left, 1, None)), right))))
print(len(str(trampoline(factorial(1200)))), Y(lambda f: lambda n: n < 2 or f(n - 1) + f(n - 2))(15))
print(church(3)(church(2))(partial(op.mul, 2))(1))
print(assoc_in("ab")(1)({"a": {"c": 2}}), assoc_in.__name__, inspect.signature(assoc_in), factorial.__defaults__)
print(type(chain()), isinstance(map(abs, ()), map))
