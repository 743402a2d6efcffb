"""Corners of the object model and the built-ins."""

import sys


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__)


# Negative ints on both sides of 2**53.
large, medium = -(2**64), -(2**40)
print(large < medium, medium <= large, large > -1e30, -0.5 > large, min(medium, large), sorted([medium, large, -1]))

# Bounds as large as sys.maxsize.
print("a,b".split(",", sys.maxsize), [] * sys.maxsize, [1] * -(2**63), True in range(10**12), 2**60 in range(10**12))
print(slice(None, None, 2**60).indices(3))
attempt(lambda: slice(1).indices(-1))
attempt(lambda: [1].pop(2**64))
attempt(lambda: sum([b"a"], b""))
attempt(lambda: iter(5, 1))


class Event(list):
    def __call__(self):
        return [handler() for handler in self]

    def __format__(self, spec):
        return "an event"


event = alias = Event()
event += [int]
event.append(str)
print(event is alias, event(), len(event), f"{event}")


class Metres(float):
    def __radd__(self, other):
        return "reflected"

    def __gt__(self, other):
        return "greater"


print(1 + Metres(2), 1 < Metres(2), True + Metres(2), 1 - Metres(2))


class Modular:
    def __pow__(self, exponent, modulus=None):
        return exponent, modulus

    def __getitem__(self, index):
        if index == 2:
            raise StopIteration
        return index

    @classmethod
    @property
    def ticket(cls):
        return next(tickets)


tickets = iter(range(9))
print(pow(Modular(), 2, 5), list(Modular()), Modular.ticket, Modular.ticket, Modular().ticket)
print(list(map(next, [iter([1]), iter([]), iter([2])])))


class Like:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        return self.value == other

    def __hash__(self):
        return hash(self.value)


print([Like(key) in {key} for key in (None, 2**70, Modular)], {1.0}.intersection([1, 2]))

# A pattern that fails binds nothing.
first = "kept"
match [5, 2]:
    case [first, 1]:
        pass
print(first)


def delete_global_from_class():
    class Holder:
        del first


attempt(delete_global_from_class)

options = {"a": 1}
print(dict(**options, b=options.pop("a")))


class Pieces(list):
    write = list.append


print(1, "a", file=(pieces := Pieces()))
print(pieces)


def suspended_in_handler():
    try:
        raise KeyError
    except KeyError:
        yield
    yield
    raise ValueError


def context_of(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__, type(error.__context__).__name__


thrown_into, moved = suspended_in_handler(), suspended_in_handler()
next(thrown_into)
print(context_of(lambda: thrown_into.throw(OSError())))
try:
    raise IndexError
except IndexError:
    next(moved)
next(moved)
print(context_of(lambda: next(moved)))

# A `break` that is cancelled leaves the `else` block to run.
for _ in range(2):
    try:
        break
    finally:
        continue
else:
    print("not broken")


class Table:
    @staticmethod
    def double(value):
        return value * 2

    four = double(value=2)
    actions = {"double": double}


print(Table.four, Table.actions["double"](4), Table.double(1), Table().double(3))


def catches_everything():
    try:
        yield
    except:
        print("closed")
        raise


for _ in catches_everything():
    break

attempt(lambda: (x for x in "ab").send(1))
print(len(list(filter(next, [iter([1]), iter([]), iter([2])]))))
scores = {"a": 1, "b": 2}
backwards = reversed(scores.items()), reversed(scores.values()), reversed(scores.keys())
scores["a"] = 5
print(*map(list, backwards))

# A bad slice is reported before a bad value.
attempt(lambda: [1].__setitem__(slice(0, 1, 0), 5))
attempt(lambda: bytearray(1).__setitem__(slice(0, 1, 0), 5))
