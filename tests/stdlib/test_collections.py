from hypothesis import strategies as st

IMPORTS = """
    import copy, json
    from collections import *

    def after(target, *steps):
        return [step(target) for step in steps], target
"""


def test_counter_and_defaultdict(same_values):
    same_values(
        IMPORTS
        + """
    import operator
    a, b = Counter("abracadabra"), Counter(a=2, z=3, b=5, n=-1)
    tree = lambda: defaultdict(tree)
    """,
        """
        a, b, Counter(), Counter({"x": 0}), Counter([1, 1.0, True, (1,)]), Counter(a="x", b=1), a["q"], "q" in a
        a.most_common(), a.most_common(1), a.most_common(3), a.most_common(0), a.most_common(-1), a.total()
        list(b.elements()), dict(a), list(a.items()), a.copy(), json.dumps(a), copy.deepcopy(a)
        [list(c.items()) for c in (a + b, a - b, b - a, a | b, a & b, +b, -b)]
        [list(f(a.copy(), b).items()) for f in (operator.iadd, operator.isub, operator.ior, operator.iand)]
        a == dict(a), Counter(a=1) == Counter(a=1, b=0), Counter(a=1) != Counter(a=1, b=0), a <= a, a < a, a > Counter()
        after(Counter(), lambda c: c.update("aab"), lambda c: c.update({"a": 2}, c=1), lambda c: c.subtract("cd", a=9))
        after(Counter("a"), lambda c: c.__delitem__("b"), lambda c: c.pop("a")), a | {"z": 1}
        ~a + {"a": 1}
        Counter.fromkeys("a")
        Counter([[]])
        Counter(3)
        hash(a)
        after(defaultdict(list), lambda d: d[1].append(2), lambda d: d.get(5), lambda d: 6 in d, lambda d: d[(1,)])
        defaultdict(), defaultdict(int, {"a": 1}, b=2), defaultdict(set).copy(), defaultdict(int, a=1) == {"a": 1}
        defaultdict(int, a=1) | {"b": 2}, {"b": 2} | defaultdict(int, a=1), copy.deepcopy(defaultdict(list, a=[1]))
        json.dumps(after(tree(), lambda t: t["a"]["b"])[1]), defaultdict.fromkeys("a"), isinstance(tree(), dict)
        after(defaultdict(int), lambda d: setattr(d, "default_factory", None), lambda d: d["a"])
        defaultdict(1)
        """,
    )


def test_ordered_dict_and_chain_map(same_values):
    same_values(
        IMPORTS
        + """
    class Loud(OrderedDict):
        def __setitem__(self, key, value):
            super().__setitem__(key, value * 2)

    class Folded(UserDict):
        def __setitem__(self, key, value):
            super().__setitem__(key.lower(), value)
        def __missing__(self, key):
            return key

    class Stack(UserList):
        pass

    od = lambda: OrderedDict(a=1, b=2, c=3)
    chain = lambda: ChainMap({"a": 1}, {"b": 2, "a": 3})
    """,
        """
        od(), OrderedDict(), od().keys(), od().values(), od().items(), list(reversed(od())), OrderedDict.fromkeys("ab")
        od().keys() & {"a"}, od().keys() == {"a", "b", "c"}, ("a", 1) in od().items(), list(reversed(od().items()))
        after(od(), lambda d: d.move_to_end("a"), lambda d: d.popitem(last=False), lambda d: d.move_to_end("a", False))
        after(od(), lambda d: d.popitem(0), lambda d: d.clear(), lambda d: d.update(z=1), lambda d: d.popitem(0))
        after(od(), lambda d: d.popitem(), lambda d: d.pop("z", default=0), lambda d: d.setdefault("q", 4))
        od() == OrderedDict(c=3, b=2, a=1), od() != OrderedDict(c=3, b=2, a=1), od() == dict(c=3, b=2, a=1), od() == 1
        od() | {"z": 0}, {"z": 0} | od(), od().copy(), copy.copy(od()), {**od()}, json.dumps(od())
        after(Loud(a=1), lambda d: d.update([("b", 2)]), lambda d: d.setdefault("c", 3), lambda d: d.copy())
        after(od(), lambda d: d.update(me=d))
        od().move_to_end("z")
        OrderedDict().popitem()
        chain(), dict(chain()), list(chain()), len(chain()), chain().parents, chain().new_child(z=1), chain().items()
        after(chain(), lambda c: c.update(b=5), lambda c: c.pop("a"), lambda c: c["a"], lambda c: c.get("z"))
        chain() | {"z": 1}, {"z": 1} | chain(), chain() == {"a": 1, "b": 2}, bool(ChainMap())
        "{a}{b}".format(**chain())
        chain().pop("b")
        chain()["z"]
        Folded(A=1), Folded({"B": 2})["x"], Folded(A=1) | {"C": 2}, Folded(A=1).copy(), list(Folded(A=1).values())
        Stack([3, 1]) + [2], [0] + Stack("a"), type(Stack("abc")[1:]), Stack([1]) * 2 == [1, 1], list(Stack("ab"))
        after(Stack([3, 1]), lambda s: s.append(2), lambda s: s.sort(reverse=True), lambda s: s.pop(), copy.copy)
        """,
    )


