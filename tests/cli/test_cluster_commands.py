"""The cluster commands, over HTTP, with only WEBAPP_URL and TOKEN."""

import json
from types import SimpleNamespace

import pytest
import requests

from sheeternetes.client import logs
from sheeternetes.emulator import Emulator, NetworkFailure
from sheeternetes.limits import MAX_FILE_BYTES
from sheeternetes.testing import Cluster
from tests.build.projects import HELLO, as_on_windows, write_project

MORE_COMMANDS = """

@pod.command
def notify(ctx):
    return ctx.once("note", lambda: ctx.http.post("https://chat.test/").status_code)


@pod.command
def add(ctx):
    ctx.state["total"] = ctx.state.get("total", 0) + 1
    return ctx.state["total"]


@pod.command
def secrets_are(ctx, *values):
    return (ctx.secrets["A"], ctx.secrets["B"]) == values
"""


@pytest.fixture
def cluster(tmp_path, monkeypatch):
    cluster = Cluster(write_project(tmp_path / "project", {"pods/hello.py": HELLO + MORE_COMMANDS}))
    with cluster.emulator.serve():
        monkeypatch.setenv("WEBAPP_URL", cluster.url)
        monkeypatch.setenv("TOKEN", cluster.token)
        yield cluster


def table(result):
    return [line.split() for line in result.stdout.splitlines()]


def test_get_prints_the_originals_tables(skctl, cluster):
    [pod] = cluster.tab("Pods")
    assert table(skctl("get")) == [
        ["NAME", "DEPLOYMENT", "NODE", "PHASE", "CONTAINER"],
        [pod["name"], "hello", "apps-script", "Running", "script"],
    ]
    assert table(skctl("get", "deploy")) == [
        ["NAME", "IMAGE", "REPLICAS", "CPU", "MEM"],
        ["hello", "sheetstor://hello-code/pod.js", "1", "100", "64"],
    ]
    assert table(skctl("get", "scripts"))[1] == ["hello", pod["name"], "1", "<none>", "true", "0", "<never>", "<none>"]
    assert " ".join(table(skctl("get", "hpa"))[0]) == "DEPLOYMENT TARGET CPU MIN MAX REPLICAS DESIRED STATUS"
    assert table(skctl("get", "events"))[0][0] == "2027-01-04T00:00:00Z"
    assert json.loads(skctl("get", "pods", pod["name"], "--json").stdout) == [pod]
    cluster.edit("Nodes", 2, "schedulable", "FALSE")
    assert table(skctl("get", "Nodes"))[1][:6] == [
        *("apps-script", "script.google.com", "100000", "100", "100000", "Ready,SchedulingDisabled")
    ]


def test_run_and_logs(skctl, cluster):
    assert json.loads(skctl("run", "hello", "--", "greet", "--loud", "é").stdout)["result"] == "hello --loud é"
    skctl("run", "hello", "greet", "\x1b[2J")
    log = skctl("logs", "hello").stdout
    assert "greeting --loud é" in log
    assert "greeting \\x1b[2J" in log
    assert skctl("logs", cluster.tab("Pods")[0]["name"]).stdout == log
    crash = skctl("run", "hello", "crash", status=1)
    assert '"pods/hello.py", line 14, in crash' in crash.stderr
    assert "ZeroDivisionError" in json.loads(crash.stdout)["error"]
    assert "greeting --loud é" in skctl("logs", "hello", "--previous").stdout


def test_following_a_log_prints_each_line_once(skctl, cluster, monkeypatch):
    def greet(*names):
        for name in names:
            cluster.run("hello", "greet", name)

    def crash_between_lines():
        greet("b")
        cluster.api({"action": "run", "name": "hello", "args": ["crash"]})
        greet("c")

    def replace_the_pod():
        cluster.api({"action": "deletePod", "name": cluster.tab("Pods")[0]["name"]})
        greet("d")

    def interrupt():
        raise KeyboardInterrupt

    greet("a")
    between_polls = [lambda: greet("a", "a"), greet, crash_between_lines, replace_the_pod]
    between_polls += [lambda: greet("x" * 30_000), interrupt]
    monkeypatch.setattr(logs, "time", SimpleNamespace(sleep=lambda _: between_polls.pop(0)()))
    lines = [line for line in skctl("logs", "hello", "-f").stdout.splitlines() if not line.startswith(" ")]
    assert [line.partition(":")[0] for line in lines] == [
        *(f"greeting {name}" for name in "aaab"),
        *("Traceback (most recent call last)", "ZeroDivisionError", "greeting c", "greeting d"),
        *(logs.GAP.strip(), "x" * 19_999),
    ]


