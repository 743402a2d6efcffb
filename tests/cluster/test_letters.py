"""Dead letters, and their replay."""

import json
from urllib.parse import quote

import pytest

ORDER = {"id": 1, "add": 1, "crash": True}


def drop(lab, name="till", **delivery):
    assert [lab.post(name, **delivery).text for _ in range(3)] == ["retry", "retry", "dropped"]
    return waiting(lab, name)[-1]["id"]


def waiting(lab, name="till"):
    return lab.do("deadletters", name=name)["letters"]


def fix(lab, name="till"):
    lab.apply(name, env='{"FIXED": "yes"}')


def test_a_replay_delivers_what_was_sent_though_the_letter_is_masked(lab):
    odd = 'zzz"a/ é'
    lab.do("secretSet", name="chat", data={"CHAT": "-1001234567", "ODD": odd})
    text = {"odd": odd, "stars": "***", "pad": "🙂" * 7_000 + odd * 900}
    letter = drop(lab, json={**ORDER, "state": {**text, "chat": -1001234567}})
    assert not any(word in json.dumps([lab.cells(), waiting(lab)]) for word in ("zzz", "1001234567"))
    assert "asked to" in lab.api({"action": "deadletterReplay", "name": "till", "id": letter})["error"]
    assert [each["id"] for each in waiting(lab)] == [letter]
    fix(lab)
    lab.do("deadletterReplay", name="till", id=letter)
    assert (lab.state("till"), waiting(lab)) == ({"sum": 1, **text, "chat": -1001234567}, [])
    assert "already replayed" in lab.error("deadletterReplay", name="till", id=letter)


def test_a_replay_has_the_query_and_refuses_to_guess_a_secret_that_has_gone(lab):
    letter = drop(lab, "legacy", json={"user": "a", "crash": True}, query={"choice": "é 1", "t": "s3cr3t-t0ken"})
    assert waiting(lab, "legacy")[0]["query"] == f"choice={quote('é')}+1&t=***"
    fix(lab, "legacy")
    twin = lab.fork()
    twin.do("secretSet", name="chat", data={"TOKEN": None})
    assert "chat/TOKEN" in twin.error("deadletterReplay", name="legacy", id=letter)
    lab.do("deadletterReplay", name="legacy", id=letter)
    assert lab.journal("legacy", "votes") == [{"user": "a", "choice": "é 1"}]


def test_a_killed_replay_counts_once_even_with_no_key(lab):
    letter = drop(lab, json={"add": 1, "crash": True})
    fix(lab)
    request = {"action": "deadletterReplay", "name": "till", "id": letter, "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(request)):
        assert twin.api(request) == {"ok": True, "id": letter}
        assert twin.state("till") == {"sum": 1}


def test_a_killed_third_crash_leaves_one_letter(lab):
    lab.send(**ORDER)
    lab.send(**ORDER)
    for twin, _ in lab.kills(lambda twin: twin.send(**ORDER)):
        assert twin.send(**ORDER) == (200, "dropped")
        assert [json.loads(each["body"]) for each in waiting(twin)] == [ORDER]


def test_equal_bodies_with_no_key_are_each_kept(lab):
    first = drop(lab, json={"crash": True})
    assert lab.send(crash=True) == (200, "dropped")
    assert len(waiting(lab)) == 2
    lab.do("deadletterRm", name="till", id=first)
    assert first not in [each["id"] for each in waiting(lab)]


def test_a_letter_whose_sender_got_through_no_longer_waits(lab):
    drop(lab, json=ORDER)
    fix(lab)
    assert lab.send(**ORDER) == (200, "ok")
    assert waiting(lab) == []


@pytest.mark.parametrize("body", ["[" * 200_000, "\x00\\" * 30_000, ""], ids=["deep", "escapes", "empty"])
def test_any_body_can_be_set_aside(lab, body):
    drop(lab, data=body)
    assert waiting(lab)[0]["size"] == len(body)


def test_a_body_whose_handler_never_returns_is_set_aside(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = (event) => { while (event.body) Utilities.sleep(60000) }")
    lab.webhook_url("legacy")
    retries = []
    lab.emulator.after_call("Utilities.sleep", lambda: retries.append(lab.post("legacy", data="poison").text))
    for _ in range(4):
        assert "Exceeded maximum execution time" in lab.post("legacy", data="poison").text
        assert lab.post("legacy", data="").text == "ok"
    assert (retries, lab.post("legacy", data="poison").text) == (["busy"], "dropped")
    assert [(each["body"], "six-minute" in each["error"]) for each in waiting(lab, "legacy")] == [("poison", True)]
    lab.advance(minutes=15)
    lab.post("legacy", data="")
    assert "Properties.setProperties" not in lab.executions[-1].calls
