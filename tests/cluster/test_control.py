"""The tabs, the API's checks, and hand edits."""

import pytest

from sheeternetes.emulator.sheets.grid import COLUMNS

SCRIPT = {"runtime": "script", "image": "sheetstor://echo-code/pod.js", "replicas": 1}


def test_install_makes_the_tabs_and_can_be_repeated(lab):
    visible = [tab.name for tab in lab.book.tabs if not tab.hidden]
    assert visible == ["Deployments", "Nodes", "Pods", "Events", "Logs", "Autoscale", "Volumes", "Runtime"]
    assert all(tab.size[COLUMNS] == len(tab.values()[0]) for tab in lab.book.tabs)
    (node,) = lab.tab("Nodes")
    assert (node["name"], node["status"], node["cpu_used"]) == ("apps-script", "Ready", 500)
    assert {(pod["phase"], pod["node"], pod["container_id"]) for pod in lab.tab("Pods")} == {
        ("Running", "apps-script", "script")
    }
    before = lab.cells()
    assert lab.do("install")["build"] == lab.do("status")["installed"]
    assert lab.cells() == before


def test_bad_requests_are_explained_and_change_nothing(lab):
    def applying(**fields):
        return {"action": "apply", "deployments": [{"name": "echo", "replicas": 5}, {"name": "lab", **fields}]}

    before = lab.cells()
    for request, words in [
        (applying(replicas="two"), "deployment lab: replicas is 'two'"),
        (applying(replicas=-1), "replicas is '-1'"),
        (applying(replicas=1.5), "replicas is '1.5'"),
        (applying(replicas=True), "replicas is 'TRUE'"),
        (applying(command="x" * 60_000), "command has 60000 characters"),
        (applying(env={"A": "b"}), "env must be a string"),
        (applying(env="[]"), "env must be a JSON object"),
        (applying(schedule="*/0 * * * *"), "schedule default: the minute field '*/0'"),
        (applying(schedule="CRON_TZ=Mars/Base @daily"), "'Mars/Base' is not a time zone"),
        (applying(image="nginx"), "sheetstor://VOLUME/PATH"),
        (applying(volumes="data:rx"), "NAME:ro"),
        (applying(name="=A1"), "cannot name a deployment"),
        ({"action": "apply", "deployments": {}}, "must be an array"),
        ({"action": "scale", "name": "lab"}, "replicas is blank"),
        ({"action": "scale", "name": "constructor", "replicas": 1}, "no such deployment constructor"),
        ({"action": "deletePod", "name": "x"}, "no such pod x"),
        ({"action": "volumeCreate", "name": "data"}, "already exists"),
        ({"action": "volumeCreate", "name": "Bad_Name"}, "cannot name a volume"),
        ({"action": "volumePut", "name": "nope", "path": "a", "data": ""}, "no such volume nope"),
        ({"action": "volumePut", "name": "data", "path": "a/../b", "data": ""}, "cannot be a path"),
        ({"action": "volumePut", "name": "data", "path": "a", "data": "***"}, "not base64"),
        ({"action": "volumeRm", "name": "data", "path": "a"}, "no such file a"),
        ({"action": "secretSet", "name": "chat", "data": {"A": "b", "1x": "c"}}, "cannot be a secret's key"),
        ({"action": "secretDelete", "name": "nope"}, "no such secret nope"),
        ({"action": "run", "name": "nope", "args": []}, "no such deployment nope"),
        ({"action": "get", "kind": "cats"}, "unknown kind cats"),
        ({"action": "toString"}, "unknown action toString"),
    ]:
        assert words in lab.api(request)["error"]
    assert lab.cells() == before


def test_unknown_keys_are_reported(lab):
    assert lab.apply("lab", replcas=3) == {"ok": True, "ignored": ["replcas"]}


def test_a_request_that_arrives_again_does_not_undo_a_later_one(lab):
    for request, replicas in [("a", 3), ("b", 2), ("a", 3)]:
        lab.do("scale", name="echo", replicas=replicas, requestId=request)
    assert len(lab.pods("echo")) == 2


@pytest.mark.parametrize("locale", ["en_US", "ru_RU"])
def test_names_stay_text(lab, locale):
    lab = type(lab)(locale=locale)
    awkward = ["constructor", "__proto__", "101", "1.10", "1e5", "TRUE", "2026-01-02"]
    lab.do("apply", deployments=[{"name": name, **SCRIPT} for name in [*awkward, "true"]])
    lab.do("volumeCreate", name="012")
    for name in awkward:
        lab.put("012", name, name.encode())
    lab.evict_cache()
    assert [row["name"] for row in lab.tab("Deployments")][5:-1] == awkward
    assert [file["path"] for file in lab.do("get", kind="files", name="012")["items"]] == sorted(awkward)
    assert lab.read("012", "1.10") == b"1.10"
    for name in ("__proto__", "1.10", "TRUE", "true"):
        assert lab.post(name, follow_redirects=True).json["seen"] == 1


