"""Building blocks for iteration. Each checks its arguments at once, and only then starts to be lazy."""

from ._combinatorics import combinations as combinations
from ._combinatorics import combinations_with_replacement as combinations_with_replacement
from ._combinatorics import permutations as permutations
from ._combinatorics import product as product
from ._streams import accumulate as accumulate
from ._streams import chain as chain
from ._streams import compress as compress
from ._streams import count as count
from ._streams import cycle as cycle
from ._streams import dropwhile as dropwhile
from ._streams import filterfalse as filterfalse
from ._streams import groupby as groupby
from ._streams import islice as islice
from ._streams import pairwise as pairwise
from ._streams import repeat as repeat
from ._streams import starmap as starmap
from ._streams import takewhile as takewhile
from ._streams import tee as tee
from ._streams import zip_longest as zip_longest
