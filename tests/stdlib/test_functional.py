from hypothesis import strategies as st


def test_functools(same_values):
    same_values(
        '''
        from collections.abc import Mapping, Sequence, Sized
        from functools import *

        def logged(function):
            @wraps(function)
            def wrapper(*args, **kwargs):
                return function(*args, **kwargs)
            return wrapper

        def plain(a, b=2, *, c=3):
            """Its doc."""
            return a, b, c
        plain.mark = 1
        wrapped = logged(plain)

        class Counting:
            def __init__(self, function):
                update_wrapper(self, function)

        @cache
        def fib(n):
            return n if n < 2 else fib(n - 1) + fib(n - 2)

        def calls(decorator, *arguments):
            seen = []
            function = decorator(lambda *args, **kwargs: seen.append(args))
            for each in arguments:
                function(**each) if isinstance(each, dict) else function(each)
            before = function.cache_info()
            return seen, before, function.cache_parameters(), function.cache_clear(), function.cache_info()

        class Thing:
            reads = 0
            @cached_property
            def value(self):
                self.reads += 1
                return self.reads
            @lru_cache
            def method(self, n):
                return [n]
            def put(self, a, b):
                return a, b
            put_one = partialmethod(put, 1)
            @singledispatchmethod
            def show(self, value):
                return "any"
            @show.register(int)
            def _(self, value):
                return "int"

        def ordered(name):
            class Version:
                def __init__(self, n): self.n = n
                def __eq__(self, other): return self.n == other.n
            setattr(Version, name, lambda a, b: getattr(a.n, name)(getattr(b, "n", "")))
            return total_ordering(Version)

        def table(cls):
            return [(cls(1) < other, cls(1) <= other, cls(1) > other, cls(1) >= other) for other in map(cls, range(3))]

        @singledispatch
        def kind(value): return "object"
        kind.register(int, lambda value: "int")
        kind.register(Sequence)(lambda value: "sequence")
        kind.register(str | None)(lambda value: "text")
        kind.register(Sized)(lambda value: "sized")
        @kind.register
        def _(value: float, other: int = 0): return "float"
        @kind.register
        def _(value: Mapping): return "mapping"
        thing = Thing()
        ''',
        """
        wrapped(1), wrapped.__name__, wrapped.__qualname__, wrapped.__doc__, wrapped.__module__, wrapped.mark
        wrapped.__wrapped__ is plain, Counting(plain).__name__, logged(len).__name__, logged(thing.put).__name__
        logged(partial(plain, 1))(), logged(int)("3"), logged(int).__name__
        fib(90), fib.cache_info(), fib.__name__, fib.__wrapped__(3)
        calls(lru_cache(2), 1, 2, 1, 3, 2, 1), calls(lru_cache(0), 1, 1), calls(lru_cache, 1, 1.0, True, (1,), (1.0,))
        calls(lru_cache(typed=True), 1.0, True, 1), calls(cache, {"a": 1, "b": 2}, {"b": 2, "a": 1}, {"a": 1, "b": 2})
        fib([])
        lru_cache("a")
        thing.value, thing.value, vars(thing), delattr(thing, "value"), thing.value, thing.method(1) is thing.method(1)
        thing.put_one(2), Thing.put_one(thing, b=3), thing.show(1), thing.show("")
        partial(plain, 1, c=4)(5, c=6), partial(partial(max, 1), 2, key=abs), partial(int, base=2)("11")
        partial(1)
        reduce(max, [1, 3, 2]), reduce(max, [], None), reduce(lambda a, b: a + b, "abc", ">")
        reduce(max, [])
        [table(ordered(name)) for name in ("__lt__", "__le__", "__gt__", "__ge__")]
        ordered("__lt__")(1) >= 1
        total_ordering(Thing)
        sorted(["bb", "a", "cc"], key=cmp_to_key(lambda a, b: len(b) - len(a)))
        [kind(value) for value in (1, True, 1.5, "", None, [], (), {}, set(), len)], kind.dispatch(bool)(0)
        kind()
        ~kind.register(1)
        """,
    )


def test_itertools(same_values):
    same_values(
        """
        from itertools import *

        def rest_after(consume):
            source = iter(range(10))
            return list(consume(source)), list(source)
        """,
        """
        list(islice(count(1, 0.5), 3)), count(3), count(1, 2), repeat("a", 2), list(repeat(1, -1)), next(repeat(0))
        list(islice(cycle("ab"), 5)), list(cycle("")), list(chain("ab", [1])), list(chain.from_iterable(["ab", "c"]))
        list(accumulate([1, 2, 3])), list(accumulate([1, 2], max, initial=5)), list(accumulate([]))
        list(compress("abc", [1, 0, 1])), list(filterfalse(None, [0, 1])), list(starmap(pow, [(2, 3)]))
        list(zip_longest("abc", [1], fillvalue=0)), list(zip_longest()), list(pairwise("abc")), list(product())
        rest_after(lambda s: takewhile(lambda n: n < 3, s)), list(dropwhile(bool, [1, 0, 1]))
        [rest_after(lambda s: islice(s, *b)) for b in [(0,), (3,), (5, 2), (1, 6, 3), (7, None), (None, None, 4)]]
        [key for key, _ in groupby("aabca")], [list(group) for _, group in list(groupby("aab"))]
        [(key, next(group)) for key, group in groupby(range(7), key=lambda n: n // 3)]
        [list(each) for each in tee(iter("abc"), 3)], list(zip(*tee("ab"))), tee("a", 0)
        list(product("ab", [1], repeat=2)), list(product("ab", "")), list(permutations("abc"))
        islice("a", -1)
        islice("a", -1, 1)
        islice("a", 0, 1, 0)
        islice("a", 1.5)
        islice(1, 1)
        count("a")
        cycle(1)
        combinations("a", -1)
        product("a", repeat=-1)
        """,
    )


