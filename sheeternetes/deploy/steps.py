"""The steps of a plan. Each is plain data, safe to repeat, and prints as a line of `--dry-run`."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheeternetes.deploy.script import Script
from sheeternetes.wording import size


@dataclass(frozen=True)
class CreateSpreadsheet:
    title: str

    def __str__(self) -> str:
        return f"create the spreadsheet '{self.title}'"


@dataclass(frozen=True)
class ConfigureSpreadsheet:
    properties: dict[str, str]

    def __str__(self) -> str:
        return "set the spreadsheet's " + " and ".join(f"{key} to {value}" for key, value in self.properties.items())


@dataclass(frozen=True)
class CreateScript:
    title: str

    def __str__(self) -> str:
        return "create the script, bound to the spreadsheet"


@dataclass(frozen=True)
class SaveEditorChanges:
    folder: Path
    script: Script = field(repr=False)

    def __str__(self) -> str:
        return f"save what was changed in the script editor to {self.folder}"


@dataclass(frozen=True)
class ReplaceToken:
    def __str__(self) -> str:
        return "replace the cluster's token"


@dataclass(frozen=True)
class PushScript:
    def __str__(self) -> str:
        return "push Code.js and appsscript.json"


@dataclass(frozen=True)
class Release:
    version: int | None  # None for a new one
    deployment: str | None  # None for a new one

    def __str__(self) -> str:
        version = "a new version" if self.version is None else f"version {self.version}"
        return f"release {version} " + ("as a web app" if self.deployment is None else "at the same URL")


@dataclass(frozen=True)
class AwaitWebApp:
    def __str__(self) -> str:
        return "wait until the web app answers with this build"


@dataclass(frozen=True)
class Install:
    def __str__(self) -> str:
        return "install the tabs, the apps-script node and the triggers"


@dataclass(frozen=True)
class CreateVolume:
    name: str
    mode: str

    def __str__(self) -> str:
        return f"create the volume {self.name}"


@dataclass(frozen=True)
class PutFile:
    volume: str
    path: str
    data: bytes = field(repr=False)

    def __str__(self) -> str:
        return f"upload {self.volume}/{self.path} ({size(len(self.data))})"


@dataclass(frozen=True)
class Apply:
    rows: list[dict[str, Any]]  # a name, and the fields to set
    before: dict[str, dict[str, Any]]  # the rows that exist, by name

    def __str__(self) -> str:
        return "apply " + "; ".join(self._change(row) for row in self.rows)

    def _change(self, row: dict[str, Any]) -> str:
        old = self.before.get(row["name"])
        if old is None:
            return f"{row['name']} (new)"
        changes = [f"{key}: {_shown(old.get(key))} -> {_shown(new)}" for key, new in row.items() if key != "name"]
        return f"{row['name']} ({', '.join(changes)})"


def _shown(value: object) -> str:
    return value if isinstance(value, str) and value.startswith("{") else json.dumps(value, ensure_ascii=False)


Step = (
    CreateSpreadsheet
    | ConfigureSpreadsheet
    | CreateScript
    | SaveEditorChanges
    | ReplaceToken
    | PushScript
    | Release
    | AwaitWebApp
    | Install
    | CreateVolume
    | PutFile
    | Apply
)


@dataclass(frozen=True)
class Plan:
    steps: list[Step] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __add__(self, other: "Plan") -> "Plan":
        return Plan(self.steps + other.steps, self.notes + other.notes)
