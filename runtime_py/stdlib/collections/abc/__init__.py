"""The abstract classes of containers."""

from ._basic import Callable as Callable
from ._basic import Collection as Collection
from ._basic import Container as Container
from ._basic import Generator as Generator
from ._basic import Hashable as Hashable
from ._basic import Iterable as Iterable
from ._basic import Iterator as Iterator
from ._basic import Reversible as Reversible
from ._basic import Sized as Sized
from ._mappings import ItemsView as ItemsView
from ._mappings import KeysView as KeysView
from ._mappings import Mapping as Mapping
from ._mappings import MappingView as MappingView
from ._mappings import MutableMapping as MutableMapping
from ._mappings import ValuesView as ValuesView
from ._sequences import MutableSequence as MutableSequence
from ._sequences import Sequence as Sequence
from ._sets import MutableSet as MutableSet
from ._sets import Set as Set