def test_named_tuples(same_values):
    same_values(
        IMPORTS
        + '''
    from typing import Generic, NamedTuple, TypeVar
    T = TypeVar("T")
    P = namedtuple("P", "x, y z", defaults=[0])

    class Typed(NamedTuple):
        """Documented."""
        name: str
        count: int = 1
        def twice(self):
            return self._replace(count=self.count * 2)

    class Pair(NamedTuple, Generic[T]):
        first: T

    class Checked(P):
        def __new__(cls, x):
            return super().__new__(cls, x, y=-x)

    def matched(value):
        match value:
            case P(x, z=0):
                return x
            case [name, _]:
                return name
    ''',
        """
        P(1, 2), P(z=3, y=2, x=1), P(1, 2)[1:], P(1, 2).y, P(1, 2) == (1, 2, 0), {(1, 2, 0): 5}[P(1, 2)], P, P.__mro__
        P.__doc__, P._fields, P._field_defaults
        P._make("abc"), P(1, 2)._asdict(), P(1, 2)._replace(z=5), P(1, 2) + (1,)
        Typed("a").twice(), Typed.__bases__, Typed.__annotations__, Typed.__doc__, Typed("a").count
        Typed._field_defaults
        Pair(1), Pair[int](2), Checked(3), Checked(3)._replace(x=1), matched(P(4, 5)), matched(Typed("n"))
        "%s %s" % Typed("a"), json.dumps(P(1, 2)), sorted([P(2, 1), P(1, 3)]), copy.deepcopy(P([1], 2)), [*P(1, 2)]
        NamedTuple("N", [("a", int)])(1), namedtuple("R", "a def a _b", rename=True)._fields, namedtuple("E", [])()
        after(Checked(1), lambda c: setattr(c, "note", 1), vars)
        ~P(1)
        ~P(1, 2, 3, 4)
        ~P(1, 2, w=1)
        P._make([1])
        P(1, 2)._replace(w=1)
        setattr(P(1, 2), "x", 1)
        setattr(Checked(1), "x", 1)
        setattr(Typed("a"), "other", 1)
        namedtuple("N", "a a")
        namedtuple("N", "_a")
        namedtuple("N", "class")
        namedtuple("a b", "c")
        namedtuple("N", "a", defaults=[1, 2])
        """,
    )


def test_deque(same_values):
    same_values(
        IMPORTS,
        """
        deque(), deque("abc", 2), deque("abc", maxlen=0), deque([1]).maxlen, deque("ab") + deque("c")
        deque("ab", 3) * 2
        deque("ab") == deque("ab", 5), deque("ab") == ["a", "b"], deque("ab") < deque("b"), list(reversed(deque("ab")))
        copy.copy(deque("ab", 4)), copy.deepcopy(deque([[1]])), deque[int], "b" in deque("ab"), 2 * deque("a")
        after(deque("ab"), lambda d: d.append(d)), after(deque("ab"), lambda d: d.extend(d), lambda d: d.extendleft(d))
        after(deque("a"), lambda d: [d.append(1) for _ in d])
        deque("ab")[0:1]
        deque("ab")[2]
        deque().pop()
        deque("ab").remove("c")
        deque("ab", 2).insert(0, 1)
        deque([], -1)
        deque("a") + ["b"]
        ~hash(deque())
        """,
    )


def test_any_sequence_of_operations(same_on_cases):
    same_on_cases(
        """
        from collections import OrderedDict, deque

        def run(target, steps, actions):
            seen = []
            for choice, n in steps:
                try:
                    seen.append(actions[choice % len(actions)](n))
                except (IndexError, KeyError, ValueError) as error:
                    seen.append(type(error).__name__)
            return seen, target

        def check_deque(maxlen, steps):
            d = deque(range(5), maxlen)
            return run(d, steps, [
                d.append, d.appendleft, d.rotate, d.remove, d.count, d.index, d.__getitem__, d.__delitem__,
                lambda n: d.pop(), lambda n: d.popleft(), lambda n: d.extend(range(n)), lambda n: d.reverse(),
                lambda n: d.extendleft(range(n)), lambda n: d.insert(n, 0), lambda n: d.__setitem__(n, 7),
            ])

        def check_dict(_, steps):
            d = dict.fromkeys(range(5))
            return run(d, steps, [d.setdefault, d.pop, lambda n: d.popitem(), lambda n: d.setdefault(n / 2)])

        def check_ordered_dict(_, steps):
            d = OrderedDict.fromkeys(range(5))
            return run(d, steps, [
                d.setdefault, d.pop, d.move_to_end, lambda n: d.move_to_end(float(n), last=False),
                lambda n: d.popitem(), lambda n: d.popitem(last=False), lambda n: d.update({n: n, (n,): n}),
            ])
        """,
        st.tuples(
            st.none() | st.integers(0, 17),
            st.lists(st.tuples(st.integers(0, 14), st.integers(-6, 9)), min_size=10, max_size=30),
        ),
        count=30,
    )


