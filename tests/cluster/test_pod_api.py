"""What a pod's author sees."""

import hashlib
from pathlib import Path

import pytest
from sheetpod import codec

from sheeternetes.client import ClusterError
from sheeternetes.emulator import NetworkFailure
from sheeternetes.testing import PodCrashed

URL = "https://api.example.test/send"


def fails(reason):
    def handler(request):
        raise NetworkFailure(reason)

    return handler


def test_the_pod_in_the_manual(lab):
    reply = lab.post("shop", json={"id": 1, "item": "tea"})
    assert (reply.status, reply.text) == (200, "ok")
    assert lab.run("shop", "total") == 1
    assert lab.journal("shop", "orders") == [{"item": "tea"}]
    assert lab.logs("shop") == "counting\n"
    lab.advance(hours=16, minutes=59)
    assert lab.http.requests == []
    lab.advance(minutes=2)
    assert [(r.url, r.json) for r in lab.http.requests] == [
        ("https://chat.example.test/hook", {"text": "1 orders so far"})
    ]


def test_the_manual_shows_that_pod():
    here = Path(__file__).parent
    assert (here / "project/pods/shop.py").read_text() in (here.parents[1] / "docs/pods.md").read_text()


def test_state_comes_back_exactly(lab):
    value = {
        "numbers": [1, 1.0, -0.0, 10**30, -1001234567890, True, None, float("inf")],
        "keys": {2: "int", "2": "str", (1, "a"): {3}, "__proto__": 1, "constructor": 2},
        "order": {"10": 1, "9": 2},
        "tagged": {"$tuple": [1]},
        "text": "=1+1 \x00 \ud83d ё 🙂 '",
    }
    lab.run("lab", "store", codec.dumps(value))
    lab.evict_cache()
    lab.run("lab", "store", "null")
    assert repr(lab.state("lab")["value"]) == repr(value)


def test_a_value_that_cannot_be_stored_is_named_and_nothing_commits(lab):
    with pytest.raises(PodCrashed, match=r"ctx\.state\['users'\]\[0\]\['seen'\] is a datetime"):
        lab.run("lab", "store_a_date")
    assert (lab.state("lab"), lab.journal("lab", "notes")) == ({}, [])


def test_a_crash_shows_the_python_file_and_line(lab):
    lab.run("till", "say", "before")
    lab.send(crash=True)
    source = (Path(__file__).parent / "project/pods/till.py").read_text().splitlines()
    line = source.index('        raise RuntimeError("asked to")') + 1
    assert f'File "pods/till.py", line {line}, in receive' in lab.logs("till")
    assert lab.logs("till", previous=True).startswith("before\nTraceback")
    (script,) = lab.do("get", kind="scripts", name="till")["items"]
    assert (script["restarts"], script["last_error"]) == (1, "RuntimeError: asked to")


def test_the_last_error_of_a_runaway_recursion_is_only_the_exception(lab):
    with pytest.raises(PodCrashed, match="Previous line repeated"):
        lab.run("lab", "recurse")
    assert lab.do("get", kind="scripts", name="lab")["items"][0]["last_error"].startswith("RecursionError")


def test_an_unknown_command_lists_the_known_ones_and_is_no_crash(lab):
    with pytest.raises(ClusterError, match="unknown command 'constructor'; this pod's commands: total"):
        lab.run("shop", "constructor")
    assert lab.do("get", kind="scripts", name="shop")["items"][0]["restarts"] == 0


def test_a_retried_command_takes_effect_once(lab):
    results = [lab.do("run", name="till", args=["add"], requestId=request)["result"] for request in "aaba"]
    assert results == [1, 1, 2, 1]


def test_an_invocation_sees_its_own_rows(lab):
    lab.run("till", "peek")
    assert lab.run("till", "peek") == [2, [{"n": 1}, {"n": 1}]]


