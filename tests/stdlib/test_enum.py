ENUMS = """
    import copy, json, operator
    from dataclasses import dataclass
    from enum import *

    class Color(Enum):
        RED = 1
        GREEN = auto()
        CRIMSON = 1
        BLUE = auto()
        LIST = [1]
        limit = nonmember(5)
        __private = 3
        def describe(self): return self.name.title()
        @property
        def double(self): return self.value * 2
        @classmethod
        def _missing_(cls, value): return cls.__members__.get(value)

    class Level(IntEnum):
        LOW = 1
        HIGH = auto()

    class Mode(StrEnum):
        FAST = auto()
        SLOW = "Slow"

    class Mixed(str, Enum):
        A = "a"
        name = "n"
        value = "v"

    class Shown(str, Enum):
        A = "a"
        def __str__(self): return self.value * 2

    class Ratio(float, Enum):
        HALF = 0.5

    class Planet(Enum):
        EARTH = (6, 2)
        def __init__(self, mass, radius): self.density = mass / radius

    class Coin(int, Enum):
        def __new__(cls, value, label):
            member = int.__new__(cls, value)
            member._value_, member.label = value, label
            return member
        DIME = 10, "dime"
        NEXT = 11, "next"

    class Numbered(Enum):
        def __new__(cls):
            member = object.__new__(cls)
            member._value_ = len(cls.__members__) + 1
            return member

    class Step(Numbered):
        A = ()
        B = ()

    class Named(Enum):
        def _generate_next_value_(name, start, count, last_values): return f"{name}{count}"
        NORTH = auto()
        SOUTH = auto()
        DOWN = SOUTH

    @dataclass(frozen=True)
    class Size:
        width: int

    class Paper(Size, Enum):
        A4 = 210

    class Access(Flag):
        NONE = 0
        R = auto()
        W = auto()
        RW = R | W
        X = auto()

    class Bits(IntFlag):
        B = 2
        A = 1
        D = 8

    class Loose(Flag, boundary=CONFORM):
        A = 1

    class Ejecting(Flag, boundary=EJECT):
        A = 1

    class Operation(Enum):
        ADD = operator.add

    def texts(*members):
        return [(m, str(m), f"{m}", f"{m:>12}", "%s" % (m,), m.name, m.value) for m in members]

    def extend():
        class More(Color):
            PINK = 9

    def matched(value):
        match value:
            case Color.RED | Level.LOW:
                return True
"""


def test_members(same_values):
    same_values(
        ENUMS,
        """
        list(Color), list(reversed(Level)), len(Color), Color, type(Color), Color.__members__, Color.limit
        bool(Numbered)
        Color(1), Color["BLUE"], Color("GREEN"), Color(Color.RED), Color.CRIMSON, Color(1.0), Color.RED.BLUE
        Color.RED.describe(), Color.BLUE.double, Color.RED == 1, Color.RED in Color, Level.LOW in Color, Color([1])
        texts(Color.RED, Level.HIGH, Mode.FAST)
        texts(Mixed.A, Mixed.name, Mixed.value, Shown.A, Ratio.HALF)
        texts(Planet.EARTH, Coin.DIME, Step.B, Named.DOWN), Planet((6, 2)).density, Coin(11).label
        texts(Paper.A4), Paper.A4.width, list(Operation), Operation.ADD.value(1, 2)
        Level.LOW + 1, Level.LOW < Level.HIGH, "ab"[Level.LOW], {1: "x"}[Level.LOW], {Level.LOW: "x"}[1]
        f"{Level.LOW:03d}"
        Mode.FAST == "fast", Mode.SLOW.upper(), {"fast": 1}[Mode.FAST], "-".join(Mode), Mode("Slow"), Mixed.A + "b"
        json.dumps({Mode.FAST: [Level.LOW, Mixed.A, Ratio.HALF]}), copy.deepcopy([Color.RED])[0] is Color.RED
        isinstance(Level.LOW, int), isinstance(Level.LOW, Enum), Level.__mro__, matched(1), matched(Color.BLUE)
        Color(9)
        Level("1")
        Color["PINK"]
        ~Color.PINK
        Color.RED < Color.BLUE
        setattr(Color, "RED", 2)
        delattr(Color, "RED")
        ~setattr(Color.RED, "value", 2)
        extend()
        unique(Color)
        unique(Level), list(Enum("E", "a, b c")), list(IntEnum("E", ["a"], start=5)), list(StrEnum("E", "A"))
        list(Enum("E", {"a": "x"})), list(Enum("E", [("a", 2)], type=int)), list(Flag("E", "a b c"))
        StrEnum("E", {"a": 1})
        Enum("E", "_a_")
        """,
    )


def test_flags(same_values):
    same_values(
        ENUMS,
        """
        list(Access), list(Access.__members__), Access, list(Bits), len(Access.RW), list(Bits(11))
        texts(Access.RW, Access.R | Access.X, Access.R & Access.W, ~Access.R)
        texts(Access(7), Access(-1), Access.RW ^ Access.R)
        texts(Bits.A | Bits.B, Bits(0), Bits(4), Bits(5), Bits(33), ~Bits.A, ~Bits(33), Bits(-1), Bits(-40))
        Bits.A | 8, 8 | Bits.A, 3 & Bits.A, Bits.A ^ 1, Bits.A + 1, Bits.A == 1, Bits(3) is Bits.A | Bits.B
        Access.R in Access.RW, Access.X in Access.RW, bool(Access.NONE), bool(Bits(0)), bool(Bits(4))
        Access.RW in Access
        Loose(3), Ejecting(3), Ejecting(1), ~Loose.A, KEEP, list(FlagBoundary)
        ~Access(8)
        Access("R")
        Access.R | 1
        Access.R | Bits.A
        ~1 in Access.RW
        """,
    )
