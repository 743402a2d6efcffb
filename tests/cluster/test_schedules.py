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
    assert lab.pods("lab")[0]["message"] == "CrashLoopBackOff: schedules wait until 2027-01-04T00:16:00Z"
    lab.advance(minutes=6, seconds=30)
    assert lab.state("lab")["ticks"] >= 2
    assert lab.pods("lab")[0]["message"] == ""


def test_back_off_stops_growing_at_an_hour_and_new_code_ends_it(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = () => { throw new Error('asked to') }")
    lab.apply("legacy", schedule="* * * * *")
    lab.advance(minutes=130)
    waits = [int(message.split()[-2]) for message in lab.events("schedules wait") if message.endswith("min")]
    assert waits == [1, 2, 4, 8, 16, 32, 60, 60]
    assert lab.do("get", kind="scripts", name="legacy")["items"][0]["restarts"] == 8
    lab.put("legacy-code", "pod.js", b"exports.handle = (event, env) => { env.state.set({ran: true}) }")
    assert lab.pods("legacy")[0]["message"] == ""
    lab.advance(minutes=1)
    assert lab.state("legacy") == {"ran": True}


def test_a_killed_slot_runs_before_the_next_one(lab):
    lab.apply("lab", schedule="*/5 * * * *", env=RECORD)
    lab.advance(minutes=14)
    probe = lab.fork()
    probe.advance(minutes=2)
    lab.kill_after(probe.executions[0].calls.index("Sheet.appendRow"))
    lab.advance(minutes=7)
    assert (slots(lab), lab.events("missed")) == (["00:05", "00:10", "00:15", "00:20"], [])


def test_a_handler_that_google_ends_is_reported_and_backs_off(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = () => { for (;;) Utilities.sleep(60000) }")
    lab.apply("legacy", schedule="10 0 * * *")
    lab.advance(minutes=16, seconds=30)
    assert "six-minute limit" in lab.logs("legacy")
    assert lab.pods("legacy")[0]["message"].startswith("CrashLoopBackOff")
    assert lab.do("get", kind="budget")["today"]["ms"] > 360_000


def test_a_slot_outlasts_a_killed_hourly_tick_and_two_failed_wakes(lab):
    lab.apply("lab", schedule="40 3 * * *", env=RECORD)
    lab.advance(minutes=179)
    lab.kill_after(1)
    lab.advance(minutes=30)
    lab.emulator.fail_call("Lock.tryLock", times=2)
    lab.advance(minutes=20)
    assert slots(lab) == ["03:40"]


@pytest.mark.cluster(now="2027-03-27T23:30:00Z")
def test_a_slot_in_the_hour_that_clocks_skip_runs_as_it_ends(lab):
    lab.apply("lab", schedule="CRON_TZ=Europe/Berlin 30 2 * * *", env=RECORD)
    lab.advance(hours=3)
    assert slots(lab) == ["01:00"]


def test_a_killed_command_that_ends_a_sleep_still_wakes_the_pod(lab):
    lab.apply("lab", schedule="*/10 * * * *", env=RECORD)
    lab.run("lab", "sleep", 600)
    lab.advance(minutes=11)
    request = {"action": "run", "name": "lab", "args": ["sleep", 0], "requestId": "r"}
    for twin, _ in lab.kills(lambda twin: twin.api(request)):
        twin.api(request)
        twin.advance(minutes=10)
        assert slots(twin)[-1:] == ["00:20"]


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
    lab.do("pause", name="lab")
    lab.advance(minutes=30)
    lab.do("resume", name="lab")
    lab.advance(minutes=10)
    assert (slots(lab), lab.state("lab"), lab.events("missed")) == (["00:10", "00:50"], {"ticks": 2}, [])


def test_the_hourly_trigger_repairs_the_others(lab):
    lab.apply("lab", schedule="20 1 * * *", env=RECORD)
    triggers = lab.emulator.account.projects[lab.script.id].triggers
    triggers[:] = [trigger for trigger in triggers if trigger.function == "onHour"]
    lab.advance(minutes=81)
    lab.edit("Deployments", lab.row_of("Deployments", "echo"), "replicas", "2")
    assert (slots(lab), len(lab.pods("echo"))) == (["01:20"], 2)


def test_disabled_and_deleted_triggers_are_replaced(lab):
    lab.apply("lab", schedule="*/5 * * * *", env=RECORD)
    lab.advance(minutes=11)
    triggers = lab.emulator.account.projects[lab.script.id].triggers
    for trigger in triggers:
        trigger.enabled = trigger.function not in ("onPulse", "onWake")
    lab.advance(minutes=55)
    assert slots(lab) == ["00:05", "00:10", "01:00", "01:05"]
    triggers[:] = [trigger for trigger in triggers if trigger.function != "onHour"]
    lab.edit("Deployments", lab.row_of("Deployments", "echo"), "replicas", "2")
    assert "onHour" in [trigger.function for trigger in triggers]


def test_the_budget_shows_what_google_would_charge(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = () => Utilities.sleep(240000)")
    lab.apply("legacy", schedule="10,20 0 * * *")
    assert lab.do("get", kind="budget")["today"] is None
    with lab.script.lock_held():
        lab.advance(minutes=11)
    lab.advance(minutes=60)
    lab.edit("Deployments", lab.row_of("Deployments", "echo"), "replicas", "2")
    fired = [execution for execution in lab.executions if execution.kind != "web"]
    answer = lab.do("get", kind="budget")
    today = answer["today"]
    assert today["ms"] == sum(execution.duration_ms + 900 for execution in fired)
    assert (today["ticks"], today["max"], today["passes"], today["reconciles"]) == (len(fired) - 1, 240_900, 2, 2)
    assert [(row["trigger_ms"], row["budget_ms"]) for row in answer["items"]] == [(today["ms"], 5_400_000)]
    assert 0 <= today["ms"] - lab.tab("Runtime")[0]["trigger_ms"] < 54_000
    lab.emulator.account.clock.sleep(23 * 3_600_000)
    lab.advance(seconds=1)
    assert [row["date"] for row in lab.tab("Runtime")] == ["2027-01-04 UTC", "2027-01-05 UTC"]
    assert lab.tab("Runtime")[0] == answer["items"][0]


def test_the_owner_is_warned_before_the_budget_runs_out(lab):
    lab.put("legacy-code", "pod.js", b"exports.handle = () => Utilities.sleep(280000)")
    lab.apply("legacy", schedule="*/5 * * * *")
    lab.advance(minutes=91)
    assert len(lab.events("80% of today's 90 minutes")) == 1
