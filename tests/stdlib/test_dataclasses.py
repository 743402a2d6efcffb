CLASSES = """
    import abc, copy, typing
    from collections import namedtuple
    from dataclasses import *
    from functools import cached_property
    from typing import ClassVar, Generic, TypeVar

    @dataclass
    class Item:
        name: str
        price: float = 1.5
        tags: list[str] = field(default_factory=list)
        secret: str = field(default="s", repr=False, compare=False, metadata={"hide": True})
        made: ClassVar[int] = 0
        other: typing.ClassVar[list] = []
        quoted: "ClassVar[int]" = 3
        plain = 4

    @dataclass(frozen=True, order=True)
    class Point:
        x: int
        y: int = 0

        @cached_property
        def norm(self):
            return self.x + self.y

    class Labelled(Point):
        pass

    @dataclass(frozen=True)
    class Deep(Point):
        z: int = 0
        x: int = 9

    @dataclass
    class Options:
        a: int
        scale: InitVar[int] = 2
        _: KW_ONLY
        b: int
        c: int = 3
        total: int = field(init=False)
        fixed: int = field(init=False, default=7)

        def __post_init__(self, scale):
            self.total = (self.a + self.b) * scale

    @dataclass(slots=True, kw_only=True)
    class Slotted:
        a: int = 1
        b: int = field(default=2, kw_only=False)
        c: int = field(default=3, init=False)

    @dataclass
    class Node:
        children: list = field(default_factory=list)
        action: object = len
        method: object = lambda: 5

    def attempt(action, *args):
        action(*args)
        return args[0]

    def make(body, *bases, **options):
        return make_dataclass("Made", body, bases=bases, **options)
"""


def test_generated_methods(same_values):
    same_values(
        CLASSES,
        """
        Item("a"), Item("a", 2, ["x"], "t"), Item(price=2, name="b"), Item.price, Item.secret, Item.__match_args__
        Item("a") == Item("a", secret="other"), Item("a") != Item("b"), Item("a") == ("a",), Point(1) == Labelled(1)
        Item("a").tags is Item("a").tags, hasattr(Item, "tags"), vars(Item("a")), Item.__hash__
        ~Item()
        ~Item("a", 1, [], "", 5)
        ~Item("a", name="b")
        ~Item("a", made=1)
        hash(Item("a"))
        Item("a") < Item("b")
        sorted([Point(2), Point(1, 5), Point(1, 2)]), Point(1) <= Point(1), Point(1) > Point(1), Point(2) >= Point(1)
        Point(1) < Deep(1)
        {Point(1): "a", Point(1.0, False): "b"}, len({Point(1), Point(1), Point(2)}), hash(Point(1)) == hash((1, 0))
        Deep(), Deep(1, 2, 3), Labelled(4), Point(1, 2).norm
        setattr(Point(1), "x", 2)
        setattr(Point(1), "new", 2)
        delattr(Point(1), "x")
        setattr(Labelled(1), "x", 2)
        vars(attempt(setattr, Labelled(1), "label", 2))
        Options(1, b=2), Options(1, 10, c=0, b=2), vars(Options(1, b=2)), Options.__match_args__
        ~Options(1)
        ~Options(1, 2, 3)
        Slotted(), Slotted(5, a=4), Slotted.__slots__, attempt(setattr, Slotted(), "a", 8)
        setattr(Slotted(), "d", 1)
        Slotted().__dict__
        Node().action("abc"), Node().method()
        repr(attempt(lambda node: node.children.append(node), Node([], 1, 2)))
        """,
    )


def test_functions(same_values):
    same_values(
        CLASSES,
        """
        [(f.name, f.type, f.default is MISSING, f.init, f.repr, f.compare, f.kw_only, f.metadata) for f in fields(Item)]
        [f.name for f in fields(Options(1, b=2))], list(Options.__dataclass_fields__), fields(Item)[2].default_factory
        is_dataclass(Item), is_dataclass(Labelled(1)), is_dataclass(int), is_dataclass(None), InitVar[int]
        fields(3)
        asdict(Item("a", tags=[Point(1), (Point(2),), {"k": Point(3)}, {4}, namedtuple("N", "p")(Point(5))]))
        astuple(Item("a", tags=[Point(1)])), astuple(Point(1), tuple_factory=list), asdict(Point(1), dict_factory=list)
        asdict(Item)
        replace(Point(1, 2), y=5), replace(Options(1, b=2), scale=3), replace(Item("a", tags=[1]), name="b")
        replace(Options(1, b=2), total=3)
        ~replace(Point(1), w=3)
        replace(1)
        copy.copy(Point(1)), copy.deepcopy(Slotted(4)), copy.deepcopy(Item("a", tags=[[1]]))
        make(["a", ("b", int), ("c", int, 3), ("d", list, field(default_factory=list))])(1, 2), make([])()
        make([("z", int, 1)], Point, frozen=True)(5), make([("a", ClassVar[int], 1), ("b", InitVar[int])])(1)
        make([("a", int, 1), "b"])
        make([("a", list, [])])
        make([("a", Item, Item("a"))])
        make(["a"], Point)
        make([], Item, frozen=True)
        make([], order=True, eq=False)
        make([], order=True, namespace={"__lt__": max})
        make([], frozen=True, namespace={"__setattr__": max})
        make([], unsafe_hash=True, namespace={"__hash__": max})
        make([], namespace={"a": field()})
        make([("a", InitVar[int], field(default_factory=int))])
        make(["a", "a"])
        field(default=1, default_factory=int)
        hash(make(["a"], unsafe_hash=True)(1)) == hash((1,)), make(["a"], eq=False).__hash__ is None
        hash(make(["a"], frozen=True, namespace={"__eq__": lambda a, b: True})(1)) == hash((1,))
        hash(make(["a"], namespace={"__hash__": lambda self: 4})(1)), make(["self"])(self=1)
        repr(make(["a"], namespace={"__repr__": lambda self: "mine"})(1))
        """,
    )


def test_with_other_features(same_output):
    same_output("""
        from abc import ABC, abstractmethod
        from dataclasses import dataclass, field
        from typing import ClassVar as Shared, Generic, TypeVar

        T = TypeVar("T")

        class Positive:
            def __set_name__(self, owner, name):
                self.name = "_" + name
            def __get__(self, instance, owner):
                return 1 if instance is None else getattr(instance, self.name)
            def __set__(self, instance, value):
                setattr(instance, self.name, abs(value))

        class Shown(ABC):
            @abstractmethod
            def __repr__(self): ...

        @dataclass
        class Box(Shown, Generic[T]):
            item: T
            size: int = Positive()
            boxes: Shared[int] = 0

        @dataclass
        class Watched:
            a: int
            def __setattr__(self, name, value):
                print("set", name)
                super().__setattr__(name, value * 2)

        @dataclass
        class Failure(Exception):
            code: int

        @dataclass
        class Own:
            a: int = 0
            def __init__(self):
                self.a = 5

        def local():
            @dataclass
            class Inner:
                a: int
            return Inner(1)

        print(Box[int](1), Box("a", -4), Watched(2), local())
        try:
            print(Own())
        except TypeError:
            print("replaced")
        try:
            raise Failure(404)
        except Failure as error:
            print(repr(error), error, error.args)
        match Box([1], 2):
            case Box([first], size=2):
                print(first)
    """)
