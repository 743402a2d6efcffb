import json
from contextlib import ExitStack
from functools import cache

import pytest
import requests
from google.oauth2.credentials import Credentials
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc
from googleapiclient.errors import HttpError

from sheeternetes.emulator import Emulator
from sheeternetes.emulator.rest.gateway import ROUTES

VERSIONS = {"script": "v1", "sheets": "v4", "drive": "v3"}
PUBLIC = {"webapp": {"access": "ANYONE_ANONYMOUS", "executeAs": "USER_DEPLOYING"}}
SHEET = "application/vnd.google-apps.spreadsheet"
AUTH = "https://www.googleapis.com/auth/"


@cache
def discovery(api):
    return json.loads(get_static_doc(api, VERSIONS[api]))


def documented(method_id):
    api, *resources, name = method_id.split(".")
    node = discovery(api)
    for resource in resources:
        node = node["resources"][resource]
    return node["methods"][name]


def check_shape(value, schema, schemas):
    schema = schemas[schema["$ref"]] if "$ref" in schema else schema
    assert (
        type(value) is {"object": dict, "array": list, "string": str, "integer": int, "boolean": bool}[schema["type"]]
    )
    assert value in schema.get("enum", [value])
    for item in value if isinstance(value, list) else ():
        check_shape(item, schema["items"], schemas)
    for name, item in value.items() if isinstance(value, dict) else ():
        check_shape(item, schema.get("additionalProperties") or schema["properties"][name], schemas)


class Google(ExitStack):
    """Google's client library, aimed at an emulator. Each answer is checked against the discovery document."""

    def __init__(self):
        super().__init__()
        self.emulator = Emulator()
        self.server = self.enter_context(self.emulator.serve())
        self.web = self.enter_context(requests.Session())
        self.web.trust_env = False
        self.credentials = Credentials(self.server.token())

    def __call__(self, method_id, **arguments):
        api, *resources, name = method_id.split(".")
        options = {"api_endpoint": self.server.endpoint(api)}
        with build_from_document(discovery(api), credentials=self.credentials, client_options=options) as node:
            for resource in resources:
                node = getattr(node, resource)()
            answer = getattr(node, name)(**arguments).execute()
        if answer:
            check_shape(answer, documented(method_id)["response"], discovery(api)["schemas"])
        return answer

    def refusal(self, method_id, **arguments):
        with pytest.raises(HttpError) as caught:
            self(method_id, **arguments)
        return caught.value.status_code, caught.value.reason

    def push(self, script_id, answer="first", manifest=PUBLIC):
        source = f"function doPost() {{ return ContentService.createTextOutput('{answer}') }}"
        self("script.projects.updateContent", scriptId=script_id, body=content(source, manifest))

    def release(self, script_id, deployment_id=None):
        config = {
            "versionNumber": self("script.projects.versions.create", scriptId=script_id, body={})["versionNumber"]
        }
        if deployment_id is None:
            return self("script.projects.deployments.create", scriptId=script_id, body=config)
        body = {"deploymentConfig": config}
        return self("script.projects.deployments.update", scriptId=script_id, deploymentId=deployment_id, body=body)


def content(source, manifest):
    manifests = [] if manifest is None else [{"name": "appsscript", "type": "JSON", "source": json.dumps(manifest)}]
    return {"files": [{"name": "Code", "type": "SERVER_JS", "source": source}, *manifests]}


def url_of(deployment):
    return deployment["entryPoints"][0]["webApp"]["url"]


@pytest.fixture
def google():
    with Google() as client:
        yield client


@pytest.fixture
def script_id(google):
    return google("script.projects.create", body={"title": "shop"})["scriptId"]


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.id)
def test_routes_are_as_documented(route):
    method = documented(route.id)
    assert (route.method, route.path) == (
        method["httpMethod"],
        f"/{discovery(route.id.split('.')[0])['servicePath']}{method['path']}",
    )
    assert {AUTH + scope for scope in route.scopes} <= set(method["scopes"])
    assert set(route.parameters) <= set(method.get("parameters", ()))