def test_itertools_on_any_input(same_on_cases):
    same_on_cases(
        """
        from itertools import *

        def check_selections(items, r):
            return [list(f(items, r)) for f in (combinations, combinations_with_replacement, permutations)]

        def check_groups(items, r):
            return [(key, list(islice(group, r))) for key, group in groupby(items)]
        """,
        st.tuples(st.lists(st.integers(0, 2), max_size=5), st.integers(0, 4)),
        count=30,
    )


def test_operator(same_values):
    same_values(
        """
        from datetime import date
        from operator import *

        BINARY = [lt, le, eq, ne, ge, gt, is_, is_not, add, sub, mul, truediv, floordiv, mod, pow, lshift, rshift, and_,
                  or_, xor, iadd, isub, imul, itruediv, ifloordiv, imod, ipow, ilshift, irshift, iand, ior, ixor]
        items = [1, 2]
        """,
        """
        [f(7, 2) for f in BINARY], [f(-3) for f in (neg, pos, invert, inv, not_, truth, abs, index)]
        iadd(items, [3]) is items, setitem(items, 0, 9), delitem(items, 1), getitem(items, -1), concat(items, [0])
        contains("abc", "b"), countOf("aba", "a"), indexOf("abc", "c"), call(max, 1, 2)
        concat(1, 2)
        indexOf("a", "b")
        itemgetter(1)("ab"), itemgetter(1, slice(2))("abc"), itemgetter("a", 1), attrgetter("a.b")
        methodcaller("a", 1, b=2)
        attrgetter("year", "min.day")(date(2024, 5, 6)), methodcaller("split", sep="-")("a-b")
        attrgetter(1)
        """,
    )


def test_copy(same_values):
    same_values(
        """
        from copy import copy, deepcopy
        from datetime import datetime, timezone
        from decimal import Decimal
        from types import MappingProxyType, MethodType, NoneType, SimpleNamespace

        class Plain:
            def __init__(self):
                self.items, self.me, self.bound = [[1]], self, self.method
            def method(self): ...

        class Slots:
            __slots__ = ("a", "b")
            def __init__(self): self.a = [1]

        class Tagged(list):
            tag = None

        class Custom:
            def __copy__(self): return "shallow"
            def __deepcopy__(self, memo): return deepcopy(["deep"], memo)

        class Stateful:
            def __getstate__(self): return {"kept": [1]}

        class Restored:
            def __reduce__(self): return Restored, (), 5
            def __setstate__(self, state): self.state = state

        def shares(value, *paths):
            return [[path(each) is path(value) for path in paths] for each in (copy(value), deepcopy(value))]

        same, first = lambda x: x, lambda x: x[0]
        loop = [[1]]
        loop.append((loop, loop[0]))
        space = SimpleNamespace(a=1, b=[2])
        """,
        """
        shares([[1]], same, first), shares(([1],), same, first), shares((1, (2,)), same), shares({0: []}, same, first)
        shares({1}, same), shares(bytearray(1), same), shares(Tagged([[1]]), same, first), type(deepcopy(Tagged()))
        [shares(value, same) for value in (len, same, Plain, range(2), Decimal(1), NotImplemented, 10**30)]
        shares(Plain(), same, lambda p: p.items, lambda p: p.me), shares(Slots(), lambda s: s.a)
        (lambda p: (p.me is p, p.bound.__self__ is p))(deepcopy(Plain())), hasattr(copy(Slots()), "b")
        (lambda c: (c, c[1][0] is c, c[1][1] is c[0], c[0] is loop[0]))(deepcopy(loop))
        copy(Custom()), deepcopy([Custom()]), vars(deepcopy(Stateful())), vars(copy(Restored()))
        deepcopy(KeyError("a", [1])), deepcopy(datetime(2024, 1, 2, tzinfo=timezone.utc)), deepcopy(space) == space
        copy(x for x in [])
        deepcopy({}.keys())
        space, vars(space), SimpleNamespace(), space == 1, NoneType, MethodType(lambda self, n: self + n, 1)(2)
        MappingProxyType({"a": 1}), dict(MappingProxyType({"a": 1})), MappingProxyType({"a": 1}) | {"b": 2}
        ~MappingProxyType({}).__setitem__("a", 1)
        MappingProxyType([])
        """,
    )
