"""Service calls for each operation, with a warm cache. Means include deferred clean-up."""

import pytest

VOTE = {"rows": [["votes", {"for": 1}]]}


def spent(lab, act):
    lab.executions.clear()
    act()
    return [call for execution in lab.executions for call in execution.budgeted_calls]


@pytest.fixture
def crowded(lab):
    """Twenty deployments, each with an image on a volume of its own."""
    names = [f"extra{number}" for number in range(15)]
    for name in names:
        lab.do("volumeCreate", name=name)
    rows = [{"name": name, "runtime": "script", "image": f"sheetstor://{name}/pod.js", "replicas": 1} for name in names]
    lab.do("apply", deployments=rows)
    return lab


def test_a_vote_and_the_leaderboard_after_it(lab):
    lab.run("till", "fill", 10_000)
    lab.run("till", "tally")
    calls = spent(lab, lambda: lab.send(**VOTE))
    assert len(calls) <= 6
    assert lab.executions[0].cells_read == 0
    assert "Sheet.getLastRow" not in calls
    assert len(spent(lab, lambda: lab.do("run", name="till", args=["tally"], requestId="r"))) <= 8
    assert lab.executions[0].cells_read <= 200


def test_keyed_deliveries_and_their_repeats(lab):
    lab.send(id="warm", add=1, **VOTE)
    assert len(spent(lab, lambda: [lab.send(id=number, add=1, **VOTE) for number in range(110)])) <= 14 * 110
    assert len(lab.tab("ledger-till")) < 20
    for number in (0, 109):
        assert len(spent(lab, lambda number=number: lab.send(id=number, add=1))) <= 5
        assert "SpreadsheetApp.openById" not in lab.executions[0].calls
    lab.evict_cache()
    lab.send(id=0, add=1)
    assert lab.state("till") == {"sum": 111}


def test_the_slots_of_a_five_minute_schedule(lab):
    lab.apply("lab", schedule="*/5 * * * *")
    lab.advance(minutes=6)
    assert len(spent(lab, lambda: lab.advance(minutes=250))) <= 16 * 50
    assert lab.state("lab") == {"ticks": 51}


def test_a_day_with_nothing_due(crowded):
    crowded.apply("shop", schedule="")
    assert len(spent(crowded, lambda: crowded.advance(days=1))) <= 300
    assert len(crowded.executions) <= 24


def test_a_day_with_one_daily_schedule(lab):
    lab.apply("shop", schedule="20 18 * * *")
    assert len(spent(lab, lambda: lab.advance(days=1))) <= 400
    assert len(lab.executions) <= 40
    assert len(lab.http.requests) == 1


def test_apply_and_scale(crowded):
    row = {"name": "web", "runtime": "script", "image": "sheetstor://echo-code/pod.js", "replicas": 3}
    assert len(spent(crowded, lambda: crowded.do("apply", deployments=[row], requestId="a"))) <= 20
    assert len(spent(crowded, lambda: crowded.do("scale", name="web", replicas=53, requestId="b"))) <= 20
    assert len(crowded.pods("web")) == 53


def test_putting_a_file(lab):
    for name in "abc":
        lab.put("media", name, name.encode() * 100_000)
    for name in "bd":
        assert len(spent(lab, lambda name=name: lab.put("media", name, b"x" * 150_000, requestId=name))) <= 15
