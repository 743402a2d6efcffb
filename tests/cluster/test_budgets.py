"""Service calls for each operation, with a warm cache, among 20 running deployments. Means include deferred clean-up.

`pytest -s` prints the counts.
"""

import pytest

from sheeternetes.emulator.sheets.grid import ROWS

VOTE = {"rows": [["votes", {"for": 1}]]}
MEGABYTE = 2**20


def spent(lab, what, act, repeats=1):
    lab.executions.clear()
    act()
    calls = sum(len(execution.budgeted_calls) for execution in lab.executions) / repeats
    print(f"\n{what}: {calls:g} calls in {len(lab.executions) / repeats:g} execution(s)")
    return calls


@pytest.fixture(scope="module")
def crowd(new_lab):
    """Each has an image on a volume of its own, and a schedule that is not due."""
    lab, names = new_lab(), [f"extra{number}" for number in range(15)]
    for name in names:
        lab.do("volumeCreate", name=name)
        lab.put(name, "pod.js", b"exports.handle = () => null")
    row = {"runtime": "script", "replicas": 1, "schedule": "0 0 1 2 *"}
    rows = [{**row, "name": name, "image": f"sheetstor://{name}/pod.js"} for name in names]
    lab.do("apply", deployments=[*rows, {"name": "shop", "schedule": ""}])
    assert [pod["phase"] for pod in lab.tab("Pods")] == ["Running"] * 20
    return lab


@pytest.fixture
def lab(crowd):
    return crowd.fork()


def lengthen(lab, journal, count):
    """Repeat a journal's only row, straight in the cells."""
    tab = lab.book.tab(f"journal-till+{journal}")
    tab.insert(ROWS, 3, count - 1)
    tab.cells[2:] = [list(tab.cells[1]) for _ in range(count - 1)]


@pytest.mark.parametrize("rows", [10, 100_000])
def test_deliveries_and_a_fold_cost_the_same_however_long_the_journal(lab, rows):
    lab.send(**VOTE)
    lengthen(lab, "votes", rows)
    assert lab.run("till", "tally") == [[1, rows]]
    assert spent(lab, "vote", lambda: lab.send(**VOTE)) <= 6
    assert lab.executions[0].cells_read == 0
    assert "Sheet.getLastRow" not in lab.executions[0].calls
    assert spent(lab, "fold", lambda: lab.do("run", name="till", args=["tally"], requestId="r")) <= 8
    assert lab.executions[0].cells_read <= 200
    lab.send(id="warm", add=1, **VOTE)
    assert spent(lab, "keyed", lambda: lab.send(id=1, add=1)) <= 14
    assert spent(lab, "keyed, with a row", lambda: lab.send(id=2, add=1, **VOTE)) <= 14
    assert lab.executions[0].cells_read <= 1


def test_keyed_deliveries_and_their_repeats(lab):
    lab.send(id="warm", add=1, **VOTE)
    assert spent(lab, "keyed, with a row", lambda: [lab.send(id=n, add=1, **VOTE) for n in range(110)], 110) <= 14
    assert len(lab.tab("ledger-till")) < 20
    assert len(lab.tab("ledger-till")[-1]["data"]) < 300
    for number in (0, 109):
        assert spent(lab, "again", lambda number=number: lab.send(id=number, add=1)) <= 5
        assert "SpreadsheetApp.openById" not in lab.executions[0].calls
    lab.evict_cache()
    lab.send(id=0, add=1)
    assert lab.state("till") == {"sum": 111}


def test_the_slots_of_a_five_minute_schedule(lab):
    lab.apply("lab", schedule="*/5 * * * *")
    lab.advance(minutes=6)
    assert spent(lab, "slot", lambda: lab.advance(minutes=250), 50) <= 16
    assert lab.state("lab") == {"ticks": 51}


def test_a_day_with_nothing_due(lab):
    assert spent(lab, "idle day", lambda: lab.advance(days=1)) <= 300
    assert len(lab.executions) <= 24


def test_a_day_with_one_daily_schedule(lab):
    lab.apply("shop", schedule="20 18 * * *")
    assert spent(lab, "daily schedule", lambda: lab.advance(days=1)) <= 400
    assert len(lab.executions) <= 40
    assert len(lab.http.requests) == 1


def test_apply_and_scale(lab):
    row = {"name": "web", "runtime": "script", "image": "sheetstor://echo-code/pod.js", "replicas": 3}
    assert spent(lab, "apply", lambda: lab.do("apply", deployments=[row], requestId="a")) <= 20
    assert spent(lab, "scale", lambda: lab.do("scale", name="web", replicas=53, requestId="b")) <= 20
    assert len(lab.pods("web")) == 53


def test_putting_a_file(lab):
    lab.put("media", "a", b"a" * 5 * MEGABYTE)
    lab.put("media", "b", b"b" * 2 * MEGABYTE)
    for name in "bc":
        assert spent(lab, "put", lambda name=name: lab.put("media", name, b"x" * 2 * MEGABYTE, requestId=name)) <= 15
