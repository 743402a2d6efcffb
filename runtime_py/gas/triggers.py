"""Installable triggers. `handler` is the name of a global function."""

from typing import Any

from runtime_py.native import host


class Trigger:
    def __init__(self, native: Any) -> None:
        self._native = native

    def handler(self) -> str:
        return str(self._native.getHandlerFunction())

    def delete(self) -> None:
        host.lookup("ScriptApp").deleteTrigger(self._native)


def installed() -> list[Trigger]:
    return [Trigger(native) for native in host.lookup("ScriptApp").getProjectTriggers()]


def _new(handler: str) -> Any:
    return host.lookup("ScriptApp").newTrigger(handler)


def hourly(handler: str) -> None:
    _new(handler).timeBased().everyHours(1).create()


def every_minutes(handler: str, minutes: int) -> None:
    _new(handler).timeBased().everyMinutes(minutes).create()


def after(handler: str, delay: int) -> None:
    _new(handler).timeBased().after(delay).create()


def on_edit(handler: str, spreadsheet_id: str) -> None:
    _new(handler).forSpreadsheet(spreadsheet_id).onEdit().create()


def on_change(handler: str, spreadsheet_id: str) -> None:
    _new(handler).forSpreadsheet(spreadsheet_id).onChange().create()
