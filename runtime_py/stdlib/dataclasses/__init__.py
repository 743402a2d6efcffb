"""Classes whose methods follow from their annotated fields."""

from ._decorator import FrozenInstanceError as FrozenInstanceError
from ._decorator import dataclass as dataclass
from ._fields import KW_ONLY as KW_ONLY
from ._fields import MISSING as MISSING
from ._fields import Field as Field
from ._fields import InitVar as InitVar
from ._fields import field as field
from ._functions import asdict as asdict
from ._functions import astuple as astuple
from ._functions import fields as fields
from ._functions import is_dataclass as is_dataclass
from ._functions import make_dataclass as make_dataclass
from ._functions import replace as replace
