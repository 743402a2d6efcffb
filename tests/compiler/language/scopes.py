def attempt(f):
    try:
        return f()
    except Exception as error:
        return type(error).__name__


x = "global"


def unbound():
    y = x
    x = 1
    return y


def conditional(flag):
    if flag:
        value = 1
    return value


def after_empty_loop():
    for item in []:
        pass
    return item


def deleted():
    value = 1
    del value
    return value


def exception_name_is_cleared():
    try:
        raise ValueError
    except ValueError as error:
        pass
    return error


def closure_before_binding():
    def inner():
        return late

    first = attempt(inner)
    late = 2
    return first, inner()


def swallowed():
    class Quiet:
        def __enter__(self):
            return self

        def __exit__(self, *details):
            return True

    with Quiet():
        1 / 0
        value = 1
    return value


def too_early():
    return defined_later


for each in (unbound, lambda: conditional(False), after_empty_loop, deleted, exception_name_is_cleared):
    print(attempt(each))
print(attempt(closure_before_binding), attempt(swallowed), attempt(too_early))
defined_later = 3
print(too_early())


class Body:
    x = x + " seen"
    doubled = [x for _ in range(1)]
    first = [item for item in x][:2]
    if True:
        chosen = 1
    for index in range(3):
        total = index
    del index

    def method(self):
        return x

    alias = method


print(Body.x, Body.doubled, Body.first, Body.total, Body().alias(), hasattr(Body, "index"))

late_binding = [lambda: i for i in range(3)]
print([f() for f in late_binding], [f() for f in [lambda i=i: i for i in range(3)]])
i = "kept"
print([i for i in range(2)], i)
print([last := n * 2 for n in range(3)], last, any((found := n) > 1 for n in range(5)), found)


def counter():
    count = 0

    def middle():
        def bump():
            nonlocal count
            count += 1
            return count

        return bump

    return middle()


def make_global():
    global fresh
    fresh = 5


bump = counter()
make_global()
print(bump(), bump(), fresh)
print(len([1]))
len = lambda value: "mine"
print(len([1]))
del len
print(len([1, 2]))


class Private:
    __slots__ = ("__hidden",)

    def __init__(self):
        self.__hidden = 1

    def __peek(self, __extra=1):
        return self.__hidden + __extra

    def peek(self):
        return self.__peek()


print(Private().peek(), Private()._Private__hidden, Private._Private__peek.__name__)
переменная, 𝐱, function, arguments, undefined, this, null, _0, Q = range(9)
print(переменная, 𝐱, function, arguments, undefined, this, null, _0, Q, __name__)
Body.имя = 1
print(Body().имя, getattr(Body, "имя"))
