"""What the emulator writes down for tests to read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

TriggerKind = Literal["clock", "edit", "change"]
Kind = Literal["editor", "web", "simple", TriggerKind]

_STORES = frozenset({"Properties", "Cache", "Lock", "SpreadsheetApp", "Spreadsheet", "Sheet", "Range"})
_TRIGGERS = frozenset({"ScriptApp", "Trigger", "Service"})
_CREATE_TRIGGER = frozenset({"ClockTriggerBuilder.create", "SpreadsheetTriggerBuilder.create"})
_LOOK_UPS = frozenset(
    {
        "SpreadsheetApp.openById",
        "SpreadsheetApp.openByUrl",
        "SpreadsheetApp.getActive",
        "SpreadsheetApp.getActiveSpreadsheet",
        "Spreadsheet.getSheetByName",
        "Spreadsheet.getSheetById",
        "Spreadsheet.getRange",
        "Sheet.getRange",
        "Sheet.getParent",
        "Range.getSheet",
        "Range.getCell",
        "Range.offset",
    }
)


def budgeted_calls(calls: Iterable[str]) -> list[str]:
    """The calls that budgets count: Sheets reads and writes, Properties, Cache, Lock, ScriptApp and its triggers.

    Handle look-ups, the steps of a trigger builder before `create`, Utilities, outputs, fetches and mail are left out.
    """
    return [call for call in calls if _is_budgeted(call)]


def _is_budgeted(call: str) -> bool:
    owner = call.partition(".")[0]
    return owner in _TRIGGERS or call in _CREATE_TRIGGER or (owner in _STORES and call not in _LOOK_UPS)


@dataclass(frozen=True)
class ScriptError:
    """An uncaught error. `properties` holds its other own string properties, such as `traceback`."""

    name: str
    message: str
    stack: str = ""
    properties: dict[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.name}: {self.message}" if self.name else self.message


@dataclass
class Execution:
    """One run of a script, from a fresh global scope to its end.

    `calls` names every service call in order, as "Class.method". `logs` has an entry per call of `console` or
    `Logger`, which are not service calls. `duration_ms` is time on the emulator's clock.
    """

    function: str | None
    kind: Kind
    started: datetime
    status: Literal["running", "completed", "failed", "killed"] = "running"
    duration_ms: int = 0
    calls: list[str] = field(default_factory=list)
    cells_read: int = 0
    cells_written: int = 0
    logs: list[str] = field(default_factory=list)
    result: Any = None
    error: ScriptError | None = None

    @property
    def budgeted_calls(self) -> list[str]:
        return budgeted_calls(self.calls)


@dataclass(frozen=True)
class Email:
    """A message that MailApp would have sent. `options` has the rest as given: cc, htmlBody, attachments..."""

    to: str
    subject: str
    body: str
    options: dict[str, Any]
