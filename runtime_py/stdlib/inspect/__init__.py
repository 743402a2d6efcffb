"""Signatures, and what kind of thing an object is. A program does not carry its source or its frames."""

from ._objects import cleandoc as cleandoc
from ._objects import getdoc as getdoc
from ._objects import getmembers as getmembers
from ._objects import getmro as getmro
from ._objects import isabstract as isabstract
from ._objects import isclass as isclass
from ._objects import iscoroutinefunction as iscoroutinefunction
from ._objects import isfunction as isfunction
from ._objects import isgenerator as isgenerator
from ._objects import ismethod as ismethod
from ._objects import unwrap as unwrap
from ._signatures import BoundArguments as BoundArguments
from ._signatures import Parameter as Parameter
from ._signatures import Signature as Signature
from ._signatures import signature as signature
