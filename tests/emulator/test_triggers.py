import pytest

from sheeternetes.emulator import EmulatorError

TICKING = """
    const clock = () => ScriptApp.newTrigger('tick').timeBased();
    function every(minutes) { clock().everyMinutes(minutes).create() }
    function once(ms) { clock().after(ms).create() }
    function tick() { console.log(new Date().toISOString().slice(11, 16)) }
"""
WATCHING = """
    function install() {
        ScriptApp.newTrigger('edited').forSpreadsheet(book()).onEdit().create();
        ScriptApp.newTrigger('changed').forSpreadsheet(book().getId()).onChange().create();
        sheet().getRange('B2').setValue('old');
    }
    function edited(e) { console.log(e.range.getSheet().getName(), e.range.getA1Notation(), e.oldValue, e.value) }
    function changed(e) { console.log(e.changeType) }
"""


def logs(gas):
    return [line for execution in gas.emulator.executions for line in execution.logs]


def test_triggers_fire_in_order_as_the_clock_moves(gas):
    script = gas.deploy(TICKING)
    script.call("every", 10)
    script.call("once", 15 * 60_000)
    gas.emulator.advance(minutes=35)
    assert logs(gas) == ["00:10", "00:15", "00:20", "00:30"]
    assert f"{gas.emulator.now:%H:%M}" == "00:35"


def test_spent_triggers_count_toward_the_limit_until_deleted(gas):
    script = gas.deploy(TICKING)
    for _ in range(20):
        script.call("once", 1)
    gas.emulator.advance(minutes=1)
    assert "too many triggers" in script.call("once", 1).error.message
    gas.value("ScriptApp.getProjectTriggers().forEach(trigger => ScriptApp.deleteTrigger(trigger))")
    assert script.triggers == []


def test_only_some_intervals_exist(gas):
    assert "1, 5, 10, 15 or 30" in gas.deploy(TICKING).call("every", 2).error.message


def test_late_doubled_and_disabled_firings(gas):
    gas.deploy(TICKING).call("every", 10)
    gas.emulator.delay_triggers(minutes=2)
    gas.emulator.double_next_trigger()
    gas.emulator.advance(minutes=25)
    gas.script.triggers[0].enabled = False
    gas.emulator.advance(hours=1)
    assert logs(gas) == ["00:12", "00:12", "00:22"]


def test_trigger_time_runs_out_after_ninety_minutes(gas):
    gas.deploy(TICKING + "function tick() { Utilities.sleep(299100) }").call("every", 10)
    gas.emulator.advance(minutes=190)
    *allowed, refused = gas.emulator.executions[1:]
    assert [execution.status for execution in allowed] == ["completed"] * 18
    assert "too much computer time" in refused.error.message


def test_a_web_apps_trigger_follows_its_deployment_and_others_run_head(gas):
    source = """
        function doPost() {{ ScriptApp.newTrigger('tick').timeBased().everyHours(1).create() }}
        const tick = () => '{}'"""
    script = gas.deploy(source.format("first"))
    script.post()
    script.call("doPost")
    script.push(gas.files(source.format("second")))
    gas.emulator.advance(hours=1)
    script.deploy()
    gas.emulator.advance(hours=1)
    assert [execution.result for execution in gas.emulator.executions[2:]] == ["first", "second", "second", "second"]


def test_hand_edits_fire_triggers_and_script_writes_do_not(gas):
    gas.deploy(WATCHING).call("install")
    gas.emulator.edit(gas.book.id, "Sheet1", 2, 2, "012")
    gas.emulator.delete_rows(gas.book.id, "Sheet1", 1)
    gas.emulator.insert_columns(gas.book.id, "Sheet1", 1)
    assert logs(gas) == ["Sheet1 B2 old 012", "EDIT", "REMOVE_ROW", "INSERT_COLUMN"]
    assert gas.tab.values() == [["", "", 12]]


def test_a_function_named_on_edit_fires_with_no_permissions(gas):
    gas.deploy("function onEdit(e) { e.range.offset(0, 1).setValue('seen'); ScriptApp.getProjectTriggers() }")
    gas.emulator.edit(gas.book.id, "Sheet1", 1, 1, "a")
    assert gas.tab.values() == [["a", "seen"]]
    assert "do not have permission" in gas.emulator.executions[-1].error.message


@pytest.mark.parametrize(("tab", "row", "message"), [("Pods", 1, "no tab named"), ("Sheet1", 0, "outside")])
def test_an_impossible_edit(gas, tab, row, message):
    with pytest.raises(EmulatorError, match=message):
        gas.emulator.edit(gas.book.id, tab, row, 1, "a")
