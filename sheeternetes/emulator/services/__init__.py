"""Apps Script's services. A class here has Google's name, and its public methods are what a script can call."""

from importlib import import_module
from typing import Any

from ..run import Run
from .base import Absent, Remote

# Each module is imported when a script first touches its service.
_MODULES = {
    "CacheService": "cache",
    "ContentService": "output",
    "HtmlService": "output",
    "LockService": "lock",
    "MailApp": "mail",
    "PropertiesService": "properties",
    "ScriptApp": "script_app",
    "Session": "session",
    "SpreadsheetApp": "spreadsheet_app",
    "UrlFetchApp": "url_fetch",
    "Utilities": "utilities",
}
_WITHOUT_A_MODEL = (
    *("Browser", "CalendarApp", "CardService", "Charts", "ContactsApp", "DataStudioApp", "DocumentApp", "DriveApp"),
    *("FormApp", "GmailApp", "GroupsApp", "Intl", "Jdbc", "LanguageApp", "LinearOptimizationService", "Maps"),
    *("MimeType", "SitesApp", "SlidesApp", "XmlService"),
)


def global_names(manifest: dict[str, Any]) -> list[str]:
    dependencies = manifest.get("dependencies", {})
    added = [*dependencies.get("enabledAdvancedServices", ()), *dependencies.get("libraries", ())]
    # The bridge supplies `Logger.log` and `console`.
    return [*_MODULES, *_WITHOUT_A_MODEL, "Logger", *(each["userSymbol"] for each in added)]


def create(name: str, run: Run) -> Remote:
    if name not in _MODULES:
        return Absent(name)
    service: Remote = getattr(import_module(f".{_MODULES[name]}", __name__), name)(run)
    return service
