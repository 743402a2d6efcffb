"""Checks a project's files as Google does when they are saved."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Any, Literal

import msgspec

from .account import SCOPE_PREFIX, Content, File
from .clock import find_zone
from .errors import EmulatorError, Rejected, Unmodelled
from .syntax import check_syntax

MANIFEST = "appsscript"
_TYPES_BY_SUFFIX = {".js": "SERVER_JS", ".gs": "SERVER_JS", ".html": "HTML"}
# With no `oauthScopes`, Google looks through the source for these.
_DETECTED_SCOPES = {
    "SpreadsheetApp": "spreadsheets",
    "UrlFetchApp": "script.external_request",
    "ScriptApp": "script.scriptapp",
    "MailApp": "script.send_mail",
    "Session": "userinfo.email",
}
_Access = Literal["MYSELF", "DOMAIN", "ANYONE", "ANYONE_ANONYMOUS"]


class Strict(msgspec.Struct, forbid_unknown_fields=True):
    pass


class _WebApp(Strict):
    access: _Access
    executeAs: Literal["USER_ACCESSING", "USER_DEPLOYING"]


class _ExecutionApi(Strict):
    access: _Access


class _AdvancedService(Strict):
    userSymbol: str
    serviceId: str
    version: str


class _Library(Strict):
    userSymbol: str
    libraryId: str
    version: str
    developmentMode: bool = False


class _Dependencies(Strict):
    enabledAdvancedServices: tuple[_AdvancedService, ...] = ()
    libraries: tuple[_Library, ...] = ()


class _Manifest(Strict):
    timeZone: str = "America/New_York"
    runtimeVersion: Literal["STABLE", "V8", "DEPRECATED_ES5"] = "STABLE"
    exceptionLogging: Literal["NONE", "STACKDRIVER"] = "STACKDRIVER"
    oauthScopes: tuple[str, ...] = ()
    urlFetchWhitelist: tuple[str, ...] = ()
    dependencies: _Dependencies | msgspec.UnsetType = msgspec.UNSET
    webapp: _WebApp | None = None
    executionApi: _ExecutionApi | None = None
    addOns: dict[str, Any] | None = None
    chat: dict[str, Any] | None = None
    sheets: dict[str, Any] | None = None


def base_manifest(time_zone: str) -> File:
    settings = {"timeZone": time_zone, "dependencies": {}, "exceptionLogging": "STACKDRIVER", "runtimeVersion": "V8"}
    return File(MANIFEST, "JSON", json.dumps(settings, indent=2))


def check_content(files: Sequence[File]) -> Content:
    names = [file.name for file in files]
    for file in files:
        if not file.name or names.count(file.name) > 1:
            raise Rejected(f"A file with this name already exists in the current project: {file.name}")
        if file.type == "JSON" and file.name != MANIFEST:
            raise Rejected(f"The only JSON file a project may hold is the manifest, not {file.name}.")
    manifest_file = next((file for file in files if file.type == "JSON"), None)
    if manifest_file is None:
        raise Rejected(f"Project contents must include a manifest file named {MANIFEST}.")
    manifest = _check_manifest(manifest_file.source)
    scripts = [file for file in files if file.type == "SERVER_JS"]
    for file in scripts:
        check_syntax(file.source, file.name)
    scopes = manifest.get("oauthScopes")
    if scopes is None:
        used = [scope for name, scope in _DETECTED_SCOPES.items() if any(name in file.source for file in scripts)]
        scopes = [SCOPE_PREFIX + scope for scope in used]
    return Content(tuple(files), manifest, frozenset(scopes))


def _check_manifest(source: str) -> dict[str, Any]:
    invalid = f'"{MANIFEST}.json" has errors: Invalid manifest:'
    try:
        manifest = msgspec.json.decode(source, type=_Manifest)
    except msgspec.DecodeError as error:
        raise Rejected(f"{invalid} {error}") from None
    if find_zone(manifest.timeZone) is None:
        raise Rejected(f"{invalid} unknown timeZone {manifest.timeZone}")
    for scope in manifest.oauthScopes:
        if not scope.startswith("https://") and scope not in ("openid", "email", "profile"):
            raise Rejected(f"{invalid} {scope} is not a scope")
    if manifest.runtimeVersion == "DEPRECATED_ES5":
        raise Unmodelled("the Rhino runtime")
    if manifest.urlFetchWhitelist:
        raise Unmodelled("urlFetchWhitelist")
    return {name: value for name, value in json.loads(source).items() if value is not None}


def files_from_texts(texts: Mapping[str, str]) -> list[File]:
    """From file names with extensions, as on a disk."""
    files = []
    for name, text in texts.items():
        path = PurePosixPath(name)
        kind = "JSON" if name == f"{MANIFEST}.json" else _TYPES_BY_SUFFIX.get(path.suffix)
        if kind is None:
            raise EmulatorError(f"{name} cannot be part of a script. Use .js, .gs, .html or {MANIFEST}.json.")
        files.append(File(str(path.with_suffix("")), kind, text))
    return files


def read_folder(folder: Path) -> dict[str, str]:
    """The Apps Script files directly in `folder`, by name."""
    try:
        paths = [p for p in sorted(folder.iterdir()) if p.suffix in _TYPES_BY_SUFFIX or p.name == f"{MANIFEST}.json"]
        return {path.name: path.read_text(encoding="utf-8-sig") for path in paths}
    except (OSError, UnicodeDecodeError) as error:
        raise EmulatorError(f"Cannot read the script in {folder}: {error}") from None
