"""How two sequences differ."""

from ._deltas import Differ as Differ
from ._deltas import ndiff as ndiff
from ._deltas import restore as restore
from ._deltas import unified_diff as unified_diff
from ._matching import Match as Match
from ._matching import SequenceMatcher as SequenceMatcher
from ._matching import get_close_matches as get_close_matches
