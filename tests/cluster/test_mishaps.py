"""Every write path, killed at each point or met by an error from Google."""

import base64
import json
from itertools import chain

import pytest

OK = (200, "ok")
ORDER = {"id": "x", "add": 1, "rows": [["a", {"n": 1}], ["a", {"n": 2}], ["b", {"n": 3}]]}


def stored(lab):
    return lab.run("till", "stored")


def mishaps(lab, act):
    return chain(lab.kills(act), lab.failures(act))


def test_a_keyed_delivery_commits_whole_and_once(lab):
    lab.send(id="old", rows=[["a", {"n": 0}], ["b", {"n": 0}]])
    before, after = [0, [0], [0]], [1, [0, 1, 2], [0, 3]]
    for twin, answer in mishaps(lab, lambda twin: twin.send(**ORDER)):
        assert answer[0] in (0, 302) or answer == OK
        assert stored(twin.fork()) in ([after] if answer == OK else [before, after])
        assert twin.send(**ORDER) == OK
        twin.evict_cache()
        assert stored(twin) == after


def test_the_first_delivery_ever_does_so_too(lab):
    for twin, _ in lab.kills(lambda twin: twin.send(id=1, add=1, rows=[["a", {"n": 1}]])):
        assert twin.send(id=1, add=1, rows=[["a", {"n": 1}]]) == OK
        assert stored(twin) == [1, [1], []]
        assert "~new" not in twin.tabs()


def test_a_checkpoint_of_several_rows_loses_nothing(lab):
    lab.send(id="old", add=10, state={"pad": "x" * 510_000}, rows=[["a", {"n": 0}], ["b", {"n": 0}]])
    order = {**ORDER, "state": {"pad": "x" * 60_000}}
    for twin, _ in lab.kills(lambda twin: twin.send(**order)):
        assert [twin.send(**order), twin.send(id="old", add=10)] == [OK, OK]
        twin.evict_cache()
        assert stored(twin) == [11, [0, 1, 2], [0, 3]]
    assert [(row["kind"], row["part"]) for row in twin.tab("ledger-till")] == [("checkpoint", 1), ("checkpoint", 2)]


def test_a_vote_after_a_kill_neither_buries_nor_repeats_the_rows_before_it(lab):
    lab.send(id="old", rows=[["a", {"n": 0}], ["b", {"n": 0}]])
    for twin, _ in lab.kills(lambda twin: twin.send(**ORDER)):
        assert twin.send(rows=[["a", {"n": 9}]]) == OK
        twin.evict_cache()
        assert stored(twin) in [[0, [0, 9], [0]], [1, [0, 1, 2, 9], [0, 3]]]


def test_a_vote_that_was_answered_ok_is_stored(lab):
    lab.send(rows=[["a", {"n": 0}]])
    for twin, answer in mishaps(lab, lambda twin: twin.send(rows=[["a", {"n": 1}]], print="hello")):
        assert answer[0] in (0, 302) or answer == OK
        assert stored(twin)[1] in ([[0, 1]] if answer == OK else [[0], [0, 1]])


def test_a_step_never_runs_twice(lab):
    lab.run("lab", "store", "0")
    for twin, _ in lab.kills(lambda twin: twin.post("lab", data="a")):
        if twin.post("lab", data="a").text != "ok":
            assert "Unconfirmed" in twin.tab("Logs")[0]["tail"]
            twin.do("settle", name="lab", key="a", done=bool(twin.http.requests))
            assert twin.post("lab", data="a").text == "ok"
        assert (len(twin.http.requests), twin.state("lab")["sum"]) == (1, 1)


def test_a_slot_runs_once(lab):
    lab.apply("lab", schedule="10 * * * *", env='{"RECORD": "yes"}')
    lab.advance(minutes=69)
    for twin, _ in lab.kills(lambda twin: twin.advance(minutes=2)):
        twin.advance(minutes=5)
        assert [row["slot"][11:16] for row in twin.journal("lab", "slots")] == ["00:10", "01:10"]


def test_a_retried_command_takes_effect_once(lab):
    lab.run("till", "add")
    request = {"action": "run", "name": "till", "args": ["add"], "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(request)):
        assert twin.api(request)["result"] == 2
        assert twin.state("till") == {"sum": 2}


def test_no_reader_sees_half_a_file_or_an_aborted_one(lab):
    old, new = b"o" * 37_000, b"n" * 37_000
    lab.put("data", "file", old)
    request = {"action": "volumePut", "name": "data", "path": "file", "data": base64.b64encode(new).decode()}
    for twin, _ in mishaps(lab, lambda twin: twin.api(request)):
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
    for twin, _ in lab.kills(lambda twin: twin.api(request)):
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
        {"action": "secretSet", "name": "spare", "data": {"B": "c"}},
        {"action": "pause", "name": "echo"},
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
    for twin, _ in lab.kills(lambda twin: twin.api({**request_, "requestId": "r"})):
        assert {"shop", "lab", "legacy"} <= {row["name"] for row in twin.tab("Deployments")}
        assert outcome(twin) == expected


def test_a_retried_settlement_rotation_or_resumption_takes_effect_once(lab):
    lab.http.stub("https://api.example.test/send")
    lab.api({"action": "run", "name": "lab", "args": ["send", "a", "save and crash"]})
    settle = {"action": "settle", "name": "lab", "key": "a", "done": True, "result": 7, "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(settle)):
        assert (twin.api(settle)["done"], twin.run("lab", "send", "a")) == (True, "7")
    rotate = {"action": "webhook", "name": "till", "rotate": True, "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(rotate)):
        assert twin.api(rotate)["query"] == twin.api(rotate)["query"] != lab.do("webhook", name="till")["query"]
    lab.do("scale", name="till", replicas=2)
    lab.do("pause", name="till")
    resume = {"action": "resume", "name": "till", "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(resume)):
        assert (twin.api(resume)["replicas"], len(twin.pods("till"))) == (2, 2)


def test_a_killed_hourly_tick_leaves_one_row_a_day_and_the_triggers_whole(lab):
    lab.apply("lab", schedule="30 2 * * *")
    for twin, _ in lab.kills(lambda twin: twin.advance(minutes=61)):
        twin.advance(minutes=95)
        assert (twin.state("lab"), len(twin.tab("Runtime"))) == ({"ticks": 1}, 1)
        assert len(twin.emulator.account.projects[twin.script.id].triggers) == 3


def test_a_commit_after_a_rollback_builds_on_the_cells(lab):
    lab.send(id=1, add=1)
    earlier = lab.fork()
    lab.send(id=2, add=10)
    lab.roll_back_to(earlier)
    assert lab.send(id=3, add=100) == OK
    assert lab.state("till") == {"sum": 101}


@pytest.mark.parametrize("catch_up", [lambda lab: lab.advance(minutes=61), lambda lab: lab.do("reconcile")])
def test_the_cluster_converges_on_a_rolled_back_spreadsheet(lab, catch_up):
    earlier = lab.fork()
    lab.send(id=1, add=1)
    lab.put("legacy-code", "pod.js", b"exports.handle = () => 'new'")
    lab.do("scale", name="echo", replicas=0)
    lab.roll_back_to(earlier)
    catch_up(lab)
    assert lab.state("till") == {}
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