def test_a_pod_says_what_it_lacks_and_starts_when_that_arrives(lab):
    lab.apply("new", **{**SCRIPT, "image": "sheetstor://data/new.js"}, secrets="later", volumes="more")
    (pod,) = lab.pods("new")
    assert pod["phase"] == "Scheduled"
    assert all(words in pod["message"] for words in ("sheetstor://data/new.js", "volume more", "secret later"))
    assert "secret later is missing" in lab.error("run", name="new", args=["x"])
    lab.do("secretSet", name="later", data={})
    lab.do("volumeCreate", name="more")
    lab.put("data", "new.js", b"exports.handle = () => 1")
    assert [(pod["phase"], pod["message"]) for pod in lab.pods("new")] == [("Running", "")]
    lab.do("secretDelete", name="later")
    assert lab.post("new").text == "paused"


def test_a_bad_image_does_not_block_its_correction(lab):
    lab.apply("echo", image="sheetstor://echo-code/typo.js")
    lab.apply("echo", image="sheetstor://echo-code/pod.js")
    assert [pod["phase"] for pod in lab.pods("echo")] == ["Running"]


def test_a_hand_edit_applies_at_once(lab):
    row = lab.row_of("Deployments", "lab")
    lab.edit("Deployments", row, "replicas", " 3 ")
    lab.edit("Deployments", row, "env", '{"GREETING": "hi"}')
    assert len(lab.pods("lab")) == 3
    assert lab.run("lab", "settings")[0] == {"GREETING": "hi"}
    lab.emulator.delete_rows(lab.book.id, "Deployments", row)
    assert lab.pods("lab") == []


@pytest.mark.parametrize(("column", "text"), [("replicas", "two"), ("replicas", ""), ("env", "{oops")])
def test_a_bad_hand_edit_marks_its_row_and_leaves_the_pods_serving(lab, column, text):
    row, pods = lab.row_of("Deployments", "lab"), lab.pods("lab")
    good = lab.tab("Deployments")[row - 2][column]
    lab.edit("Deployments", row, column, text)
    assert lab.tab("Deployments")[row - 2]["message"].startswith(column)
    lab.evict_cache()
    assert (lab.pods("lab"), lab.run("lab", "settings")[0]) == (pods, {"GREETING": "hello"})
    lab.edit("Deployments", row, column, str(good))
    assert lab.tab("Deployments")[row - 2]["message"] == ""


def test_rows_with_impossible_names_harm_no_others(lab):
    lab.put("data", "a", b"kept")
    lab.edit("Volumes", 12, "name", "Data")
    lab.edit("Volumes", 13, "name", "x" * 10_000)
    lab.edit("Deployments", 12, "runtime", "script")
    lab.edit("Deployments", 12, "name", "x" * 10_000)
    lab.do("reconcile")
    assert "cannot name a volume" in lab.error("volumeDelete", name="Data")
    assert (len(lab.do("get", kind="scripts")["items"]), lab.read("data", "a")) == (5, b"kept")


def test_people_may_add_columns_and_blank_rows(lab):
    lab.emulator.insert_columns(lab.book.id, "Deployments", 1)
    lab.emulator.edit(lab.book.id, "Deployments", 1, 1, "notes")
    lab.emulator.insert_rows(lab.book.id, "Deployments", 2, 2)
    lab.edit("Deployments", 4, "notes", "mine")
    lab.edit("Deployments", 1, "replicas", " Replicas ")
    lab.do("scale", name="shop", replicas=2)
    assert lab.tab("Deployments")[0]["notes"] == "mine"
    assert [row[" Replicas "] for row in lab.tab("Deployments")] == [2, 1, 1, 1, 1]


def test_a_lost_header_holds_deliveries_and_stops_no_pod(lab):
    url, pods = lab.webhook_url("till"), lab.tab("Pods")
    lab.edit("Deployments", 1, "name", "nmae")
    assert lab.emulator.request("POST", url, "{}").status == 302
    assert lab.tab("Pods") == pods
    assert lab.events("no column called name")
    lab.edit("Deployments", 1, "nmae", "name")
    assert lab.emulator.request("POST", url, "{}").status == 200


def test_a_hand_edit_during_an_apply_survives_it(lab):
    row = lab.row_of("Deployments", "shop")
    lab.emulator.after_call("Range.getValues", lambda: lab.edit("Deployments", row, "replicas", "2"))
    lab.do("scale", name="echo", replicas=3)
    lab.advance(minutes=2)
    assert (len(lab.pods("shop")), len(lab.pods("echo"))) == (2, 3)


def test_a_row_that_moves_during_a_delete_costs_no_other_row(lab):
    lab.emulator.after_call("Range.getValues", lambda: lab.emulator.insert_rows(lab.book.id, "Deployments", 2))
    assert "rearranging the Deployments tab" in lab.error("delete", name="echo")
    assert len(lab.tab("Deployments")) == 5


def test_events_are_bounded_and_every_row_can_go(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = (_, env) => { for (let n = 1; n <= 150; n++) env.event(n) }")
    lab.run("legacy", "first")
    lab.run("legacy", "second")
    lab.do("scale", name="echo", replicas=51)
    assert 200 <= len(lab.tab("Events")) <= 220
    assert [event["message"] for event in lab.tab("Events")[-2:]] == ["150", "50 pods: Running on apps-script"]
    for name in ("shop", "lab", "till", "echo", "legacy"):
        lab.do("delete", name=name)
    assert lab.tab("Pods") == lab.tab("Deployments") == []
