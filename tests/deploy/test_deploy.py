"""`skctl deploy` against the emulator, through Google's client library."""

import json
import shutil
import signal
import socket
import stat

import pytest

from sheeternetes.cli import project as project_commands
from sheeternetes.deploy.google import Google
from sheeternetes.emulator import web
from tests.build.projects import HELLO, MANIFEST, tree, write_project

CREATES = ["drive.files.create", "script.projects.versions.create", "script.projects.deployments.create"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    root = write_project(tmp_path / "project")
    monkeypatch.chdir(root)
    return root


def only_script(emulator):
    [script] = emulator.account.projects
    return emulator.script(script)


def census(emulator):
    """Spreadsheets, versions and versioned deployments, of the only script."""
    script = only_script(emulator).project
    return len(emulator.account.books), len(script.versions), sum(bool(d.version) for d in script.deployments.values())


def greeting(skctl):
    return json.loads(skctl("run", "hello", "--", "greet", "you").stdout)["result"]


def change_the_script(project, line='time_zone = "Asia/Tokyo"'):
    (project / "manifest/cluster.toml").write_text(f"{line}\n{MANIFEST}")


def test_a_first_deploy_keeps_the_token_out_of_google_and_the_project(skctl, project, emulator, server, tmp_path):
    output = skctl("deploy").output
    assert (census(emulator), greeting(skctl)) == ((1, 1, 1), "hello you")
    script = only_script(emulator)
    assert script.project.head == script.project.versions[0].content
    assert script.url in output
    [token_file] = (tmp_path / "home/tokens").iterdir()
    token = token_file.read_text().strip()
    assert (len(token), stat.S_IMODE(token_file.stat().st_mode)) == (43, 0o600)
    assert token not in output + repr(script.project) + repr(tree(project))
    assert not (project / "manifest/deployed.json").exists()


def test_later_deploys_do_only_what_changed(skctl, project, emulator, server, tmp_path, monkeypatch):
    skctl("deploy")
    url = only_script(emulator).url
    server.calls.clear()
    emulator.executions.clear()
    assert "Already up to date" in skctl("deploy").output
    assert sum(execution.cells_written for execution in emulator.executions) == 0

    fresh_checkout = shutil.copytree(project, tmp_path / "checkout", ignore=shutil.ignore_patterns("apps_script_out"))
    monkeypatch.chdir(fresh_checkout)
    (fresh_checkout / "pods/hello.py").write_text(HELLO.replace('"hello "', '"hi "'))
    assert [line[:26] for line in skctl("deploy").output.splitlines() if line[0] == "-"] == [
        "- upload hello-code/pod.js"
    ]
    assert (server.calls, greeting(skctl)) == ([], "hi you")

    change_the_script(fresh_checkout)
    skctl("deploy")
    [book] = emulator.account.books.values()
    assert (census(emulator), only_script(emulator).url) == ((1, 2, 1), url)
    assert book.time_zone == only_script(emulator).project.head.time_zone == "Asia/Tokyo"

    change_the_script(fresh_checkout, "")
    assert "release version 1 at the same URL" in skctl("deploy").output
    assert (census(emulator), book.time_zone) == ((1, 2, 1), "Etc/UTC")


def test_a_dry_run_prints_the_plan_and_changes_nothing(skctl, project, emulator, server):
    before = tree(project)
    plan = skctl("deploy", "--dry-run").output
    assert (tree(project), server.calls) == (before, [])
    assert plan.splitlines()[1:] == [line for line in skctl("deploy").output.splitlines() if line[0] == "-"]

    change_the_script(project)
    (project / "manifest/cluster.toml").write_text(
        f'time_zone = "Asia/Tokyo"\n{MANIFEST}replicas = 2\nsecrets = ["chat"]'
    )
    before = tree(project), repr(only_script(emulator).project.head), emulator.copy().account.books
    plan = skctl("deploy", "--dry-run").output
    assert '- apply hello (replicas: 1 -> 2, secrets: "" -> "chat")' in plan
    assert "skctl secret set chat" in plan
    assert (tree(project), repr(only_script(emulator).project.head)) == before[:2]
    [old], [new] = before[2].values(), emulator.account.books.values()
    assert [tab.cells for tab in old.tabs] == [tab.cells for tab in new.tabs]


@pytest.mark.parametrize("call", CREATES)
def test_a_create_whose_answer_is_lost_is_not_made_twice(skctl, project, emulator, server, call):
    server.fail_call(call, 503, after_effect=True)
    assert "resumes where it stopped" in skctl("deploy", status=1).stderr
    skctl("deploy")
    assert (census(emulator), greeting(skctl)) == ((1, 1, 1), "hello you")


def test_ctrl_c_waits_for_the_scripts_id(skctl, project, emulator, server, monkeypatch):
    create_script = Google.create_script

    def interrupted(*args):
        script = create_script(*args)
        signal.raise_signal(signal.SIGINT)
        return script

    monkeypatch.setattr(Google, "create_script", interrupted)
    assert "Aborted" in skctl("deploy", status=1).stderr
    skctl("deploy")
    assert census(emulator) == (1, 1, 1)


def test_a_push_that_was_never_released_is_taken_back(skctl, project, emulator, server):
    skctl("deploy")
    change_the_script(project)
    server.fail_call("script.projects.versions.create", 429, "Script has reached the limit of 200 versions.")
    assert "Project History" in skctl("deploy", status=1).stderr
    change_the_script(project, "")
    skctl("deploy")
    script = only_script(emulator).project
    assert script.head == script.versions[0].content


def test_passing_failures_are_retried(skctl, project, emulator, server):
    server.fail_call("script.projects.create", 429, "Quota exceeded for 'Management requests per minute per user'")
    server.fail_call("script.projects.updateContent", 503, after_effect=True)
    for _ in range(3):
        emulator.lose_next_answer()
    skctl("deploy")
    assert (census(emulator), greeting(skctl)) == ((1, 1, 1), "hello you")


def test_the_per_user_switch(skctl, project, emulator, server):
    emulator.account.script_api_enabled = False
    assert "Turn on 'Google Apps Script API' at https://script.google.com" in skctl("deploy", status=1).stderr
    emulator.account.script_api_enabled = True
    skctl("deploy")
    assert census(emulator) == (1, 1, 1)


@pytest.mark.parametrize(
    ("status", "message", "advice"),
    [
        (403, "Google Drive API has not been used in project 1 before or it is disabled.", "flows/enableapi"),
        (403, "Request had insufficient authentication scopes.", "tick every permission"),
        (400, "ANYONE access has been disabled by your domain administrator.", "personal Google account"),
        (400, "Scripts may only have up to 20 versioned deployments at a time.", "Manage deployments"),
        (404, "Requested entity was not found.", "belongs to another account"),
    ],
)
def test_each_refusal_has_its_next_step(skctl, project, server, status, message, advice):
    server.fail_call("drive.files.list", status, message)
    error = skctl("deploy", status=1).stderr
    assert message in error
    assert advice in error
    assert server.calls == ["drive.files.list"]


def test_the_owners_consent_is_awaited_and_a_new_scope_is_announced(skctl, project, emulator, monkeypatch):
    with emulator.serve() as server:
        monkeypatch.setenv("SKCTL_EMULATOR", server.url)
        waited = skctl("deploy", "--wait", "0", status=1)
        assert f"open {only_script(emulator).url}" in waited.stdout
        assert "still answers Access Denied" in waited.stderr
        assert "has not yet allowed it to run" in skctl("get", status=1).stderr

        monkeypatch.setattr(project_commands, "_ask_for_consent", lambda session: only_script(emulator).consent())
        skctl("deploy")
        assert (census(emulator), greeting(skctl)) == ((1, 1, 1), "hello you")

        change_the_script(project, 'scopes = ["calendar"]')
        output = skctl("deploy").output
        assert output.index("adds the scope https://www.googleapis.com/auth/calendar") < output.index("- push")
        assert greeting(skctl) == "hello you"


def test_a_page_that_is_not_recognised_is_quoted_and_leads_to_the_consent(skctl, project, emulator, monkeypatch):
    foreign_page = web.WebResponse(200, "<p>Autorisierung erforderlich</p>")
    response = web.WebResponse
    monkeypatch.setattr(
        web,
        "WebResponse",
        lambda status, *rest, **options: foreign_page if status == 403 else response(status, *rest, **options),
    )
    monkeypatch.setattr(project_commands, "_ask_for_consent", lambda session: only_script(emulator).consent())
    with emulator.serve() as server:
        monkeypatch.setenv("SKCTL_EMULATOR", server.url)
        assert "Autorisierung erforderlich" in skctl("deploy").stdout
        assert greeting(skctl) == "hello you"


def test_a_script_broken_in_the_editor_is_saved_and_replaced(skctl, project, emulator, server):
    skctl("deploy")
    script = only_script(emulator)
    broken = "function doPost() { throw new Error('my experiment'); }"
    script.push({"Code.js": broken, "appsscript.json": (project / "apps_script_out/appsscript.json").read_text()})
    script.deploy()
    assert "Error: my experiment" in skctl("get", status=1).stderr
    skctl("deploy")
    [saved] = project.glob("script_edits/*/Code.js")
    assert (saved.read_text(), greeting(skctl), census(emulator)) == (broken, "hello you", (1, 2, 1))


def test_a_missing_token_is_replaced_only_on_request(skctl, project, emulator, server, tmp_path, monkeypatch):
    skctl("deploy")
    webhook = skctl("webhook", "hello").stdout
    monkeypatch.setenv("SKCTL_HOME", str(tmp_path / "another machine"))
    assert "--new-token" in skctl("deploy", status=1).stderr
    skctl("deploy", "--new-token")
    assert (greeting(skctl), skctl("webhook", "hello").stdout) == ("hello you", webhook)
    monkeypatch.setenv("SKCTL_HOME", str(tmp_path / "home"))
    assert "does not accept the token" in skctl("deploy", status=1).stderr
    monkeypatch.setenv("TOKEN", "leaked" * 10)
    assert "Unset it first" in skctl("deploy", "--new-token", status=1).stderr


def test_volumes_are_synced_and_nothing_is_removed(skctl, project, server):
    manifest = MANIFEST + '[volumes.media]\nfrom = "media"\n'
    write_project(project, {"manifest/cluster.toml": manifest, "media/a.bin": bytes(range(256)), "media/b": "old"})
    skctl("deploy")
    (project / "media/a.bin").unlink()
    write_project(project, {"manifest/cluster.toml": manifest.replace("s.hello", "s.other"), "media/b": "new"})
    assert "hello is no longer in the manifest" in skctl("deploy").output
    assert skctl("volume", "get", "media", "a.bin").stdout_bytes == bytes(range(256))
    assert (skctl("volume", "get", "media", "b").stdout, greeting(skctl)) == ("new", "hello you")


def test_a_bad_manifest_or_pod_changes_nothing(skctl, project, server):
    skctl("build")
    good = tree(project / "apps_script_out")
    write_project(project, {"manifest/cluster.toml": MANIFEST + "replica = 2"})
    assert "deployments.hello.replica" in skctl("deploy", status=2).stderr
    write_project(project, {"pods/hello.py": "import requests\n"})
    assert "pods/hello.py" in skctl("deploy", status=2).stderr
    assert (tree(project / "apps_script_out"), server.calls) == (good, [])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "Run `skctl login`"),
        ({"TOKEN": "short"}, "TOKEN is too short"),
        ({"SKCTL_GOOGLE_CREDENTIALS": "{}"}, "SKCTL_GOOGLE_CREDENTIALS does not hold a login"),
        ({"SKCTL_EMULATOR": "http://emulator.test"}, "must be on loopback"),
    ],
)
def test_without_credentials_it_stops_before_any_request(skctl, project, monkeypatch, settings, message):
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(socket, "socket", None)
    monkeypatch.setattr(socket, "getaddrinfo", None)
    before = tree(project)
    assert message in skctl("deploy", status=1).stderr
    assert tree(project) == before
