"""What every object that a script can hold has in common."""

import re
from collections.abc import Callable

from ..errors import Unmodelled
from ..run import Run

_CONSTANT = re.compile(r"[A-Z]\w*")
# What Google's methods look like. Other names, such as `then` and `toJSON`, are probes and must stay undefined.
_METHOD = re.compile(
    r"(?!toJSON$)[a-z]+[A-Z0-9]\w*|activate|append|build|check|clear|copy|create|evaluate|log|merge|open|protect"
    r"|randomize|remove|rename|show|sleep|sort|time|toast|translate|uncheck|unzip|zip"
)


class WrongArguments(Exception):
    """The arguments fit none of a method's signatures."""


class Remote:
    """A Python object that scripts reach through a handle."""

    @property
    def class_name(self) -> str:
        return type(self).__name__

    def find_method(self, name: str) -> Callable[..., object] | None:
        found = None if "_" in name else getattr(type(self), name, None)
        return found if callable(found) else None

    def find_constant(self, name: str) -> "Remote | None":
        found = getattr(type(self), name, None)
        return found if isinstance(found, Remote) else None

    def member_of(self, name: str) -> "Remote | bool | None":
        """A constant, True for a method, or None for undefined. A method with no model fails when it is called."""
        if _CONSTANT.fullmatch(name):
            constant = self.find_constant(name)
            if constant is None:
                raise Unmodelled(f"{self.class_name}.{name}")
            return constant
        return True if self.find_method(name) or _METHOD.fullmatch(name) else None

    def toString(self) -> str:
        return self.class_name


class Service(Remote):
    """An object whose methods are service calls, tied to the execution that obtained it."""

    def __init__(self, run: Run) -> None:
        self._run = run


class Absent(Remote):
    """A part of Apps Script that has no model."""

    def __init__(self, name: str) -> None:
        self._name = name

    @property
    def class_name(self) -> str:
        return self._name

    def member_of(self, name: str) -> Remote | bool | None:
        return True if re.fullmatch(r"(?!then$|toJSON$)[a-z]+", name) else super().member_of(name)


class Constant(Remote):
    """A member of one of Google's enums."""

    def __init__(self, enum: "Enum", label: str) -> None:
        self.enum = enum
        self.label = label

    def name(self) -> str:
        return self.label

    def toString(self) -> str:
        return self.label

    def toJSON(self, *_key: object) -> str:
        return self.label


class Enum(Absent):
    def __init__(self, name: str, labels: str) -> None:
        super().__init__(name)
        self._members = {label: Constant(self, label) for label in labels.split()}

    def __getitem__(self, label: str) -> Constant:
        return self._members[label]

    def find_constant(self, name: str) -> Remote | None:
        return self._members.get(name)

    def label_of(self, constant: Constant) -> str:
        if constant.enum is not self:
            raise WrongArguments
        return constant.label
