"""Slots run once and on time, with few triggers."""

import pytest

RECORD = '{"RECORD": "yes"}'


def slots(lab):
    return [row["slot"][11:16] for row in lab.journal("lab", "slots")]


@pytest.mark.parametrize(
    ("expression", "minutes", "count"), [("* * * * *", 6, 6), ("*/5 * * * *", 70, 14), ("7,9,40 * * * *", 130, 8)]
)
def test_each_slot_runs_on_time(lab, expression, minutes, count):
    lab.apply("lab", schedule=expression, env=RECORD)
    lab.advance(minutes=minutes, seconds=59)
    rows = lab.journal("lab", "slots")
    assert len({row["slot"] for row in rows}) == len(rows) == count
    assert max(row["late"] for row in rows) <= 60
    assert lab.events("missed") == []


def test_late_and_doubled_triggers_run_a_slot_once(lab):
    lab.apply("lab", schedule="*/20 * * * *", env=RECORD)
    lab.emulator.delay_triggers(minutes=4)
    lab.emulator.double_next_trigger()
    lab.advance(minutes=70)
    assert slots(lab) == ["00:20", "00:40", "01:00"]


def test_a_slot_waits_for_a_busy_lock(lab):
    lab.apply("lab", schedule="10 0 * * *", env=RECORD)
    with lab.script.lock_held():
        lab.advance(minutes=16)
    lab.advance(minutes=3)
    assert slots(lab) == ["00:10"]


def test_missed_slots_leave_an_event(lab):
    lab.apply("lab", schedule="*/10 * * * *", env=RECORD)
    with lab.script.lock_held():
        lab.advance(minutes=33)
    lab.advance(minutes=10)
    assert slots(lab) == ["00:30", "00:40"]
    assert lab.events("missed") == ["Schedule default missed 2 slot(s), starting with 2027-01-04T00:10:00Z"]


def test_a_tick_that_races_an_apply_does_not_delay_the_first_slot(lab):
    lab.emulator.after_call("Range.getValues", lambda: lab.script.call("onHour"))
    lab.apply("lab", schedule="5 0 * * *", env=RECORD)
    lab.advance(minutes=6)
    assert slots(lab) == ["00:05"]


def test_a_crashing_schedule_backs_off_and_then_recovers(lab):
    lab.apply("lab", schedule="* * * * *", env='{"CRASH": "yes"}')
    lab.advance(minutes=12)
    assert [message.split()[-2] for message in lab.events("CrashLoopBackOff")] == ["1", "2", "4", "8"]
    assert lab.state("lab") == {}
    lab.apply("lab", env="{}")
    lab.advance(minutes=6, seconds=30)
    assert lab.state("lab")["ticks"] >= 2


def test_a_sleeping_pod_costs_no_triggers_and_can_be_woken(lab):
    lab.apply("lab", schedule="* * * * *", env=RECORD)
    lab.run("lab", "sleep", 600)
    lab.advance(minutes=130, seconds=30)
    assert slots(lab) == []
    assert len([execution for execution in lab.executions if execution.kind == "clock"]) <= 3
    lab.run("lab", "sleep", 5)
    lab.advance(minutes=6)
    assert slots(lab) == ["02:15", "02:16"]
    assert lab.events("missed") == []


def test_a_paused_pod_misses_nothing_and_keeps_its_state(lab):
    lab.apply("lab", schedule="*/10 * * * *", env=RECORD)
    lab.advance(minutes=11)
    lab.do("scale", name="lab", replicas=0)
    lab.advance(minutes=30)
    lab.do("scale", name="lab", replicas=1)
    lab.advance(minutes=10)
    assert (slots(lab), lab.state("lab"), lab.events("missed")) == (["00:10", "00:50"], {"ticks": 2}, [])


def test_the_hourly_trigger_repairs_the_others(lab):
    lab.apply("lab", schedule="20 1 * * *", env=RECORD)
    triggers = lab.emulator.account.projects[lab.script.id].triggers
    triggers[:] = [trigger for trigger in triggers if trigger.function == "onHour"]
    lab.advance(minutes=81)
    lab.edit("Deployments", lab.row_of("Deployments", "echo"), "replicas", "2")
    assert (slots(lab), len(lab.pods("echo"))) == (["01:20"], 2)
