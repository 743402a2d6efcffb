"""Every write path, killed after each of its calls or met by an error from it."""

import base64
import json

import pytest

OK = (200, "ok")
ORDER = {"id": "x", "add": 1, "rows": [["a", {"n": 1}], ["a", {"n": 2}], ["b", {"n": 3}]]}


def stored(lab):
    return lab.state("lab").get("sum", 0), *[[row["n"] for row in lab.journal("lab", name)] for name in "ab"]


@pytest.mark.parametrize("history", ["first ever", "warm", "large state", "checkpoint"])
def test_a_keyed_delivery_commits_whole_and_once(lab, history):
    if history != "first ever":
        size = {"warm": 1, "large state": 60_000, "checkpoint": 510_000}[history]
        lab.send(id="old", state={"pad": "x" * size}, rows=[["a", {"n": 0}], ["b", {"n": 0}]])
    if history == "checkpoint":
        assert [row["kind"] for row in shrink(lab.fork()).tab("ledger-lab")] == ["checkpoint"]
    before = stored(lab)
    after = (1, before[1] + [1, 2], before[2] + [3])
    order = {**ORDER, "state": {"pad": ""}} if history == "checkpoint" else ORDER
    for twin, answer in lab.mishaps(lambda twin: twin.send(**order), errors=history == "warm"):
        assert answer[0] in (0, 302) or answer == OK
        if history == "warm":
            assert stored(twin) in ([after] if answer == OK else [before, after])
        assert twin.send(**order) == OK
        twin.evict_cache()
        twin.do("state", name="lab")
        assert stored(twin) == after


def shrink(lab):
    lab.send(id="y", state={"pad": ""})
    return lab


def test_a_vote_after_a_kill_neither_buries_nor_repeats_the_rows_before_it(lab):
    lab.send(id="old", rows=[["a", {"n": 0}], ["b", {"n": 0}]])
    for twin, _ in lab.mishaps(lambda twin: twin.send(**ORDER)):
        assert twin.send(rows=[["a", {"n": 9}]]) == OK
        twin.evict_cache()
        assert stored(twin) in [(0, [0, 9], [0]), (1, [0, 1, 2, 9], [0, 3])]


def test_a_vote_that_was_answered_ok_is_stored(lab):
    lab.send(rows=[["a", {"n": 0}]])
    for twin, answer in lab.mishaps(lambda twin: twin.send(rows=[["a", {"n": 1}]], print="hello"), errors=True):
        rows = [row["n"] for row in twin.journal("lab", "a")]
        assert rows == [0, 1] if answer == OK else answer[0] in (0, 302) and rows in ([0], [0, 1])


def test_a_step_never_runs_twice(lab):
    lab.send(id="old", add=0)
    for twin, _ in lab.mishaps(lambda twin: twin.send(id=1, add=1, send="a")):
        if twin.send(id=1, add=1, send="a") != OK:
            assert "Unconfirmed" in twin.logs("lab")
            twin.do("settle", name="lab", key="a", done=bool(twin.http.requests))
            assert twin.send(id=1, add=1, send="a") == OK
        assert (len(twin.http.requests), twin.state("lab")) == (1, {"sum": 1})


def test_a_slot_runs_once(lab):
    lab.apply("lab", schedule="10 * * * *", env='{"RECORD": "yes"}')
    lab.advance(minutes=69)
    for twin, _ in lab.mishaps(lambda twin: twin.advance(minutes=2)):
        twin.advance(minutes=5)
        assert [row["slot"][11:16] for row in twin.journal("lab", "slots")] == ["00:10", "01:10"]
        assert twin.state("lab") == {"ticks": 2}


def test_a_retried_command_takes_effect_once(lab):
    lab.run("lab", "add")
    request = {"action": "run", "name": "lab", "args": ["add"], "requestId": "r"}
    for twin, _ in lab.mishaps(lambda twin: twin.api(request)):
        assert twin.api(request)["result"] == 2
        assert twin.state("lab") == {"sum": 2}


