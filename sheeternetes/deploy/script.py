"""A script project's files, as the Apps Script API carries them."""

import contextlib
import hashlib
import json
from dataclasses import dataclass
from typing import Any

from sheeternetes.build import Build

LABEL_PREFIX = "sheeternetes "
EXTENSIONS = {"SERVER_JS": ".js", "JSON": ".json", "HTML": ".html"}


@dataclass(frozen=True)
class ScriptFile:
    name: str
    type: str
    source: str

    @property
    def file_name(self) -> str:
        return self.name + EXTENSIONS.get(self.type, "")


@dataclass(frozen=True)
class Script:
    files: tuple[ScriptFile, ...]

    @classmethod
    def for_cluster(cls, build: Build, spreadsheet: str, token: str) -> "Script":
        """The build plus a line on the cluster. The sheet's viewers can copy it, so it has only the token's hash."""
        cluster = {
            "name": build.manifest.name,
            "spreadsheetId": spreadsheet,
            "tokenSha256": hashlib.sha256(token.encode()).hexdigest(),
            "build": build.digest,
        }
        code = f"{build.runtime.code.rstrip()}\nvar SHEETERNETES = {json.dumps(cluster)};\n"
        return cls((ScriptFile("appsscript", "JSON", build.appsscript), ScriptFile("Code", "SERVER_JS", code)))

    @property
    def label(self) -> str:
        """Names this content, whatever its layout. As a version's description, it lets a later deploy find it again."""
        sources = sorted((file.file_name, file.source.strip()) for file in self.files if file.type != "JSON")
        content = json.dumps([sources, self.settings], sort_keys=True)
        return LABEL_PREFIX + hashlib.sha256(content.encode()).hexdigest()[:24]

    @property
    def settings(self) -> dict[str, Any]:
        for file in self.files:
            if file.type == "JSON":
                with contextlib.suppress(ValueError):
                    return dict(json.loads(file.source))
        return {}

    @property
    def scopes(self) -> list[str]:
        return list(self.settings.get("oauthScopes", []))

    @property
    def has_code(self) -> bool:
        return any(file.type != "JSON" for file in self.files)
