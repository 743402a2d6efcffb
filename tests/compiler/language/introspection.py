from __future__ import annotations

import itertools
import json
from functools import singledispatch
from typing import Optional, get_type_hints

try:
    from itertools import izip

    print(izip)
except ImportError:
    print("no izip")


def show(*computations):
    for compute in computations:
        try:
            print(repr(compute()))
        except Exception as error:
            print(type(error).__name__, error)


class Node:
    value: int = 1
    parent: Optional[Node] = None

    def __init__(self):
        self.b, self._c = [1], 2


class Slotted(Node):
    __slots__ = ("q",)


show(lambda: dir(Node), lambda: dir(Slotted()), lambda: dir(""), lambda: dir(None), lambda: Slotted.__base__)
show(lambda: Slotted().__annotations__, lambda: get_type_hints(Slotted))
show(lambda: json.dumps(Node(), default=vars), lambda: json.dumps(vars(Node())), lambda: 1 in vars(Node()))


@singledispatch
def kind(value):
    return "other"


@kind.register
def _(value: int | float):
    return "number"


print(kind(1.5), kind(""))


def variables(a, b=[1], *, k=2):
    shared = 3

    def inner():
        return a, shared, locals()

    for last in range(2):
        pass
    if not a:
        unbound = 1
    return list(locals()), inner(), "{a} {last}".format(**vars())


code = variables.__code__
print(variables(1), variables.__defaults__, variables.__kwdefaults__, show.__defaults__)
print(code.co_name, code.co_argcount, code.co_kwonlyargcount, code.co_varnames[: code.co_argcount])

Made = type("Made", (Node, dict), {"__call__": lambda self: len(self), "size": 3})
print(Made, Made()(), Made.size, Made.__mro__)

for source in [], (), "a", "é", range(1), {}, {}.values(), {}.items(), b"":
    print(type(iter(source)), type(reversed(source)))
print(type(zip()), map, isinstance(enumerate(""), enumerate), isinstance(zip(), map), type([].pop))
print(type(itertools.chain.from_iterable([])), itertools.product, type(...), type(NotImplemented))
print(hash((1, 2)), hash(()), hash((1.5, (2, -1), True)), hash(frozenset([1, 2])), {(1, 2): 3}[1, 2.0])
print(max(*range(70000)), len(next(zip(*[(1, 2)] * 70000))))
show(lambda: [1] + (1,), lambda: (1,) + [1], lambda: float(None))