def test_exec_serves_the_deployed_version_and_not_head(google, script_id):
    google.push(script_id)
    deployment = google.release(script_id)
    google.push(script_id, "second")
    response = google.web.post(url_of(deployment))
    assert ([hop.status_code for hop in response.history], response.text) == ([302], "first")
    assert "first" in google("script.projects.getContent", scriptId=script_id, versionNumber=1)["files"][0]["source"]
    assert url_of(google.release(script_id, deployment["deploymentId"])) == url_of(deployment)
    assert google.web.post(url_of(deployment)).text == "second"


def test_consent_is_needed_at_first_and_for_each_new_scope(google, script_id):
    deployment = {}
    for scopes in (["spreadsheets"], ["spreadsheets", "script.send_mail"]):
        google.push(script_id, manifest=PUBLIC | {"oauthScopes": [AUTH + scope for scope in scopes]})
        deployment = google.release(script_id, deployment.get("deploymentId"))
        denied = google.web.post(url_of(deployment))
        assert (denied.status_code, "Access Denied" in denied.text) == (403, True)
        assert scopes[-1] in google.web.get(google.server.consent_url(script_id)).text
        google.web.post(google.server.consent_url(script_id))
        assert google.web.post(url_of(deployment)).text == "first"


def test_an_owner_who_always_consents(google):
    google.server = google.enter_context(google.emulator.serve(auto_consent=True))
    script_id = google("script.projects.create", body={"title": "shop"})["scriptId"]
    google.push(script_id, manifest=PUBLIC | {"oauthScopes": [AUTH + "spreadsheets"]})
    assert google.web.post(url_of(google.release(script_id))).text == "first"


@pytest.mark.parametrize(
    ("source", "manifest", "message"),
    [
        ("\na ??= 1", {}, "line: 2 file: Code"),
        ("", None, "must include a manifest"),
        ("", {"webApp": {}}, "unknown field `webApp`"),
        ("", {"webapp": PUBLIC["webapp"] | {"access": "ALL"}}, "webapp.access"),
        ("", {"timeZone": "Mars/Base"}, "Mars/Base"),
    ],
)
def test_a_bad_push_changes_nothing(google, script_id, source, manifest, message):
    status, reason = google.refusal("script.projects.updateContent", scriptId=script_id, body=content(source, manifest))
    assert (status, message in reason) == (400, True)
    assert [file["name"] for file in google("script.projects.getContent", scriptId=script_id)["files"]] == [
        "appsscript"
    ]


def test_two_hundred_versions_in_pages(google, script_id):
    assert google("script.projects.versions.list", scriptId=script_id) == {}
    for _ in range(200):
        google.emulator.script(script_id).deploy()
    status, reason = google.refusal("script.projects.versions.create", scriptId=script_id, body={})
    assert (status, "limit of 200 versions" in reason) == (429, True)
    first = google("script.projects.versions.list", scriptId=script_id)
    rest = google("script.projects.versions.list", scriptId=script_id, pageSize=150, pageToken=first["nextPageToken"])
    assert (len(first["versions"]), len(rest["versions"]), "nextPageToken" in rest) == (50, 150, False)


def test_twenty_deployments_beside_the_read_only_head(google, script_id):
    create = {"method_id": "script.projects.deployments.create", "scriptId": script_id}
    read_only = (400, "Read-only deployments may not be modified.")
    assert google.refusal(**create, body={}) == read_only
    for _ in range(20):
        google.release(script_id)
    assert "up to 20" in google.refusal(**create, body={"versionNumber": 1})[1]
    head, oldest, *_ = google("script.projects.deployments.list", scriptId=script_id)["deployments"]
    delete = {"method_id": "script.projects.deployments.delete", "scriptId": script_id}
    assert google.refusal(**delete, deploymentId=head["deploymentId"]) == read_only
    google(**delete, deploymentId=oldest["deploymentId"])
    assert "entryPoints" not in google(**create, body={"versionNumber": 1})


