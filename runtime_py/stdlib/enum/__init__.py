"""Enumerations."""

from ._enums import Enum as Enum
from ._enums import IntEnum as IntEnum
from ._enums import ReprEnum as ReprEnum
from ._enums import StrEnum as StrEnum
from ._enums import unique as unique
from ._flags import CONFORM as CONFORM
from ._flags import EJECT as EJECT
from ._flags import KEEP as KEEP
from ._flags import STRICT as STRICT
from ._flags import Flag as Flag
from ._flags import FlagBoundary as FlagBoundary
from ._flags import IntFlag as IntFlag
from ._members import auto as auto
from ._members import member as member
from ._members import nonmember as nonmember
from ._type import EnumMeta as EnumMeta
from ._type import EnumType as EnumType