def test_dead_letters_pause_and_the_budget(skctl, cluster):
    def set_image(source):
        skctl("volume", "put", "hello-code", "pod.js", "-", stdin=f"exports.handle = (event, env) => {{ {source} }}")

    set_image("throw new Error('bug')")
    cluster.api({"action": "apply", "deployments": [{"name": "hello", "schedule": "1 0 * * *"}]})
    for body in "aaabbb":
        cluster.post("hello", data=body)
    cluster.advance(seconds=61)
    assert table(skctl("get", "pods"))[1][3] == "CrashLoopBackOff"
    assert [" ".join(row) for row in table(skctl("get", "budget"))] == [
        "DATE TICKS TRIGGER_MS MAX_TICK_MS USED_% IDLE PASSES RECONCILES",
        "2027-01-04 UTC 1 900 900 0 0 1 0",
        "today (live) 1 900 900 0.0 0 1 0",
    ]
    _, first, second = table(skctl("deadletter", "ls", "hello"))
    assert first[2:] == ["1", "Error:", "bug", "a"]
    assert "2 of 2 crashed" in skctl("deadletter", "replay", "hello", "--all", status=1).stderr
    set_image("env.state.set({got: event.body})")
    skctl("pause", "hello")
    assert "no running pod" in skctl("deadletter", "replay", "hello", first[0], status=1).stderr
    skctl("resume", "hello")
    skctl("deadletter", "rm", "hello", second[0])
    assert skctl("deadletter", "replay", "hello", "--all").stdout == f"{first[0]} delivered\n"
    assert (cluster.state("hello"), skctl("deadletter", "ls", "hello", "--json").stdout) == ({"got": "a"}, "[]\n")


@pytest.mark.parametrize(
    "mishap",
    [
        Emulator.lose_next_answer,
        Emulator.replace_next_answer,
        lambda emulator: emulator.fail_call("SpreadsheetApp.flush", after_effect=True),
    ],
)
def test_a_command_whose_answer_is_lost_runs_once(skctl, cluster, mishap):
    mishap(cluster.emulator)
    assert json.loads(skctl("run", "hello", "add").stdout)["result"] == 1
    assert (len(cluster.executions), cluster.state("hello")) == (2, {"total": 1})


def test_a_command_that_google_ends_is_not_tried_again(skctl, cluster):
    skctl(
        "volume", "put", "hello-code", "pod.js", "-", stdin="exports.handle = () => { for (;;) Utilities.sleep(9e4) }"
    )
    cluster.executions.clear()
    assert "six-minute limit" in skctl("run", "hello", "spin", status=1).stderr
    assert len(cluster.executions) == 1


def test_the_webhook_url_works_until_it_is_rotated(skctl, cluster):
    old = skctl("webhook", "hello").stdout.strip()
    requests.post(old, data="first")
    new = skctl("webhook", "hello", "--rotate").stdout.strip()
    requests.post(old, data="second")
    requests.post(new, data="third")
    assert cluster.journal("hello", "posts") == [{"text": "first"}, {"text": "third"}]


def test_secrets(skctl, cluster):
    output = skctl("secret", "set", "chat", "A=x=y", "B=-", stdin=as_on_windows("piped value\n")).output
    assert json.loads(output)["keys"] == ["A", "B"]
    cluster.api({"action": "apply", "deployments": [{"name": "hello", "secrets": "chat"}]})
    assert cluster.run("hello", "secrets_are", "x=y", "piped value") is True
    assert table(skctl("secret")) == [["NAME", "KEYS"], ["chat", "A,B"]]
    assert "hunter2" not in skctl("secret", "set", "chat", "hunter2", status=2).output
    assert "standard input is empty" in skctl("secret", "set", "chat", "B=-", stdin="", status=2).stderr
    skctl("secret", "rm", "chat")
    assert table(skctl("secret", "ls")) == [["NAME", "KEYS"]]


