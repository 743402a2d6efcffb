import json

import pytest

from sheeternetes.emulator import Emulator, available_engines

SCOPES = ["spreadsheets", "script.external_request", "script.scriptapp", "script.send_mail"]


class Sandbox:
    """An account with one spreadsheet and a public web app bound to it."""

    def __init__(self, **options):
        self.emulator = Emulator(now="2027-01-04T00:00:00Z", **options)
        self.book = self.emulator.create_spreadsheet()
        self.tab = self.book.tabs[0]
        self.script = self.emulator.add_script({}, parent_id=self.book.id)

    def files(self, source, scopes=SCOPES, **settings):
        manifest = {
            "timeZone": "Etc/UTC",
            "oauthScopes": [f"https://www.googleapis.com/auth/{scope}" for scope in scopes],
            "webapp": {"access": "ANYONE_ANONYMOUS", "executeAs": "USER_DEPLOYING"},
        }
        helpers = f"""
            const book = () => SpreadsheetApp.openById('{self.book.id}'), sheet = () => book().getSheets()[0];
            const store = () => PropertiesService.getScriptProperties(), cache = () => CacheService.getScriptCache();
        """
        return {"Code.js": source, "Helpers.js": helpers, "appsscript.json": json.dumps(manifest | settings)}

    def deploy(self, source, **settings):
        self.script.push(self.files(source, **settings))
        self.script.deploy()
        self.script.consent()
        return self.script

    def run(self, body, *arguments, **settings):
        """Runs statements, which find their arguments in `a` and `b`."""
        self.script.push(self.files(f"function main(a, b) {{ {body} }}", **settings))
        self.script.consent()
        return self.script.call("main", *arguments)

    def value(self, body, *arguments, **settings):
        execution = self.run(body, *arguments, **settings)
        assert execution.error is None
        return execution.result

    def error(self, body, *arguments, **settings):
        return self.run(body, *arguments, **settings).error.message


@pytest.fixture
def new_sandbox():
    return Sandbox


@pytest.fixture
def gas():
    return Sandbox()


@pytest.fixture(params=["quickjs", "v8"])
def each_engine(request):
    if request.param not in available_engines():
        pytest.skip("Node is not on PATH")
    return request.param


@pytest.fixture
def both(each_engine):
    return Sandbox(engine=each_engine)