def test_abstract_classes(same_values):
    same_values(
        """
        import collections, numbers, types
        from abc import *
        from collections.abc import *

        class Shape(ABC):
            @abstractmethod
            def area(self): ...
            @property
            @abstractmethod
            def name(self): ...
            @classmethod
            @abstractmethod
            def unit(cls): ...

        class Half(Shape):
            name = "half"

        class Whole(Half):
            def area(self): return 1
            unit = None

        @Shape.register
        class Foreign: pass

        class Quacks(metaclass=ABCMeta):
            @classmethod
            def __subclasshook__(cls, other):
                return any("quack" in base.__dict__ for base in other.__mro__) or NotImplemented

        class Duck:
            def quack(self): ...
            def __len__(self): return 0
            __iter__ = None

        class Row(MutableSequence):
            def __init__(self, items): self.items = list(items)
            def __getitem__(self, i): return self.items[i]
            def __setitem__(self, i, value): self.items[i] = value
            def __delitem__(self, i): del self.items[i]
            def __len__(self): return len(self.items)
            def insert(self, i, value): self.items.insert(i, value)

        class Table(MutableMapping[str, int]):
            def __init__(self, **items): self.cells = items
            def __getitem__(self, key): return self.cells[key]
            def __setitem__(self, key, value): self.cells[key] = value
            def __delitem__(self, key): del self.cells[key]
            def __iter__(self): return iter(self.cells)
            def __len__(self): return len(self.cells)

        class Bag(MutableSet):
            def __init__(self, items=()): self.items = dict.fromkeys(items)
            def __contains__(self, item): return item in self.items
            def __iter__(self): return iter(self.items)
            def __len__(self): return len(self.items)
            def add(self, item): self.items[item] = None
            def discard(self, item): self.items.pop(item, None)
            def __repr__(self): return "".join(self)

        KINDS = [
            Hashable, Callable, Sized, Container, Iterable, Iterator, Reversible, Collection, Generator, Sequence,
            MutableSequence, Set, MutableSet, Mapping, MutableMapping, KeysView, ItemsView, ValuesView, MappingView,
            numbers.Number, numbers.Real, numbers.Rational, numbers.Integral,
        ]
        kinds = lambda *values: [[kind.__name__ for kind in KINDS if isinstance(value, kind)] for value in values]
        after = lambda target, *steps: ([step(target) for step in steps], list(target))
        """,
        """
        Shape()
        Half()
        Whole().area(), sorted(Half.__abstractmethods__), isinstance(Foreign(), Shape), issubclass(Foreign, Half)
        isinstance(Duck(), Quacks), isinstance(1, Quacks), issubclass(Whole, Shape), type(Shape), isinstance([], Row)
        kinds(1, True, 1.5, None, len, int, Duck(), lambda: 1)
        kinds("", b"", bytearray(), [], (), range(1))
        kinds({}, set(), frozenset(), {}.keys(), {}.values(), {}.items())
        kinds(iter([]), (x for x in []), zip(), Row(""), Table(), Bag(), Table().keys())
        kinds(collections.deque(), collections.Counter(), collections.ChainMap(), types.MappingProxyType({}))
        Sequence()
        after(Row("abc"), lambda r: r.append("d"), Row.reverse, Row.pop, lambda r: r.remove("c"), lambda r: r.extend(r))
        list(reversed(Row("ab"))), Row("aba").index("a", 1), Row("aba").count("a"), "b" in Row("ab")
        Row("a").index("b")
        after(Table(a=1), lambda t: t.update({"b": 2}, c=3), Table.popitem, lambda t: t.pop("z", 0), dict)
        Table(a=1) == {"a": 1}, list(Table(a=1).items()), Table(a=1).keys() & "ab", Table().setdefault("a", 2)
        Table().pop("a")
        hash(Table())
        Bag("ab") | "bc", Bag("ab") & "bc", Bag("ab") - "b", Bag("ab") ^ "bc", "abc" - Bag("a"), {"b"} | Bag("a")
        Bag("a") < Bag("ab"), Bag("ab") == {"a", "b"}, {"a"} <= Bag("ab"), Bag("a").isdisjoint("b")
        after(Bag("abc"), Bag.pop, lambda b: b.__ixor__("cd"), lambda b: b.__iand__("d"))
        Iterable[int], Mapping[str, list[int]], Callable[[int], str], Sequence
        """,
    )
