import pytest

from sheeternetes.client import ClusterError, NoAnswer
from sheeternetes.emulator import available_engines
from sheeternetes.testing import Cluster, PodCrashed
from tests.build.projects import HELLO, MANIFEST, REPOSITORY, write_project

CHAT = {"chat": {"HOOK_URL": "https://chat.test/hook"}}


@pytest.fixture
def hello(tmp_path):
    return Cluster(write_project(tmp_path))


@pytest.mark.parametrize("engine", ["quickjs", "v8"])
def test_the_example_shop(engine):
    if engine not in available_engines():
        pytest.skip("V8 needs Node on PATH")
    with Cluster(REPOSITORY, engine=engine, locale="en_US", now="2027-01-04T00:00:00Z", secrets=CHAT) as cluster:
        reply = cluster.post("shop", json={"id": 1, "item": "tea"})
        assert (reply.status, reply.text) == (200, "ok")
        assert cluster.run("shop", "total") == 1
        cluster.http.stub("https://chat.test/hook")
        cluster.advance(hours=17, minutes=5)
        assert [request.json for request in cluster.http.requests] == [{"text": "1 orders so far"}]
        assert (cluster.state("shop"), cluster.journal("shop", "orders")) == ({"orders": 1}, [{"item": "tea"}])
        assert "counting" in cluster.logs("shop")


def test_a_mounted_secret_is_empty_unless_secrets_are_given():
    assert Cluster(REPOSITORY).run("shop", "total") == 0
    with pytest.raises(ClusterError, match=r"no running pod.*chat"):
        Cluster(REPOSITORY, secrets={}).run("shop", "total")


def test_clusters_are_isolated_and_follow_the_project(hello, tmp_path):
    hello.post("hello", data="x")
    hello.http.stub("https://a.test/")
    again = Cluster(tmp_path)
    assert (again.state("hello"), again.executions, again.token) == ({}, [], hello.token)
    write_project(tmp_path, {"pods/hello.py": HELLO.replace('"hello "', '"hi "')})
    assert Cluster(tmp_path).run("hello", "greet", "you") == "hi you"


def test_the_locale_the_clock_and_the_zone(tmp_path):
    write_project(tmp_path, {"manifest/cluster.toml": 'time_zone = "Asia/Tokyo"\n' + MANIFEST})
    cluster = Cluster(tmp_path, locale="de_DE", now="2030-05-06T07:00:00Z")
    assert (cluster.book.locale, cluster.book.time_zone) == ("de_DE", "Asia/Tokyo")
    assert cluster.tab("Pods")[0]["started_at"] == "2030-05-06T07:00:00Z"


def test_bodies(hello):
    for body in [{"json": None}, {"json": {"é": 1}}, {"data": "é".encode()}, {"data": {"a": "b c"}}, {}]:
        hello.post("hello", **body)
    assert [row["text"] for row in hello.journal("hello", "posts")] == ["null", '{"\\u00e9": 1}', "é", "a=b+c", ""]


def test_a_crash_raises_with_the_python_traceback(hello):
    with pytest.raises(PodCrashed, match=r'"pods/hello.py", line 14, in crash(.|\n)*ZeroDivisionError'):
        hello.run("hello", "crash")
    assert hello.api({"action": "scale", "name": "x", "replicas": 1}) == {"error": "no such deployment x"}


def test_looking_is_not_an_execution_and_spares_the_kill(hello):
    hello.kill_after(2)
    hello.evict_cache()
    assert (hello.state("hello"), hello.journal("hello", "posts"), hello.logs("hello")) == ({}, [], "")
    assert not any(hello.script.project.caches.values())
    assert hello.post("hello", data="x").status == 0
    assert [len(execution.calls) for execution in hello.executions] == [2]
    hello.kill_after(1)
    with pytest.raises(NoAnswer, match="killed"):
        hello.run("hello", "greet")


def test_post_follows_a_rotated_key_and_outlives_a_deployment(hello):
    hello.api({"action": "webhook", "name": "hello", "rotate": True})
    assert hello.post("hello", data="x").text == "ok"
    hello.api({"action": "delete", "name": "hello"})
    assert hello.post("hello", data="x").text == "gone"
    with pytest.raises(ClusterError, match="Did you mean 'hello'"):
        hello.post("helo")


def test_tabs_and_hand_edits(hello):
    assert {"Deployments", "Pods", "sheetstor-hello-code"} <= set(hello.tabs())
    hello.edit("Deployments", 2, "replicas", "0")
    assert (hello.tab("Deployments")[0]["replicas"], hello.tab("Pods")) == (0, [])
    reply = hello.post("hello", data="x")
    assert (reply.status, reply.text) == (302, "paused")
    assert hello.formula("Deployments", 2, "replicas") == ""
    with pytest.raises(ClusterError, match="Did you mean 'replicas'"):
        hello.edit("Deployments", 2, "replica", "1")
