"""Containers beyond the built-in ones."""

from ._chain_map import ChainMap as ChainMap
from ._counter import Counter as Counter
from ._deque import deque as deque
from ._dicts import OrderedDict as OrderedDict
from ._dicts import defaultdict as defaultdict
from ._namedtuple import namedtuple as namedtuple
from ._user_string import UserString as UserString
from ._wrappers import UserDict as UserDict
from ._wrappers import UserList as UserList
