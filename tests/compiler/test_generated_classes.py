"""Generated class hierarchies, used and changed as the program runs, compared with CPython."""

import re

from tests.compiler.generated_cases import agree_both_ways, attempted, indented
from tests.compiler.text_cases import seeded

_SETUP = """
def log(label, value=None):
    print(label)
    return value

def said(value):
    if isinstance(value, tuple):
        return [said(each) for each in value]
    if isinstance(value, (Root, Reader, property)):
        return type(value).__name__
    return "callable" if callable(value) else shown(value)

class Root:
    __slots__ = ()

class Reader:
    def __get__(self, instance, owner):
        return "read", instance is None, owner.__name__

class Keeper(Reader):
    def __set__(self, instance, value):
        print("kept", said(value))
    def __delete__(self, instance):
        print("dropped")
"""
_OPERATORS = ["__add__", "__radd__", "__iadd__", "__lt__", "__gt__", "__eq__", "__ne__"]
# @ is the class's name, N an attribute, M a special method of two operands, and R what it answers.
_MEMBERS = [
    "N = '@'",
    "N = None",
    "N = Reader()",
    "N = Keeper()",
    "N = len",
    "def N(self, *args): return '@', said(self), args",
    "def N(self, *args): return '@', super().N(*args)",
    "N = property(lambda self: log('@ getter', 1))",
    "N = property(lambda self: self.absent, lambda self, value: log('@ setter'))",
    "N = classmethod(lambda cls, *args: ('@', cls.__name__, args))",
    "N = staticmethod(lambda *args: ('@', args))",
    "def __init__(self): super().__init__(); self.N = log('@ init', 2)",
    "def __getattr__(self, name): return log('@ getattr', name)",
    "def __setattr__(self, name, value): log('@ setattr'); super().__setattr__(name, value)",
    "def __call__(self, *args): return '@', args",
    "def __bool__(self): return log('@ bool', False)",
    "def __len__(self): return 2",
    "def __getitem__(self, key): return log('@ getitem', [4, 5][key])",
    "def __iter__(self): yield '@'",
    "def __contains__(self, item): return log('@ contains', [])",
    "def __index__(self): return log('@ index', 1)",
    "def __hash__(self): return 1",
    "__slots__ = ()",
    *(f"def {name}(self, other): return log('@ {name}', R)" for name in _OPERATORS * 2),
]
_STATEMENTS = """?O.N; ?O.N; ?O.N(1); ?O.N(); ?C.N; ?C.N(O); ?hasattr(O, 'N'); ?getattr(C, 'N', 0); ?super(C, O).N
O.N = V; O.N = V; del O.N; C.N = V; C.N = V; O.N += 1; O = C(); ?list(vars(O)); ?isinstance(O, C); ?O(1)
?[each.__name__ for each in C.__mro__]; C.M = lambda self, other: log('late', R); del C.M; ?not O; ?len(O); ?O[0]
?list(O); ?4 in O; ?[7, 8][O]; ?O + O; ?O + O; ?1 + O; ?O + 1.5; ?[] + O; ?O < O; ?O > O; ?1 < O; ?O == O; ?O != O
?None == O; ?O in [O]; ?[O] == [O]; ?(O,) < (O,); ?max(O, O); ?sum([O, O]); ?1 if O < O else 0; z = O; z += O; ?z"""
# An attribute that an object already has is not hidden by a data descriptor that its class gains later.
_CHANGES = ["C.N = Keeper()", "C.N = property(callable)", "del C.N"]
_CHOICES = {
    "N": "pq",
    "O": "xy",
    "C": ["K0", "K1", "K2", "K3"],
    "M": _OPERATORS,
    "R": ["NotImplemented", "NotImplemented", "True", "0", "'yes'"],
    "V": ["3", "None", "Reader()", "lambda *args: len(args)", "staticmethod(abs)"],
}


def _filled(random, template):
    return re.sub(r"\b[NOCMRV]\b", lambda match: random.choice(_CHOICES[match[0]]), template)


def _class(random, index):
    # Later classes first, so that there is an order of resolution.
    bases = sorted(random.sample(_CHOICES["C"][:index], min(index, random.choice([0, 1, 1, 2]))), reverse=True)
    members = [_filled(random, each) for each in random.choices(_MEMBERS, k=random.randint(1, 5))]
    return f"class K{index}({', '.join(bases) or 'Root'}):\n{indented(*members)}".replace("@", f"K{index}")


def _case(random):
    lines = [_class(random, index) for index in range(4)]
    lines += [attempted(_filled(random, random.choice(_CHANGES))), _filled(random, "x, y, z = K3(), C(), 0")]
    for statement in random.choices(re.split(r"; |\n", _STATEMENTS), k=14):
        text = _filled(random, statement)
        lines.append(attempted(f"print(said({text[1:]}))" if text[0] == "?" else text))
    return "\n".join(lines)


@seeded
def test_classes(python, random):
    agree_both_ways(python, [_case(random) for _ in range(30)], _SETUP)