def test_a_fold_is_the_same_with_any_cache(lab):
    assert lab.run("till", "tally") == []
    lab.run("till", "fill", 4)
    assert lab.run("till", "tally", 2) == [[0, 2], [1, 1], [2, 2]]
    assert lab.run("till", "tally") == [[0, 2], [1, 1], [2, 2]]
    earlier = lab.fork()
    lab.run("till", "tally", 7)
    assert lab.run("till", "tally") == [[0, 2], [1, 1], [2, 2], [7, 1]]
    lab.roll_back_to(earlier)
    lab.send(rows=[["votes", {"for": 8}]])
    assert lab.run("till", "tally") == [[0, 2], [1, 1], [2, 2], [8, 1]]
    lab.evict_cache()
    assert lab.run("till", "tally") == [[0, 2], [1, 1], [2, 2], [8, 1]]


def test_volumes(lab):
    assert lab.run("lab", "files") == [
        *[{"word": "привет"}, [0, 128, 255], ""],
        *[["empty", "notes/a.json", "raw"], ["notes/a.json"], True, False],
    ]


def test_text_reads_the_same_however_it_was_saved(lab):
    lab.put("media", "a.txt", "\ufeffcafé\r\ntea\rmilk\n".encode())
    assert lab.run("lab", "read_text", "a.txt") == "café\ntea\nmilk\n"


def test_misuse_raises_what_python_would(lab):
    assert lab.run("lab", "misuse") == ["PermissionError", "FileNotFoundError", *["ValueError"] * 4, "KeyError"]


def test_a_failure_of_google_commits_nothing_even_if_the_pod_catches_it(lab):
    lab.emulator.fail_call("Sheet.appendRow")
    assert "server error" in lab.error("run", name="lab", args=["swallow"])
    assert lab.state("lab") == {}


@pytest.mark.parametrize("how", ["request", "sleep", "print", "journal"])
def test_a_handler_near_the_time_limit_is_stopped(lab, how):
    with pytest.raises(PodCrashed, match=r"six-minute limit"):
        lab.run("lab", "dawdle", how)
    assert (lab.executions[0].status, lab.state("lab"), lab.http.requests) == ("completed", {}, [])


def test_an_endless_while_loop_is_stopped_near_the_time_limit(lab):
    began = lab.now
    with pytest.raises(PodCrashed, match=r'(?s)lab\.py", line \d+, in spin\n.*TimeoutError: .*six-minute limit'):
        lab.run("lab", "spin")
    assert 330 < (lab.now - began).total_seconds() < 360
    assert (lab.executions[0].status, lab.state("lab")) == ("completed", {})


def test_a_handler_that_catches_the_time_limit_keeps_its_work(lab):
    assert lab.run("lab", "work_until_late") == "stopped"
    assert (lab.state("lab"), lab.logs("lab")) == ({"parts": 3}, "out of time\n")


def test_a_step_that_is_stopped_after_its_request_is_not_repeated(lab):
    with pytest.raises(PodCrashed, match="TimeoutError"):
        lab.run("lab", "send", "a", "dawdle")
    assert (lab.run("lab", "send", "a"), len(lab.http.requests)) == ("unconfirmed", 1)


def test_http_sends_what_requests_would(lab):
    lab.http.stub(URL, status=429, body="слишком", headers={"x-thing": "1"})
    options = {"params": {"q": "a b&c", "skip": None}, "data": {"n": [1, 2]}, "headers": {"X-Id": "7"}}
    assert lab.run("lab", "fetch", "POST", URL, options) == [429, "1", "слишком", list("слишком".encode())]
    lab.run("lab", "fetch", "PUT", URL, {"json": {"id": 10**18, "city": "Köln"}})
    form, document = lab.http.requests
    assert (form.url, form.text, form.headers["x-id"]) == (URL + "?q=a+b%26c", "n=1&n=2", "7")
    assert (document.method, document.json) == ("PUT", {"id": 10**18, "city": "Köln"})
    assert document.headers["content-type"] == "application/json"
    with pytest.raises(PodCrashed, match=r"api\.example\.test answered 429 'слишком', which is not JSON"):
        lab.run("lab", "fetch_json")


