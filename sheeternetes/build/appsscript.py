"""`appsscript.json`, rendered from the project's template or ours, and checked."""

import json
from pathlib import Path
from typing import Any

import jinja2

from sheeternetes.manifest import BadManifest, Manifest
from sheeternetes.manifest.model import SCOPE_PREFIX
from sheeternetes.wording import did_you_mean

TEMPLATE = "appsscript.json.j2"
RUNTIME_SCOPES = [
    SCOPE_PREFIX + scope
    for scope in ("spreadsheets", "script.external_request", "script.scriptapp", "script.send_mail")
]
WEBAPP = {"executeAs": "USER_DEPLOYING", "access": "ANYONE_ANONYMOUS"}
# Google refuses a push with any other key.
KNOWN_KEYS = [
    *("addOns", "chat", "dependencies", "exceptionLogging", "executionApi", "oauthScopes"),
    *("runtimeVersion", "sheets", "timeZone", "urlFetchWhitelist", "webapp"),
]


def render_appsscript(manifest: Manifest) -> str:
    scopes = list(dict.fromkeys([*RUNTIME_SCOPES, *manifest.scopes]))
    try:
        settings = json.loads(_render(manifest, scopes))
    except json.JSONDecodeError as error:
        line = error.doc.split("\n")[error.lineno - 1].strip()
        raise _refusal([f"the result is not JSON: {error.msg}, at: {line}"]) from None
    if not isinstance(settings, dict):
        raise _refusal(["the result must be a JSON object."])
    if problems := _problems(settings, manifest, scopes):
        raise _refusal(problems)
    return json.dumps(settings, indent=2) + "\n"


def _render(manifest: Manifest, scopes: list[str]) -> str:
    packaged = jinja2.FileSystemLoader(Path(__file__).parent)
    project = jinja2.FileSystemLoader(manifest.root / "manifest", encoding="utf-8-sig")
    loader = jinja2.ChoiceLoader([jinja2.PrefixLoader({"sheeternetes": packaged}), project, packaged])
    try:
        template = jinja2.Environment(loader=loader, undefined=jinja2.StrictUndefined).get_template(TEMPLATE)
        return template.render(name=manifest.name, time_zone=manifest.time_zone, scopes=scopes)
    except jinja2.TemplateSyntaxError as error:
        raise _refusal([f"line {error.lineno}: {error.message}"]) from None
    except UnicodeDecodeError:
        raise _refusal(["not UTF-8 text. Save it again with the encoding UTF-8."]) from None
    except RecursionError:
        raise _refusal([f'it extends itself. The default template is "sheeternetes/{TEMPLATE}".']) from None
    except Exception as error:  # a template's expressions can raise anything
        raise _refusal([f"{type(error).__name__}: {error}"]) from None


def _problems(settings: dict[str, Any], manifest: Manifest, scopes: list[str]) -> list[str]:
    problems = [f"unknown key '{key}'.{did_you_mean(key, KNOWN_KEYS)}" for key in settings if key not in KNOWN_KEYS]
    needed = {
        "webapp": (WEBAPP, "or the cluster's URL and every webhook stop answering"),
        "runtimeVersion": ("V8", "or the script does not parse"),
        "timeZone": (manifest.time_zone, "like the spreadsheet's. To change both, set time_zone in cluster.toml"),
    }
    for key, (value, reason) in needed.items():
        if settings.get(key) != value:
            problems.append(f'"{key}" must be {json.dumps(value)}, {reason}.')
    declared = settings.get("oauthScopes")
    for scope in scopes:
        if not isinstance(declared, list) or scope not in declared:
            problems.append(f'"oauthScopes" lacks {scope}. Write "oauthScopes": {{{{ scopes | tojson }}}}.')
    return problems


def _refusal(problems: list[str]) -> BadManifest:
    return BadManifest("\n".join(f"manifest/{TEMPLATE}: {problem}" for problem in problems))
