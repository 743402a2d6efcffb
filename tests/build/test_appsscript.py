import json

import pytest

from sheeternetes.build.appsscript import render_appsscript
from sheeternetes.manifest import BadManifest, load_manifest
from tests.build.projects import MANIFEST, REPOSITORY, as_on_windows, write_project

AUTH = "https://www.googleapis.com/auth/"
EXTENDS = '{% extends "sheeternetes/appsscript.json.j2" %}\n'
DEFAULT = {
    "timeZone": "Etc/UTC",
    "runtimeVersion": "V8",
    "exceptionLogging": "STACKDRIVER",
    "oauthScopes": [
        AUTH + "spreadsheets",
        AUTH + "script.external_request",
        AUTH + "script.scriptapp",
        AUTH + "script.send_mail",
    ],
    "webapp": {"executeAs": "USER_DEPLOYING", "access": "ANYONE_ANONYMOUS"},
}


def render(root, files=None):
    return json.loads(render_appsscript(load_manifest(write_project(root, files))))


def test_the_default_and_this_repository_agree(tmp_path):
    assert render(tmp_path) == json.loads(render_appsscript(load_manifest(REPOSITORY))) == DEFAULT


def test_the_manifest_adds_scopes_and_sets_the_zone(tmp_path):
    manifest = 'time_zone = "Asia/Tokyo"\nscopes = ["calendar", "spreadsheets"]\n' + MANIFEST
    assert render(tmp_path, {"manifest/cluster.toml": manifest}) == DEFAULT | {
        "timeZone": "Asia/Tokyo",
        "oauthScopes": [*DEFAULT["oauthScopes"], AUTH + "calendar"],
    }


def test_a_project_extends_the_template(tmp_path):
    template = EXTENDS + '{% block extra %}"urlFetchWhitelist": ["https://{{ name }}.test/"],{% endblock %}'
    rendered = render(tmp_path, {"manifest/appsscript.json.j2": as_on_windows(template)})
    assert rendered == DEFAULT | {"urlFetchWhitelist": ["https://demo.test/"]}


@pytest.mark.parametrize(
    ("template", "message"),
    [
        (json.dumps({key: value for key, value in DEFAULT.items() if key != "webapp"}), '"webapp" must be {"exec'),
        (json.dumps(DEFAULT).replace("ANYONE_ANONYMOUS", "ANYONE"), '"webapp" must be'),
        (json.dumps(DEFAULT | {"oauthScopes": DEFAULT["oauthScopes"][:3]}), f"lacks {AUTH}script.send_mail"),
        (json.dumps(DEFAULT | {"timeZone": "Asia/Tokyo"}), "set time_zone in cluster.toml"),
        (json.dumps(DEFAULT | {"webApp": {}}), "unknown key 'webApp'. Did you mean 'webapp'?"),
        (EXTENDS + '{% block extra %}"sheets": {}{% endblock %}', "the result is not JSON"),
        ("[]", "must be a JSON object"),
        ("{{ timezone }}", "'timezone' is undefined"),
        ("\n{% if %}", "line 2"),
        ('{% extends "appsscript.json.j2" %}', "it extends itself"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_template_that_would_break_the_cluster_is_refused(tmp_path, template, message):
    with pytest.raises(BadManifest, match=r"^manifest/appsscript\.json\.j2: ") as refusal:
        render(tmp_path, {"manifest/appsscript.json.j2": template})
    assert message in str(refusal.value)