def test_no_reader_sees_half_a_file_or_an_aborted_one(lab):
    old, new = b"o" * 40_000, b"n" * 40_000
    lab.put("data", "file", old)
    request = {"action": "volumePut", "name": "data", "path": "file", "data": base64.b64encode(new).decode()}
    for twin, _ in lab.mishaps(lambda twin: twin.api(request), errors=True):
        seen = twin.read("data", "file")
        assert seen in (old, new)
        twin.put("data", "other", b"x")
        twin.evict_cache()
        assert twin.read("data", "file") == seen
        assert len(twin.tab("sheetstor-data")) == 5


def test_an_image_and_its_pod_agree_after_a_killed_upload(lab):
    source = base64.b64encode(b"exports.handle = () => 'new'").decode()
    request = {"action": "volumePut", "name": "legacy-code", "path": "pod.js", "data": source}
    lab.run("legacy", "globals")
    for twin, _ in lab.mishaps(lambda twin: twin.api(request)):
        cold = twin.fork()
        cold.evict_cache()
        assert twin.run("legacy", "globals") == cold.run("legacy", "globals")


@pytest.mark.parametrize(
    "request_",
    [
        {"action": "volumeRm", "name": "data", "path": "file"},
        {"action": "volumePut", "name": "data", "path": "file", "data": "bmV3"},
        {"action": "volumeCreate", "name": "fresh"},
        {"action": "volumeDelete", "name": "spare"},
        {"action": "secretDelete", "name": "spare"},
        {"action": "apply", "deployments": [{"name": "echo", "replicas": 3, "env": json.dumps({"A": "b"})}]},
        {"action": "delete", "name": "echo"},
    ],
    ids=lambda request: request["action"],
)
def test_a_retried_action_ends_as_an_undisturbed_one(lab, request_):
    def outcome(cluster):
        answer = cluster.do(**request_, requestId="r")
        volumes = [{**row, "updated_at": ""} for row in cluster.tab("Volumes")]
        pods = sorted((pod["deployment"], pod["phase"]) for pod in cluster.tab("Pods"))
        return {**answer, "updated_at": ""}, volumes, cluster.tab("Deployments"), pods, sorted(cluster.tabs())

    lab.put("data", "file", b"old")
    lab.do("volumeCreate", name="spare")
    lab.do("secretSet", name="spare", data={"A": "b"})
    expected = outcome(lab.fork())
    for twin, _ in lab.mishaps(lambda twin: twin.api({**request_, "requestId": "r"})):
        assert {"shop", "lab", "legacy"} <= {row["name"] for row in twin.tab("Deployments")}
        assert outcome(twin) == expected


def test_a_commit_after_a_rollback_builds_on_the_cells(lab):
    lab.send(id=1, add=1)
    earlier = lab.fork()
    lab.send(id=2, add=10)
    lab.roll_back_to(earlier)
    assert lab.send(id=3, add=100) == OK
    assert lab.state("lab") == {"sum": 101}


@pytest.mark.parametrize("catch_up", [lambda lab: lab.advance(minutes=61), lambda lab: lab.do("reconcile")])
def test_the_cluster_converges_on_a_rolled_back_spreadsheet(lab, catch_up):
    earlier = lab.fork()
    lab.send(id=1, add=1)
    lab.put("legacy-code", "pod.js", b"exports.handle = () => 'new'")
    lab.do("scale", name="echo", replicas=0)
    lab.roll_back_to(earlier)
    catch_up(lab)
    assert lab.state("lab") == {}
    assert lab.run("legacy", "globals") == ["undefined", "undefined"]
    assert lab.post("echo", follow_redirects=True).json["seen"] == 1


def test_the_lock_is_never_released_over_unflushed_writes(lab):
    lab.send(id=1, add=1, print="a", rows=[["a", {}]])
    lab.send(crash=True)
    lab.put("data", "a", b"a")
    lab.apply("lab", replicas=2)
    for execution in lab.executions:
        sheet_calls = [call for call in execution.budgeted_calls if call.startswith(("Sheet", "Range", "Spread"))]
        assert sheet_calls[-1] == "SpreadsheetApp.flush"
        assert execution.budgeted_calls[-1] == "Lock.releaseLock"
