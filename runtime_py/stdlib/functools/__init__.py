"""Functions that make or adapt functions."""

from ._caches import cache as cache
from ._caches import cached_property as cached_property
from ._caches import lru_cache as lru_cache
from ._dispatch import singledispatch as singledispatch
from ._dispatch import singledispatchmethod as singledispatchmethod
from ._ordering import cmp_to_key as cmp_to_key
from ._ordering import total_ordering as total_ordering
from ._wrapping import WRAPPER_ASSIGNMENTS as WRAPPER_ASSIGNMENTS
from ._wrapping import WRAPPER_UPDATES as WRAPPER_UPDATES
from ._wrapping import partial as partial
from ._wrapping import partialmethod as partialmethod
from ._wrapping import reduce as reduce
from ._wrapping import update_wrapper as update_wrapper
from ._wrapping import wraps as wraps