def test_a_get_with_a_body_is_refused_and_not_sent_as_a_post(lab):
    with pytest.raises(PodCrashed, match=r"ValueError: .*use params="):
        lab.run("lab", "fetch", "GET", URL, {"json": {"q": 1}})
    assert lab.http.requests == []


def test_a_permission_that_the_owner_withheld_is_explained(lab):
    refusal = "You do not have permission to call it. Required permissions: https://www.googleapis.com/auth/any"
    lab.emulator.fail_call("UrlFetchApp.fetch", message=refusal)
    assert lab.run("lab", "fetch", "POST", URL, {}) == "not sent"
    lab.emulator.fail_call("ScriptApp.getProjectTriggers", message=refusal)
    answer = lab.api({"action": "install"})
    assert "tick every permission" in answer["error"]
    assert "retry" not in answer


@pytest.mark.parametrize(("reason", "result"), [("Timeout", "no answer"), ("DNS error", "not sent")])
def test_http_tells_no_answer_from_not_sent(lab, reason, result):
    lab.http.stub(URL, fails(reason))
    assert lab.run("lab", "fetch", "GET", URL, {}) == result


def test_a_file_is_uploaded_from_its_volume(lab):
    content = bytes(range(256)) * 300
    lab.put("media", "clips/intro.mp4", content)
    assert lab.run("lab", "upload", "clips/intro.mp4") == [
        len(content),
        "sha256:" + hashlib.sha256(content).hexdigest(),
    ]
    (request,) = lab.http.requests
    assert content in request.body
    assert b'filename="intro.mp4"' in request.body
    assert b"12345678901" in request.body


def test_a_step_runs_once_until_it_expires(lab):
    assert [lab.run("lab", "send", "a") for _ in range(2)] == ["(200, 'sent')"] * 2
    assert len(lab.http.requests) == 1
    lab.advance(hours=2, minutes=1)
    lab.run("lab", "send", "a")
    assert len(lab.http.requests) == 2


def test_a_step_that_fails_outright_runs_again_and_commits_nothing_else(lab):
    lab.http.stub(URL, status=500)
    with pytest.raises(PodCrashed, match="HTTPError"):
        lab.run("lab", "send", "a")
    assert lab.state("lab") == {}
    lab.http.stub(URL)
    assert lab.run("lab", "send", "a") == "(200, 'sent')"


def test_a_step_that_saved_and_crashed_is_not_repeated(lab):
    with pytest.raises(PodCrashed):
        lab.run("lab", "send", "a", "save and crash")
    assert lab.run("lab", "send", "a") == "unconfirmed"
    assert len(lab.http.requests) == 1


def test_steps_with_no_answer_wait_for_the_owner(lab):
    lab.http.stub(URL, fails("Timeout"))
    for key in "abc":
        with pytest.raises(PodCrashed, match="NoAnswer"):
            lab.run("lab", "send", key)
    lab.http.stub(URL)
    lab.advance(hours=3)
    assert lab.run("lab", "send", "a") == "unconfirmed"
    assert [step["key"] for step in lab.do("unconfirmed", name="lab")["steps"]] == ["a", "b", "c"]
    lab.do("settle", name="lab", key="a", done=True, result=7)
    lab.do("settle", name="lab", key="b", done=False)
    assert lab.error("settle", name="lab", key="a", done=False) == "no unconfirmed step 'a'"
    assert [lab.run("lab", "send", "a"), len(lab.http.requests)] == ["7", 3]
    assert [lab.run("lab", "send", "b"), lab.run("lab", "send", "c", "repeat")] == ["(200, 'sent')"] * 2
    assert lab.do("unconfirmed", name="lab")["steps"] == []


def test_new_code_applies_from_the_next_event(lab):
    lab.run("legacy", "globals")
    answer = lab.put("legacy-code", "pod.js", "\ufeffmodule.exports = {handle: () => 'новый'}; // end".encode())
    assert lab.run("legacy", "anything") == "новый"
    assert lab.events(answer["sha256"]) == ["Running code " + answer["sha256"]]