def test_tokens_scopes_and_the_users_switch(google, script_id):
    assert google.web.get(f"{google.server.url}/v1/projects/{script_id}").status_code == 401
    google.emulator.account.script_api_enabled = False
    assert "usersettings" in google.refusal("script.projects.create", body={"title": "a"})[1]
    google.credentials = Credentials(google.server.token(["drive.file"]))
    assert google.refusal("script.projects.get", scriptId=script_id)[0] == 403


def test_a_refresh_token_is_the_owners(google, script_id):
    anyone = dict.fromkeys(["refresh_token", "client_id", "client_secret"], "any")
    google.credentials = Credentials(None, token_uri=f"{google.server.url}/token", **anyone)
    assert google("script.projects.get", scriptId=script_id)["title"] == "shop"
    assert google.web.post(f"{google.server.url}/token").json() == {"error": "invalid_grant"}


def test_spreadsheet_settings_change_together_or_not_at_all(google):
    book_id = google("sheets.spreadsheets.create", body={"properties": {"title": "shop"}})["spreadsheetId"]

    def changing(**properties):
        changes = [{"properties": {name: value}, "fields": name} for name, value in properties.items()]
        return {"spreadsheetId": book_id, "body": {"requests": [{"updateSpreadsheetProperties": c} for c in changes]}}

    google("sheets.spreadsheets.batchUpdate", **changing(locale="de_DE", timeZone="Europe/Berlin"))
    assert google.refusal("sheets.spreadsheets.batchUpdate", **changing(title="lost", timeZone="Mars"))[0] == 400
    assert google("sheets.spreadsheets.get", spreadsheetId=book_id, fields="properties,sheets(properties/title)") == {
        "properties": {"title": "shop", "locale": "de_DE", "timeZone": "Europe/Berlin"},
        "sheets": [{"properties": {"title": "Sheet1"}}],
    }


def test_drive_finds_a_file_whose_answer_was_lost(google):
    google.emulator.create_spreadsheet("other")
    google.server.fail_call("drive.files.create", 503, after_effect=True)
    assert google.refusal("drive.files.create", body={"mimeType": SHEET, "appProperties": {"k": "it's"}})[0] == 503
    search = {"q": r"appProperties has { key='k' and value='it\'s' } and trashed = false", "fields": "files(id)"}
    (found,) = google("drive.files.list", **search)["files"]
    google("drive.files.update", fileId=found["id"], body={"trashed": True})
    assert google("drive.files.list", **search) == {"files": []}
    google("drive.files.delete", fileId=found["id"])
    assert google.refusal("drive.files.get", fileId=found["id"])[0] == 404
    assert google.server.calls[:2] == ["drive.files.create", "drive.files.list"]


def test_what_is_not_modelled_says_so(google, script_id):
    assert google.refusal("script.scripts.run", scriptId=script_id, body={})[0] == 501
    assert google.refusal("script.projects.create", body={"title": "a", "parent": "b"})[0] == 400
    script = google.emulator.add_script(
        {"a.js": "const doGet = () => DriveApp.getRootFolder()", "appsscript.json": json.dumps(PUBLIC)}
    )
    response = google.web.get(script.url)
    assert (response.status_code, response.text) == (501, "The emulator does not model DriveApp.getRootFolder.")


def test_a_kill_drops_the_connection_and_closing_drops_the_rest(google, script_id):
    google.push(script_id)
    url = url_of(google.release(script_id))
    google.emulator.kill_after(1)
    with pytest.raises(requests.ConnectionError):
        google.web.post(url)
    assert google.web.post(url).text == "first"
    assert google.web.post(url, headers={"Host": "elsewhere.test"}).status_code == 421
    assert google.web.post(url).text == "first"
    google.server.close()
    with pytest.raises(requests.ConnectionError):
        google.web.post(url)
