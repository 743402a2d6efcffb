import pytest

STEPS = """
    function doPost() {
        const s = sheet(), p = store();
        try {
            LockService.getScriptLock().waitLock(0); s.appendRow(['row']);
            p.setProperty('a', 'b'); SpreadsheetApp.flush();
        } catch (error) {
            p.setProperty('caught', error.message);
        } finally {
            p.setProperty('finally', '');
        }
    }
"""


@pytest.mark.parametrize(
    ("calls", "keep_pending", "keys", "rows"),
    [(0, False, [], 0), (6, False, [], 0), (6, True, [], 1), (7, False, ["a"], 0), (8, False, ["a"], 1)],
)
def test_a_kill_cannot_be_caught_and_loses_unflushed_writes(both, calls, keep_pending, keys, rows):
    script = both.deploy(STEPS)
    both.emulator.kill_after(calls, keep_pending=keep_pending)
    response = script.post()
    assert (response.status, response.execution.status, len(response.execution.calls)) == (0, "killed", calls)
    assert (list(script.properties), len(both.tab.values())) == (keys, rows)
    assert script.post().execution.status == "completed"
    assert "caught" not in script.properties


def test_a_kill_that_comes_too_late_is_spent(gas):
    gas.emulator.kill_after(1)
    assert gas.value("return 1") == 1
    assert gas.run("store()").status == "completed"


def test_six_minutes_cannot_be_caught(both):
    execution = both.run("try { for (;;) Utilities.sleep(100000) } finally { console.log('finally') }")
    assert (str(execution.error), execution.logs) == ("Exceeded maximum execution time", [])
    assert execution.duration_ms == 360_000


@pytest.mark.parametrize(("after_effect", "stored"), [(False, ["0", "3"]), (True, ["0", "1", "2", "3"])])
def test_a_chosen_call_fails(gas, after_effect, stored):
    gas.emulator.fail_call("Properties.setProperty", "Boom", skip=1, times=2, after_effect=after_effect)
    execution = gas.run("for (const i of '0123') try { store().setProperty(i, '') } catch (e) { console.log(i + e) }")
    assert (execution.logs, list(gas.script.properties)) == (["1Exception: Boom", "2Exception: Boom"], stored)


def test_an_overlapping_execution_meets_the_lock_and_misses_unflushed_writes(both):
    script = both.deploy(STEPS + "const peek = () => [LockService.getScriptLock().tryLock(5), sheet().getLastRow()]")
    both.emulator.after_call("Sheet.appendRow", lambda: script.call("peek"))
    script.post()
    script.call("peek")
    assert [execution.result for execution in both.emulator.executions[1:]] == [[False, 0], [True, 1]]


def test_a_copy_shares_nothing(gas):
    script = gas.deploy(STEPS)
    script.post()
    gas.emulator.http.stub("https://example.test")
    twin = gas.emulator.copy()
    twin.request("POST", script.url)
    twin.advance(days=1)
    twin.script(script.id).properties.clear()
    assert (len(twin.spreadsheet(gas.book.id).tab("Sheet1").values()), len(twin.executions)) == (2, 1)
    assert (len(gas.tab.values()), script.properties["a"], gas.emulator.now.day) == (1, "b", 4)


COUNTER = """
    function count(locked) {
        if (locked) LockService.getScriptLock().waitLock(1000);
        const seen = Number(store().getProperty('n'));
        store().setProperty('n', String(seen + 1));
        return seen;
    }
    function doPost() { return ContentService.createTextOutput(String(count())); }
    function start() { ScriptApp.newTrigger('count').timeBased().everyMinutes(10).create(); }
"""


def test_interleaved_executions_race_unless_they_lock(both):
    script = both.deploy(COUNTER)

    def race(locked, seed):
        script.properties.clear()
        return both.emulator.interleave(*[lambda: script.call("count", locked).result] * 3, seed=seed)

    unlocked = [race(False, seed) for seed in range(6)]
    assert unlocked == [race(False, seed) for seed in range(6)]
    assert any(len(set(seen)) < 3 for seen in unlocked)
    locked = {tuple(race(True, seed)) for seed in range(6)}
    assert len(locked) > 1
    assert all(sorted(seen) == [0, 1, 2] for seen in locked)


def test_interleaved_executions_give_up_on_a_lock_that_none_of_them_holds(gas):
    script = gas.deploy(COUNTER)
    with script.lock_held():
        errors = gas.emulator.interleave(*[lambda: script.call("count", True).error.message] * 2)
    assert all("Lock timeout" in error for error in errors)


def test_googles_error_page_has_status_200_whether_or_not_the_script_ran(gas):
    script = gas.deploy(COUNTER)
    gas.emulator.throttle_next_request()
    gas.emulator.replace_next_answer()
    responses = [script.post(follow_redirects=True) for _ in range(3)]
    assert [(each.status, each.is_from_google) for each in responses] == [(200, True), (200, True), (200, False)]
    assert responses[-1].text == "1"


def test_jitter_makes_each_firing_late_by_its_own_amount(gas):
    gas.deploy(COUNTER).call("start")
    lateness = []
    for emulator, steps in [(gas.emulator.copy(), 1), (gas.emulator.copy(), 53)]:
        emulator.jitter_triggers(seed=1, minutes=2)
        for _ in range(steps):
            emulator.advance(minutes=53 // steps)
        lateness.append([execution.started.timestamp() % 600 for execution in emulator.executions])
    assert lateness[0] == lateness[1]
    assert len(set(lateness[0])) == 5
    assert max(lateness[0]) <= 120
