"""The capitalised names for built-in and standard classes."""

import collections
import contextlib
import re
from collections import abc

from ._classes import BareAlias

Text = str

Dict = BareAlias("Dict", dict, 2)
FrozenSet = BareAlias("FrozenSet", frozenset)
List = BareAlias("List", list)
Set = BareAlias("Set", set)
Tuple = BareAlias("Tuple", tuple, None)
Type = BareAlias("Type", type)

ChainMap = BareAlias("ChainMap", collections.ChainMap, 2)
Counter = BareAlias("Counter", collections.Counter)
DefaultDict = BareAlias("DefaultDict", collections.defaultdict, 2)
Deque = BareAlias("Deque", collections.deque)
OrderedDict = BareAlias("OrderedDict", collections.OrderedDict, 2)

AbstractSet = BareAlias("AbstractSet", abc.Set)
Callable = BareAlias("Callable", abc.Callable, 2)
Collection = BareAlias("Collection", abc.Collection)
Container = BareAlias("Container", abc.Container)
Generator = BareAlias("Generator", abc.Generator, 3)
Hashable = BareAlias("Hashable", abc.Hashable, 0)
ItemsView = BareAlias("ItemsView", abc.ItemsView, 2)
Iterable = BareAlias("Iterable", abc.Iterable)
Iterator = BareAlias("Iterator", abc.Iterator)
KeysView = BareAlias("KeysView", abc.KeysView)
Mapping = BareAlias("Mapping", abc.Mapping, 2)
MappingView = BareAlias("MappingView", abc.MappingView)
MutableMapping = BareAlias("MutableMapping", abc.MutableMapping, 2)
MutableSequence = BareAlias("MutableSequence", abc.MutableSequence)
MutableSet = BareAlias("MutableSet", abc.MutableSet)
Reversible = BareAlias("Reversible", abc.Reversible)
Sequence = BareAlias("Sequence", abc.Sequence)
Sized = BareAlias("Sized", abc.Sized, 0)
ValuesView = BareAlias("ValuesView", abc.ValuesView)

ContextManager = BareAlias("ContextManager", contextlib.AbstractContextManager)
Match = BareAlias("Match", re.Match)
Pattern = BareAlias("Pattern", re.Pattern)
