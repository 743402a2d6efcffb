def attempt(f):
    try:
        return f()
    except Exception as error:
        return type(error).__name__


class Base:
    kind = "base"
    registry = []

    def __init_subclass__(cls, tag=None, **rest):
        super().__init_subclass__(**rest)
        Base.registry.append((cls.__name__, tag))

    def __init__(self, **rest):
        self.trail = ["Base"]

    def who(self):
        return ["Base"]

    @classmethod
    def make(cls, **options):
        return cls(**options)

    @staticmethod
    def helper(a, b=1):
        return a + b

    @property
    def size(self):
        return 1


class Left(Base, tag="l"):
    def __init__(self, left=0, **rest):
        super().__init__(**rest)
        self.trail.append(("Left", left))

    def who(self):
        return ["Left"] + super().who()

    @property
    def size(self):
        return super().size + 1


class Right(Base):
    kind = "right"

    def __init__(self, right=0, **rest):
        Base.__init__(self, **rest)
        self.trail.append(("Right", right))

    def who(self):
        return ["Right"] + super(Right, self).who()

    @classmethod
    def make(cls, **options):
        return super().make(right=9, **options)


class Both(Left, Right):
    def who(self):
        parent = super()
        return ["Both", __class__.__name__] + parent.who()


both = Both.make(left=1)
print(both.trail, both.who(), both.kind, both.size, both.helper(1), Both.helper(1, b=5), Base.registry)
print([c.__name__ for c in Both.__mro__], Both.__bases__, Base.__subclasses__(), type(both), type(Both), both.__class__)
print(attempt(lambda: setattr(both, "size", 1)), issubclass(Both, (int, Right)), isinstance(both, Left | None))
Base.kind, Base.added = "changed", lambda self: "added"
Left.who = lambda self: ["patched"]
print(Left.kind, Left().kind, both.kind, both.added(), both.who())
del Right.kind
print(both.kind, Both.kind)


def inconsistent():
    class Bad(Base, Left):
        pass


print(attempt(inconsistent))


class Positive:
    def __set_name__(self, owner, name):
        self.name = name

    def __get__(self, instance, owner=None):
        return self if instance is None else instance.__dict__[self.name]

    def __set__(self, instance, value):
        if value <= 0:
            raise ValueError(self.name)
        instance.__dict__[self.name] = value


class Lazy:
    def __get__(self, instance, owner):
        instance.lazy = "stored"
        return "computed"


class Order:
    amount = Positive()
    lazy = Lazy()

    def __init__(self, amount):
        self.amount = amount

    @property
    def broken(self):
        return self.no_such_attribute_at_all

    def __getattr__(self, name):
        if name.startswith("no_"):
            raise AttributeError(name)
        return f"default {name}"


order = Order(3)
print(order.amount, attempt(lambda: setattr(order, "amount", -1)), order.amount, order.lazy, order.lazy, vars(order))
print(order.other, order.broken, getattr(order, "no_x", None), hasattr(order, "no_y"), Order.amount.name)


class Frozen:
    def __init__(self, **fields):
        self.__dict__.update(fields)
        object.__setattr__(self, "extra", 1)

    def __setattr__(self, name, value):
        raise TypeError(name)

    def __delattr__(self, name):
        print("deleting", name)
        super().__delattr__(name)


frozen = Frozen(a=1)
del frozen.extra
print(frozen.a, attempt(lambda: setattr(frozen, "a", 2)), frozen.__dict__, {**vars(frozen)}, vars(frozen) == {"a": 1})


class Slotted:
    __slots__ = ("a", "b")


slotted = Slotted()
slotted.a = 1
print(
    slotted.a, attempt(lambda: slotted.b), attempt(lambda: setattr(slotted, "c", 1)), attempt(lambda: slotted.__dict__)
)
print(
    attempt(lambda: setattr(object(), "a", 1)),
    attempt(lambda: setattr([], "a", 1)),
    attempt(lambda: setattr(int, "a", 1)),
)


class Single:
    instance = None

    def __new__(cls, *args):
        if cls.instance is None:
            cls.instance = super().__new__(cls)
        return cls.instance

    def __init__(self, value):
        self.value = value


print(Single(1) is Single(2), Single.instance.value)


class Temperature:
    """Degrees."""

    unit: str = "C"
    scale: list[int]

    def __init__(self):
        self._value = 0

    @property
    def value(self):
        return self._value

    @value.setter
    def value(self, new):
        self._value = new * 2

    @value.deleter
    def value(self):
        self._value = None

    class Inner:
        pass

    def __class_getitem__(cls, item):
        return f"{cls.__name__}[{item}]"


t = Temperature()
t.value += 2
print(
    t.value,
    Temperature.__doc__,
    t.__doc__,
    Slotted.__doc__,
    Temperature.Inner,
    Temperature[1],
    Temperature.__annotations__,
)
del t.value
print(t.value, Temperature.Inner.__qualname__, Temperature.__module__, "value" in vars(Temperature))


class Stripped:
    def __set_name__(self, owner, name):
        self.name = name

    def __set__(self, instance, value):
        instance.__dict__[self.name] = value.strip()


class Form:
    title = Stripped()


class Proxy:
    __slots__ = ()

    def __getattr__(self, name):
        return name


form = Form()
print(type(form.title).__name__, setattr(form, "title", " a "), form.title, vars(form), vars(Proxy()))
