"""Each program is as small as it can be, so that the linker drops all that it does not name."""

import pytest

PROGRAMS = [
    "from dataclasses import dataclass\n@dataclass\nclass A:\n x: int\nprint(A(1), A(1) == A(1))",
    "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass A:\n x: int\ntry: A(1).x = 2\n"
    "except AttributeError as error: print(error, {A(1): 1}[A(1)])",
    "from dataclasses import dataclass\n@dataclass(slots=True)\nclass A:\n x: int = 1\ntry: A().y = 2\n"
    "except AttributeError: print(A())",
    "from dataclasses import dataclass, field\n@dataclass\nclass A:\n x: list = field(default_factory=list)\n"
    "match A():\n case A([]): print(1)",
    "from dataclasses import dataclass\ntry:\n @dataclass\n class A:\n  x: list = []\nexcept ValueError: print(1)",
    "from dataclasses import make_dataclass\nprint(make_dataclass('A', ['x'])(1))",
    "from typing import NamedTuple\nclass A(NamedTuple):\n x: int\nprint(A(1), A(x=2).x)",
    "from collections import namedtuple\nprint(namedtuple('A', 'x')(1))",
    "from typing import TypedDict\nclass A(TypedDict, total=False):\n x: int\nprint(A(x=1))",
    "from typing import Generic, TypeVar\nclass A(Generic[TypeVar('T')]): pass\nprint(A[int])",
    "from typing import Protocol\nclass A(Protocol): pass\nclass B(A): pass\nprint(isinstance(B(), B))",
    "from typing import SupportsAbs\nprint(isinstance(1, SupportsAbs))",
    "from typing import Optional, Pattern\nprint(Optional[int], Pattern[str])",
    "import re, typing\nprint(isinstance(re.compile('a'), typing.Pattern), re.I)",
    "from abc import ABC, abstractmethod\nclass A(ABC):\n @property\n @abstractmethod\n def f(self): ...\n"
    "try: A()\nexcept TypeError as error: print(error)",
    "from collections.abc import Reversible\nprint(isinstance({}, Reversible), isinstance(1, Reversible))",
    "from collections.abc import Callable, Hashable\nprint(isinstance(print, Callable), isinstance([], Hashable))",
    "from collections.abc import Generator\nprint(isinstance((x for x in 'a'), Generator))",
    "from collections.abc import Collection\nprint(isinstance('', Collection), isinstance(range(1), Collection))",
    "from collections import ChainMap, UserList\nprint(ChainMap({1: 2}), UserList())",
    "from collections import Counter\nprint(Counter({'a': 2}), Counter('a') != Counter(a=1, b=0))",
    "from collections import Counter, OrderedDict\nprint(Counter(OrderedDict(a=2)))",
    "from collections import defaultdict, deque\nprint(defaultdict(deque)[1])",
    "from enum import Enum\nclass A(Enum):\n X = 1\nprint(A.X, [A.X], f'{A.X}')",
    "from enum import IntEnum\nclass A(IntEnum):\n X = 1\nprint(A.X, [A.X], f'{A.X}')",
    "from enum import Enum\nclass A(str, Enum):\n X = 'x'\nprint(A.X, [A.X], f'{A.X}')",
    "from enum import Enum\nclass A(Enum):\n name = 1\n value = 2\nprint(list(A), A.name.value)",
    "from enum import IntFlag\nprint([IntFlag('A', 'x y')(3)])",
    "from functools import cache\n@cache\ndef f(): return 1\nprint(f(), f.cache_info())",
    "from functools import wraps\n@wraps(len)\ndef f(): pass\nprint(f.__name__)",
    "from functools import cached_property\nclass A:\n @cached_property\n def x(self): return 1\nprint(A().x)",
    "from functools import total_ordering\n@total_ordering\nclass A:\n def __le__(self, other): return True\n"
    "print(A() > A())",
    "from contextlib import contextmanager\n@contextmanager\ndef f(): yield 1\nwith f() as x: print(x)",
    "from contextlib import AbstractContextManager, suppress\nprint(isinstance(suppress(), AbstractContextManager))",
    "from copy import deepcopy\nclass A(dict): pass\nprint(deepcopy(A(a=[1])))",
    "from itertools import count, islice\nprint(list(islice(count(0.5), 2)))",
    "import operator\nclass A:\n f = operator.add\nprint(A().f(1, 2))",
    "import io, sys\nkept, sys.stdout = sys.stdout, io.StringIO()\nprint(1)\nsys.stdout = kept\nprint(2)",
]


@pytest.mark.parametrize("source", PROGRAMS, ids=range(len(PROGRAMS)))
def test_a_small_program_keeps_what_it_needs(python, source):
    python.agrees(source)
