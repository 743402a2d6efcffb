def attempt(f):
    try:
        return f()
    except Exception as error:
        return repr(error) if isinstance(error, StopIteration) else type(error).__name__


def echo(start):
    print("started")
    try:
        received = yield start
        while received != "stop":
            try:
                received = yield received
            except KeyError:
                received = yield "caught"
    finally:
        print("cleaned up")
    return "result"


g = echo(1)
print(
    "made", attempt(lambda: g.send(1)), next(g), g.send(2), g.throw(KeyError), next(g), attempt(lambda: g.send("stop"))
)
print(attempt(lambda: next(g)), list(g), attempt(lambda: echo()), type(g).__name__, iter(g) is g)


def outer():
    result = yield from echo("inner")
    yield result
    yield (yield from [7])


g = outer()
print(next(g), g.send("a"), g.throw(KeyError("k")), g.send("stop"), list(g))
g = outer()
next(g)
g.close()
g.close()
print(attempt(lambda: next(g)))

for value in echo(5):
    break
print("after the loop")


def numbers():
    yield from range(5)


g = numbers()
for value in g:
    if value == 1:
        break
print(list(g))


def leaks():
    yield next(iter([]))


def stubborn():
    try:
        yield 1
    except GeneratorExit:
        yield 2


def reentrant():
    yield next(me)


me, g = reentrant(), stubborn()
next(g)
print(attempt(lambda: list(leaks())), attempt(g.close), attempt(lambda: next(me)), list(g))
print(attempt(lambda: list(next(iter([])) for _ in "a")), attempt(lambda: (x for x in 5)))

source = [1, 2]
lazy = (print("at", x) or x * scale for x in source)
scale, source = 10, []
print("before", next(lazy), list(lazy), list(lazy))
print(list((a, b) for a in "ab" if a != "c" for b in range(2) if b), sum(x for x in range(5) if x % 2))
broken = (1 // x for x in [1, 0, 1])
print(next(broken), attempt(lambda: next(broken)), list(broken))


def in_handler():
    try:
        raise KeyError("inside")
    except KeyError:
        yield 1
        raise


g = in_handler()
next(g)
try:
    raise ValueError
except ValueError as error:
    print(error.__context__)
print(attempt(lambda: next(g)))

first, second, *rest = numbers()
it = iter([1, 2, 3, 4, 5])
print(
    first,
    second,
    rest,
    list(zip(it, it)),
    list(enumerate("ab", 2**53 - 1)),
    attempt(lambda: list(zip("a", "ab", strict=True))),
)
print((lambda: (yield 1))().__next__(), list(map(pow, [2, 3], [2, 2, 2])), 3 in numbers(), min(numbers(), default=9))
