"""What a person does to a spreadsheet, and the triggers that it fires. Scripts and the API fire none."""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from .account import Project
from .errors import EmulatorError, ServiceError
from .execute import execute
from .records import TriggerKind
from .run import Run
from .services.range import Range
from .services.script_app import AUTH_MODE
from .services.spreadsheet_app import Spreadsheet
from .services.text import stringified
from .sheets.area import Area
from .sheets.grid import Book, Tab
from .sheets.typed import DAY_ZERO
from .syntax import public_functions
from .triggers import fire
from .world import World

_Event = Callable[..., list[object]]


def edit(world: World, tab: Tab, area: Area, text: str) -> None:
    _apply(world, lambda: tab.check_inside(area))
    ((before,),) = tab.values(area, formulas=True)
    _apply(world, lambda: tab.enter(area, [[text]], world.now_ms()))
    values = {name: value for name, value in {"value": text, "oldValue": _old_text(before)}.items() if value}

    def event(run: Run, **fields: object) -> list[object]:
        return [{"range": Range(run, tab, area), "source": Spreadsheet(run, tab.book), **values, **fields}]

    for project in list(world.account.projects.values()):
        if project.parent_id == tab.book.id and _has_simple_on_edit(project):
            execute(world, project, "onEdit", "simple", partial(event, authMode=AUTH_MODE["LIMITED"]))
    _fire_installed(world, tab.book, "edit", event)
    _fire_change(world, tab.book, "EDIT")


def resize(world: World, tab: Tab, axis: int, start: int, count: int, *, inserting: bool) -> None:
    _apply(world, lambda: (tab.insert if inserting else tab.delete)(axis, start, count))
    _fire_change(world, tab.book, f"{'INSERT' if inserting else 'REMOVE'}_{('ROW', 'COLUMN')[axis]}")


def _apply(world: World, change: Callable[[], None]) -> None:
    try:
        with world.turn:
            change()
    except ServiceError as error:
        raise EmulatorError(f"Sheets refuses this edit. {error}") from None


def _fire_change(world: World, book: Book, change_type: str) -> None:
    def event(run: Run, **fields: object) -> list[object]:
        return [{"changeType": change_type, "source": Spreadsheet(run, book), **fields}]

    _fire_installed(world, book, "change", event)


def _fire_installed(world: World, book: Book, kind: TriggerKind, event: _Event) -> None:
    for project in list(world.account.projects.values()):
        for trigger in list(project.triggers):
            if trigger.enabled and (trigger.kind, trigger.spreadsheet_id) == (kind, book.id):
                fire(world, project, trigger, partial(event, authMode=AUTH_MODE["FULL"], triggerUid=trigger.id))


def _old_text(value: object) -> str:
    """Google gives the old value as text, and a date as its serial number."""
    if isinstance(value, datetime):
        value = (value.replace(tzinfo=None) - DAY_ZERO) / timedelta(days=1)
    return stringified(value)


def _has_simple_on_edit(project: Project) -> bool:
    return any("onEdit" in source and "onEdit" in public_functions(source) for _, source in project.head.scripts)
