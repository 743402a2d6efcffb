"""Secrets stay in Script Properties, and strangers get nothing."""

import json

import pytest

from sheeternetes.testing import PodCrashed


@pytest.mark.parametrize("secret", ["plain-zzz", "zzz\"a\nb'c\\ é/&", "zzz'a"])
def test_every_spelling_of_a_secret_is_masked(lab, secret):
    lab.do("secretSet", name="chat", data={"TOKEN": secret})
    answer = lab.do("run", name="lab", args=["leak"])
    assert answer["result"] == {"secret": "***", "flag": True}
    with pytest.raises(PodCrashed, match=r"RuntimeError: \*\*\*"):
        lab.run("lab", "leak", True)
    assert "zzz" not in json.dumps([answer, lab.cells()])


def test_a_secret_called_true_corrupts_no_answer(lab):
    lab.do("secretSet", name="chat", data={"TOKEN": "true", "OTHER": "ok"})
    assert lab.run("lab", "leak") == {"secret": "***", "flag": True}
    assert lab.send(add=1) == (200, "ok")
    assert lab.state("till") == {"sum": 1}


def test_a_pod_has_only_the_secrets_that_it_mounts(lab):
    lab.do("secretSet", name="other", data={"OTHER": "x"})
    assert lab.do("secretSet", name="chat", data={"HOOK_URL": None, "__proto__": "yyy"})["keys"] == [
        "TOKEN",
        "__proto__",
    ]
    assert lab.run("lab", "settings") == [{"GREETING": "hello"}, ["TOKEN", "__proto__"]]
    assert lab.run("legacy", "globals") == ["undefined", "undefined"]


def test_secrets_that_outgrow_a_property_are_all_kept(lab):
    for name in ("a", "b", "c"):
        lab.do("secretSet", name=name, data={"FIRST": name * 3_000})
    lab.do("secretSet", name="a", data={"SECOND": "x" * 5_000})
    lab.do("secretDelete", name="b")
    assert "8700" in lab.error("secretSet", name="a", data={"THIRD": "x" * 1_000})
    assert lab.do("get", kind="secrets")["items"] == [
        {"name": "a", "keys": ["FIRST", "SECOND"]},
        {"name": "c", "keys": ["FIRST"]},
        {"name": "chat", "keys": ["HOOK_URL", "TOKEN"]},
    ]


@pytest.mark.parametrize("token", [None, "", "changeme", True, ["x"]])
def test_no_token_is_a_default(lab, token):
    assert lab.api({"action": "get", "token": token}) == {"error": "unauthorized"}
    assert lab.executions[-1].budgeted_calls == []


def test_global_functions_are_harmless_to_call(lab):
    before = lab.cells()
    odd_event = {"parameter": {"token": 1}, "postData": {"contents": {}}, "queryString": "pod=till"}
    for function in ("doGet", "doPost", "onHour", "onPulse", "onWake", "onSheetChange"):
        for args in ([], ["chat", 1], [odd_event]):
            execution = lab.script.call(function, *args)
            assert execution.status == "completed"
            assert (execution.result and execution.result.getContent()) in (
                None,
                "forbidden",
                '{"error": "unauthorized"}',
                '{"error": "bad json"}',
            )
    assert lab.cells() == before


def test_logs_are_text_and_bounded(lab):
    lab.run("till", "say", "=1+1")
    assert [row["tail"] for row in lab.tab("Logs")] == ["=1+1\n"]
    lab.run("till", "say", "🙂" * 999 + "s3cr3t-t0ken", 300)
    assert len(lab.logs("till")) == 20_000
    assert set(lab.logs("till")) == set("🙂*\n")
    lab.do("deletePod", name=lab.pods("till")[0]["name"])
    assert lab.tab("Logs") == []
