"""Pods written for the original Sheeternetes."""

import json

import pytest

from sheeternetes.testing import PodCrashed

SEND = 'UrlFetchApp.fetch("https://api.example.test/send")'


def install(lab, body, top=""):
    lab.put("legacy-code", "pod.js", f"{top}\nexports.handle = function (event, env) {{ {body} }}".encode())


def test_webhooks_commands_and_schedules(lab):
    assert lab.post("legacy", json={"user": "Аня"}, query={"choice": "012"}).text == "ok"
    assert lab.post("legacy", json={"user": "b", "crash": True}).status == 302
    assert "Error: asked to" in lab.logs("legacy")
    answer = lab.do("run", name="legacy", args=["report", "x"])
    assert answer["result"] == {"users": ["Аня:012"], "state": {"votes": 1}, "file": {"city": "Москва"}, "first": "x"}
    assert answer["logs"] == ['rows: 1 {"greeting":"hello"} ***']
    assert lab.executions[-1].logs == []
    assert "first" not in lab.run("legacy", "report", "y")
    assert lab.run("legacy", "toString", 1) == {"unknown": "toString", "args": [1]}
    lab.apply("legacy", schedule=json.dumps({"often": "*/10 * * * *"}))
    lab.advance(minutes=65)
    assert lab.state("legacy")["slot"] == "2027-01-04T00:10:00.000Z"


def test_files_are_blobs_and_state_is_any_value(lab):
    lab.put("data", "a.gif", b"GIF\xff")
    install(
        lab,
        """const data = env.volumes.data, gif = data.read("a.gif"), list = [1];
        data.write("blob", gif);
        data.write("bytes", gif.getBytes());
        env.state.set(list);
        list.push(2);
        return [gif.getContentType(), gif.getName(), data.list().map((file) => file.size), env.deployment];""",
        top='"use strict"; const console = 1;',
    )
    assert lab.run("legacy", "go") == ["image/gif", "a.gif", [4, 4, 4], "legacy"]
    assert (lab.read("data", "blob"), lab.do("state", name="legacy")["state"]) == (b"GIF\xff", "[1,2]")


def test_a_step_that_only_changes_state_counts_once_whatever_happens(lab):
    lab.post("legacy", json={"user": "first"})
    for twin, _ in lab.kills(lambda twin: twin.post("legacy", json={"user": "a"})):
        assert (twin.post("legacy", json={"user": "a"}).text, twin.state("legacy")) == ("ok", {"votes": 2})
    assert lab.post("legacy", json={"user": "a", "crash": True}).status == 302
    lab.apply("legacy", env='{"FIXED": "yes"}')
    assert (lab.post("legacy", json={"user": "a", "crash": True}).text, lab.state("legacy")) == ("ok", {"votes": 2})


def test_a_step_that_sends_never_repeats_and_is_never_taken_as_done_without_its_state(lab):
    body = {"user": "a", "notify": True}
    lab.post("legacy", json={"user": "first"})
    for twin, _ in lab.kills(lambda twin: twin.post("legacy", json=body)):
        if twin.post("legacy", json=body).text == "ok":
            assert (len(twin.http.requests), twin.state("legacy")) == (1, {"votes": 2})
        else:
            assert len(twin.http.requests) <= 1
            assert [step["key"] for step in twin.do("unconfirmed", name="legacy")["steps"]] == ["vote a"]


@pytest.mark.parametrize(
    ("top", "step"),
    [("", SEND), ("const web = UrlFetchApp;", SEND.replace("UrlFetchApp", "web")), ("", "globalThis." + SEND)],
)
def test_a_crash_after_a_step_does_not_repeat_its_request(lab, top, step):
    install(lab, f'env.once("a", () => {{ {step}; }}); throw new Error("asked to");', top)
    for _ in range(2):
        with pytest.raises(PodCrashed, match="asked to"):
            lab.run("legacy", "go")
    assert len(lab.http.requests) == 1


def test_a_step_that_saved_and_crashed_is_not_repeated(lab):
    install(lab, 'env.once("a", () => { env.state.set({n: (env.state.get().n || 0) + 1}); env.state.save(); throw 1 })')
    for message in ("Error: 1", "Unconfirmed"):
        with pytest.raises(PodCrashed, match=message):
            lab.run("legacy", "go")
    assert lab.state("legacy") == {"n": 1}


def test_the_newest_thousand_keys_never_expire(lab):
    install(lab, "let n = 0; for (let i = event.args[0]; i < event.args[1]; i++) env.once(i, () => n++); return n")
    lab.run("legacy", "go", 0, 1_101)
    lab.run("legacy", "go", 1_101, 1_102)
    lab.emulator.account.clock.sleep(100 * 86_400_000)
    assert [lab.run("legacy", "go", 101, 1_102), lab.run("legacy", "go", 0, 1)] == [0, 1]
