"""ScriptApp and the triggers that it installs."""

import secrets
from datetime import datetime
from typing import Any, Self

from .. import account
from ..clock import DAY_MS, HOUR_MS, MINUTE_MS, to_ms
from ..errors import ServiceError
from ..records import TriggerKind
from ..run import Run
from .base import Constant, Enum, Service
from .spreadsheet_app import Spreadsheet

MAX_TRIGGERS = 20
SOONEST_MS = 1000
AUTH_MODE = Enum("AuthMode", "NONE CUSTOM_FUNCTION LIMITED FULL")
_EVENT_TYPE = Enum("EventType", "CLOCK ON_OPEN ON_EDIT ON_FORM_SUBMIT ON_CHANGE ON_EVENT_UPDATED")
_SOURCE = Enum("TriggerSource", "SPREADSHEETS CLOCK FORMS DOCUMENTS CALENDAR")


class Trigger(Service):
    def __init__(self, run: Run, trigger: account.Trigger) -> None:
        super().__init__(run)
        self.trigger = trigger

    def getUniqueId(self) -> str:
        return self.trigger.id

    def getHandlerFunction(self) -> str:
        return self.trigger.function

    def getEventType(self) -> Constant:
        return _EVENT_TYPE["CLOCK" if self.trigger.kind == "clock" else f"ON_{self.trigger.kind.upper()}"]

    def getTriggerSource(self) -> Constant:
        return _SOURCE["CLOCK" if self.trigger.kind == "clock" else "SPREADSHEETS"]

    def getTriggerSourceId(self) -> str | None:
        return self.trigger.spreadsheet_id


class _Builder(Service):
    def __init__(self, run: Run, function: str) -> None:
        super().__init__(run)
        self._function = function

    def _install(self, kind: TriggerKind, **settings: Any) -> Trigger:
        triggers = self._run.project.triggers
        if len(triggers) >= MAX_TRIGGERS:
            raise ServiceError(
                "This script has too many triggers. Triggers must be deleted from the script before more can be added."
            )
        # Too long for a double, as Google's can be.
        unique_id = str(10**18 + secrets.randbelow(8 * 10**18))
        trigger = account.Trigger(unique_id, self._function, kind, self._run.deployment_id, **settings)
        triggers.append(trigger)
        return Trigger(self._run, trigger)


class ClockTriggerBuilder(_Builder):
    _due_ms: int | None = None
    _every_ms: int | None = None

    def _set(self, delay_ms: int, *, repeats: bool) -> Self:
        if self._due_ms is not None:
            raise ServiceError("Already chosen a time or a recurrence interval for this trigger.")
        self._due_ms = self._run.world.now_ms() + max(delay_ms, SOONEST_MS)
        self._every_ms = delay_ms if repeats else None
        return self

    def after(self, ms: int) -> Self:
        return self._set(ms, repeats=False)

    def at(self, moment: datetime) -> Self:
        return self.after(to_ms(moment) - self._run.world.now_ms())

    def everyMinutes(self, count: int) -> Self:
        if count not in (1, 5, 10, 15, 30):
            raise ServiceError(
                "The value you passed to everyMinutes was invalid. It must be one of 1, 5, 10, 15 or 30."
            )
        return self._set(count * MINUTE_MS, repeats=True)

    def everyHours(self, count: int) -> Self:
        if count not in (1, 2, 4, 6, 8, 12):
            raise ServiceError("The value you passed to everyHours was invalid. It must be one of 1, 2, 4, 6, 8 or 12.")
        return self._set(count * HOUR_MS, repeats=True)

    def everyDays(self, count: int) -> Self:
        if count < 1:
            raise ServiceError("The value you passed to everyDays was invalid.")
        return self._set(count * DAY_MS, repeats=True)

    def create(self) -> Trigger:
        if self._due_ms is None:
            raise ServiceError("The recurrence interval on the clock trigger was not set.")
        return self._install("clock", due_ms=self._due_ms, every_ms=self._every_ms)


class SpreadsheetTriggerBuilder(_Builder):
    def __init__(self, run: Run, function: str, spreadsheet_id: str) -> None:
        super().__init__(run, function)
        self._spreadsheet_id = spreadsheet_id
        self._kind: TriggerKind | None = None

    def onEdit(self) -> Self:
        self._kind = "edit"
        return self

    def onChange(self) -> Self:
        self._kind = "change"
        return self

    def create(self) -> Trigger:
        self._run.require_scope("spreadsheets", "spreadsheets.currentonly")
        if self._kind is None or self._spreadsheet_id not in self._run.world.account.books:
            raise ServiceError("Unexpected error while getting the method or property create on object ScriptApp.")
        return self._install(self._kind, spreadsheet_id=self._spreadsheet_id)


class TriggerBuilder(_Builder):
    def timeBased(self) -> ClockTriggerBuilder:
        return ClockTriggerBuilder(self._run, self._function)

    def forSpreadsheet(self, spreadsheet: Spreadsheet | str) -> SpreadsheetTriggerBuilder:
        book_id = spreadsheet if isinstance(spreadsheet, str) else spreadsheet.book.id
        return SpreadsheetTriggerBuilder(self._run, self._function, book_id)


class WebAppService(Service):
    class_name = "Service"

    def getUrl(self) -> str | None:
        """Only a deployed version knows its `/exec` URL. HEAD gets the `/dev` one, which needs a login."""
        run = self._run
        if not self.isEnabled():
            return None
        return run.world.web_app_url(
            run.deployment_id or next(iter(run.project.deployments)), head=not run.deployment_id
        )

    def isEnabled(self) -> bool:
        return "webapp" in self._run.content.manifest


class ScriptApp(Service):
    AuthMode = AUTH_MODE
    EventType = _EVENT_TYPE
    TriggerSource = _SOURCE

    def getScriptId(self) -> str:
        return self._run.project.id

    def getService(self) -> WebAppService:
        return WebAppService(self._run)

    def newTrigger(self, function: str) -> TriggerBuilder:
        self._run.require_scope("script.scriptapp")
        return TriggerBuilder(self._run, function)

    def getProjectTriggers(self) -> list[Trigger]:
        self._run.require_scope("script.scriptapp")
        return [Trigger(self._run, trigger) for trigger in self._run.project.triggers]

    def deleteTrigger(self, trigger: Trigger) -> None:
        self._run.require_scope("script.scriptapp")
        if trigger.trigger not in self._run.project.triggers:
            raise ServiceError(
                "Unexpected error while getting the method or property deleteTrigger on object ScriptApp."
            )
        self._run.project.triggers.remove(trigger.trigger)
