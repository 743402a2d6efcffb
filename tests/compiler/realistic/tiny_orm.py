import functools
import inspect
import operator


class Condition:
    def __init__(self, sql, test):
        self.sql, self.test = sql, test

    def __and__(self, other):
        return Condition(f"({self.sql} AND {other.sql})", lambda row: self.test(row) and other.test(row))

    def __invert__(self):
        return Condition(f"NOT {self.sql}", lambda row: not self.test(row))


class Field:
    def __init__(self, kind, default=None):
        self.kind, self.default = kind, default

    def __set_name__(self, owner, name):
        self.name = name

    def __get__(self, row, owner=None):
        return self if row is None else row.__dict__.get(self.name, self.default)

    def __set__(self, row, value):
        if not isinstance(value, self.kind):
            raise TypeError(f"{type(row).__qualname__}.{self.name} wants {self.kind.__name__}, got {value!r}")
        vars(row)[self.name] = value


for name, sign in {"eq": "=", "lt": "<", "ge": ">="}.items():
    def compare(field, value, *, sign=sign, decide=getattr(operator, name)):
        return Condition(f"{field.name} {sign} {value!r}", lambda row: decide(getattr(row, field.name), value))
    setattr(Field, f"__{name}__", compare)


def checked(function):
    signature = inspect.signature(function)

    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        for name, value in bound.arguments.items():
            wanted = signature.parameters[name].annotation
            if wanted is not inspect.Parameter.empty and not isinstance(value, wanted):
                raise TypeError(f"{function.__name__}({name}={value!r})")
        return function(*bound.args, **bound.kwargs)

    return wrapper


class Model:
    tables = {}

    def __init_subclass__(cls, table=None, **options):
        super().__init_subclass__(**options)
        cls.fields = [k for base in reversed(cls.__mro__) for k, v in vars(base).items() if isinstance(v, Field)]
        cls.rows = Model.tables[table or cls.__name__.lower()] = []

    def __init__(self, **values):
        for item in values.items():
            setattr(self, *item)
        self.rows.append(self)

    def __repr__(self):
        return f"{type(self).__name__}({', '.join(f'{k}={getattr(self, k)!r}' for k in self.fields)})"

    def __getattr__(self, name):
        if name.startswith("has_"):
            return lambda: name[4:] in self.__dict__
        raise AttributeError(name)

    @classmethod
    @checked
    def where(cls, condition: Condition, limit: int = 10):
        print(f"SELECT * FROM {cls.__name__} WHERE {condition.sql} LIMIT {limit}")
        return [*filter(condition.test, cls.rows)][:limit]

    def on_save(self):
        return "saved"


class User(Model, table="people"):
    name = Field(str)
    age = Field(int, 0)

    def on_login(self):
        return f"hello {self.name}"


Admin = type("Admin", (User,), {"level": Field(int, 1), "on_login": lambda self: super(Admin, self).on_login().upper()})

User(name="ann", age=31), User(name="bob"), User(name="cy", age=17)
root = Admin(name="root", level=9)
print(User.where((User.age >= 17) & ~(User.name == "cy")))
for attempt in (lambda: User(age="old"), lambda: User.where(User.age < 1, "all"), lambda: root.nothing):
    try:
        attempt()
    except (TypeError, AttributeError) as error:
        print(repr(error))
print(Model.tables, root.has_age(), root.has_level())
print({hook: getattr(root, hook)() for hook in dir(root) if hook.startswith("on_")})
print([cls.__name__ for cls in Admin.mro()], Admin.__base__, Admin.__module__, inspect.signature(User.where))
