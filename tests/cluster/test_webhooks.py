"""Status 200 is final, so it is given only when nothing is left to do."""

import json

OK = (200, "ok")
RETRY = (302, "retry")


def deliver(lab, url, body="{}"):
    response = lab.emulator.request("POST", url, body)
    return response.status, response.execution.result


def test_a_key_counts_once_for_a_day_with_or_without_the_cache(lab):
    assert [lab.send(id=key, add=1) for key in (1, "1", 1, "constructor", "__proto__", "__proto__")] == [OK] * 6
    lab.advance(hours=25)
    lab.evict_cache()
    assert lab.send(id=1, add=1) == OK
    assert lab.state("till") == {"sum": 4}


def test_a_crash_leaves_no_rows_and_the_third_sets_the_body_aside(lab):
    body = {"id": 1, "add": 1, "rows": [["a", {"n": 1}]], "crash": "ж" * 60_000 + "s3cr3t-t0ken"}
    text = json.dumps(body, ensure_ascii=False)
    replies = [lab.post("till", data=text) for _ in range(4)]
    assert [(reply.status, reply.text) for reply in replies] == [RETRY, RETRY, (200, "dropped"), (200, "dropped")]
    assert (lab.state("till"), lab.journal("till", "a")) == ({}, [])
    letter = lab.journal("till", "deadletter")
    assert "".join(part["body"] for part in letter) == text.replace("s3cr3t-t0ken", "***")
    assert letter[0]["error"] == "RuntimeError: asked to"
    assert lab.events(letter[0]["id"])


def test_a_success_clears_the_count_of_crashes(lab):
    assert [lab.send(crash=True), lab.send(crash=True)] == [RETRY, RETRY]
    lab.apply("till", env='{"FIXED": "yes"}')
    assert lab.send(crash=True) == OK
    lab.apply("till", env="{}")
    assert lab.send(crash=True) == RETRY


def test_what_was_saved_is_never_repeated(lab):
    assert [lab.send(id=1, add=1, save=True, crash=True) for _ in range(2)] == [RETRY, OK]
    assert lab.send(add=10, save=True, crash=True) == OK
    assert lab.state("till") == {"sum": 11}


def test_a_large_state_in_another_script_keeps_working(lab):
    assert lab.send(id=1, state={"text": "ж" * 60_000}) == OK
    assert lab.send(id=2, add=1) == OK
    assert lab.executions[-1].cells_read == 1
    assert lab.state("till") == {"text": "ж" * 60_000, "sum": 1}


def test_wrong_keys_paused_pods_and_a_busy_lock(lab):
    url = lab.webhook_url("till")
    assert [deliver(lab, wrong) for wrong in (url[:-1], url + "0", url.partition("&")[0])] == [(200, "forbidden")] * 3
    assert deliver(lab, lab.url + "?pod=__proto__&key=") == (200, "gone")
    with lab.script.lock_held():
        assert [deliver(lab, url), deliver(lab, url + "0")] == [(302, "busy"), (200, "forbidden")]
    lab.send(add=1)
    lab.do("scale", name="till", replicas=0)
    assert lab.send(add=1) == (302, "paused")
    lab.do("scale", name="till", replicas=2)
    assert lab.send(add=1) == OK
    assert lab.state("till") == {"sum": 2}


def test_a_delivery_during_an_apply_is_asked_to_come_again(lab):
    url, answers = lab.webhook_url("till"), []
    lab.emulator.after_call("Range.setValues", lambda: answers.append(deliver(lab, url)))
    lab.apply("till", replicas=2)
    assert answers == [(302, "busy")]


def test_a_key_is_stable_until_rotated_or_deleted(lab):
    url = lab.webhook_url("till")
    assert lab.url + lab.do("webhook", name="till")["query"] == url
    rotated = [lab.do("webhook", name="till", rotate=True, requestId="r")["query"] for _ in range(2)]
    assert rotated[0] == rotated[1]
    assert [deliver(lab, url), deliver(lab, lab.url + rotated[0])] == [(200, "forbidden"), OK]
    row = lab.do("get", kind="deployments", name="till")["items"][0]
    lab.do("delete", name="till")
    assert deliver(lab, lab.url + rotated[0]) == (200, "gone")
    lab.apply(**row)
    assert deliver(lab, lab.url + rotated[0]) == (200, "forbidden")


def test_a_key_that_a_hand_edit_revokes_leaves_an_event(lab):
    row = lab.row_of("Deployments", "till")
    for name in ("til", "till"):
        lab.edit("Deployments", row, "name", name)
    assert [event["object"] for event in lab.tab("Events") if "URL is revoked" in event["message"]] == ["till"]


def test_a_reply_is_json_and_is_repeated_for_the_same_key(lab):
    def ask(data, **query):
        reply = lab.post("echo", data=data, query=query, follow_redirects=True)
        assert reply.status == 200
        return reply.json

    with lab.script.lock_held():
        assert ask("") == {"error": "busy", "retry": True}
    expected = {"seen": 1, "query": {"id": "é 1"}, "tags": ["a", "b"]}
    assert [ask({"tag": ["a", "b"], "key": "mine"}, id="é 1"), ask({}, id="é 1")] == [expected, expected]
    assert ask({})["seen"] == 2
    assert [ask("crash") for _ in range(3)][1:] == [
        {"error": "retry", "retry": True},
        {"error": "dropped", "retry": False},
    ]


def test_a_failure_of_the_answer_itself_still_asks_for_redelivery(lab):
    lab.emulator.fail_call("ContentService.createTextOutput")
    assert lab.send(crash=True) == RETRY


def test_a_pod_that_replies_tells_of_a_failed_service_in_json(lab):
    lab.emulator.fail_call("Properties.getProperties")
    assert lab.post("echo", follow_redirects=True).json == {"error": "retry", "retry": True}


def test_a_pause_keeps_the_state_the_url_and_the_number_of_replicas(lab):
    lab.do("scale", name="till", replicas=3)
    lab.send(add=1)
    for _ in range(2):
        lab.do("pause", name="till")
    assert (lab.send(add=1), lab.pods("till")) == ((302, "paused"), [])
    assert [lab.do("resume", name="till")["replicas"] for _ in range(2)] == [3, 3]
    assert (lab.send(add=1), lab.state("till")) == (OK, {"sum": 2})