def test_volumes(skctl, cluster, tmp_path):
    data = bytes(range(256)) * 200
    skctl("volume", "create", "media", "--ro")
    put = skctl("volume", "put", "media", "dir/a.bin", "-", stdin=data)
    assert put.stderr == "Sending dir/a.bin (50.0 KB)...\nStoring dir/a.bin in cells and checking it...\n"
    assert skctl("volume", "get", "media", "dir/a.bin").stdout_bytes == data
    assert table(skctl("volume"))[2][:5] == ["media", "ro", "1", "1", "51200"]
    assert table(skctl("volume", "ls", "media"))[1][:3] == ["dir/a.bin", "51200", "1"]
    skctl("volume", "get", "media", "dir/a.bin", "copy")
    skctl("volume", "rm", "media", "dir/a.bin")
    skctl("volume", "get", "media", "dir/a.bin", "copy", status=1)
    assert (tmp_path / "copy").read_bytes() == data
    assert (
        "over the limit" in skctl("volume", "put", "media", "a", "-", stdin=bytes(MAX_FILE_BYTES + 1), status=1).stderr
    )
    skctl("volume", "delete", "media")
    assert [row["name"] for row in cluster.tab("Volumes")] == ["hello-code"]


def test_apply_scale_delete_and_reconcile(skctl, cluster):
    skctl("apply", "-", stdin=as_on_windows('{"deployments":\n[{"name": "web", "image": "nginx", "replicas": 1}]}'))
    skctl("scale", "web", "3")
    skctl("delete", "hello")
    assert json.loads(skctl("reconcile").stdout) == {"ok": True}
    assert [pod["deployment"] for pod in cluster.tab("Pods")] == ["web"] * 3


def test_an_unconfirmed_step_is_listed_and_settled(skctl, cluster):
    def time_out(request):
        raise NetworkFailure("Timeout")

    cluster.http.stub("https://chat.test/", time_out)
    skctl("run", "hello", "notify", status=1)
    assert "Unconfirmed" in skctl("run", "hello", "notify", status=1).stderr
    assert [row[0] for row in table(skctl("once", "ls", "hello"))] == ["KEY", "note"]
    skctl("once", "settle", "hello", "note", status=2)
    skctl("once", "settle", "hello", "note", "--done", "--result", "200")
    assert (cluster.run("hello", "notify"), len(cluster.http.requests)) == (200, 1)


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("get pdos", 2, "Did you mean 'pods'?"),
        ("get pods nobody", 1, "nothing named 'nobody'"),
        ("run nobody fn", 1, "no such deployment nobody"),
        ("run hello nothing", 1, "unknown command"),
        ("logs helo", 1, "Did you mean 'hello'?"),
        ("webhook nobody", 1, "no such deployment nobody"),
        ("scale nobody 1", 1, "no such deployment nobody"),
        ("scale hello two", 2, "'two' is not a valid"),
        ("apply project/manifest/cluster.toml", 1, "is not JSON"),
        ("deadletter replay hello nothing", 1, "no such dead letter nothing"),
        ("deadletter replay hello", 2, "--all or ids"),
        ("pause nobody", 1, "no such deployment nobody"),
        ("secret rm nothing", 1, "no such secret"),
        ("volume create hello-code", 1, "hello-code"),
        ("once settle hello nothing --not-done", 1, "no unconfirmed step"),
    ],
)
def test_every_failure_says_why_and_exits_non_zero(skctl, cluster, command, status, message):
    assert message in skctl(*command.split(), status=status).stderr


def test_settings_come_from_the_environment_then_the_file(skctl, cluster, tmp_path, monkeypatch):
    (tmp_path / ".skctl.env").write_bytes(
        as_on_windows(f'# mine\nWEBAPP_URL={cluster.url}\nexport TOKEN="{cluster.token}"\n')
    )
    monkeypatch.setenv("TOKEN", "wrong")
    assert "does not accept the token in TOKEN" in skctl("get", status=1).stderr
    monkeypatch.delenv("TOKEN")
    monkeypatch.delenv("WEBAPP_URL")
    assert "Running" in skctl("get").stdout
