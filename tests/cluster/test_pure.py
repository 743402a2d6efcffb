"""The parts that need no cluster, under CPython."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count, islice
from zoneinfo import ZoneInfo

import pytest
import sheetpod
from hypothesis import given, settings
from hypothesis import strategies as st
from sheetpod import codec

from runtime_py.control.model import Deployment, Node, Pod, Snapshot, Template
from runtime_py.control.reconcile import reconcile
from runtime_py.control.scheduler import schedule
from runtime_py.node import cron

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)

scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5)
keys = scalars | st.sampled_from(["$dict", "$tuple", "$set", "$other"]) | st.tuples(scalars)
values = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.tuples(inner) | st.dictionaries(keys, inner), max_leaves=8
)


@seeded
@given(values)
def test_a_stored_value_comes_back_exactly(value):
    assert repr(codec.loads(codec.dumps(value))) == repr(value)


def test_keys_that_start_with_a_dollar_are_kept_free_for_later_types():
    assert codec.dumps({"$date": 1}) == '{"$dict":[["$date",1]]}'
    with pytest.raises(ValueError, match="newer release"):
        codec.loads('{"$date":1}')


def test_what_would_come_back_different_is_refused():
    with pytest.raises(TypeError, match=r"state\['a'\]\[0\] is a Counter"):
        codec.dumps({"a": [Counter()]}, "state")
    loop = []
    loop.append(loop)
    with pytest.raises(TypeError, match="contains itself"):
        codec.dumps(loop)


def slots(expression, start, number):
    moments = cron.parse(expression).slots_after(int(datetime.fromisoformat(start).timestamp() * 1000))
    return [datetime.fromtimestamp(moment // 1000, UTC) for moment in islice(moments, number)]


@pytest.mark.parametrize(
    ("expression", "start", "expected"),
    [
        ("@weekly", "2027-01-04T00:00Z", "01-10 00:00, 01-17 00:00"),
        ("50/5 3 * * 7", "2027-01-04T00:00Z", "01-10 03:50, 01-10 03:55, 01-17 03:50"),
        ("0 0 13 * 5", "2027-01-04T00:00Z", "01-08 00:00, 01-13 00:00, 01-15 00:00"),
        ("0 0 29 2 *", "2027-01-04T00:00Z", "02-29 00:00"),
        ("CRON_TZ=Europe/Berlin 30 2 * * *", "2027-03-27T00:00Z", "03-27 01:30, 03-28 01:00, 03-29 00:30"),
        ("CRON_TZ=Europe/Berlin 30 2 * * *", "2027-10-30T12:00Z", "10-31 00:30, 11-01 01:30"),
        ("CRON_TZ=Europe/Berlin 30 * * * *", "2027-10-31T00:00Z", "10-31 00:30, 10-31 01:30, 10-31 02:30"),
        ("CRON_TZ=America/Santiago @daily", "2027-09-04T12:00Z", "09-05 04:00, 09-06 03:00"),
    ],
)
def test_cron_slots(expression, start, expected):
    found = slots(expression, start, expected.count(",") + 1)
    assert ", ".join(f"{moment:%m-%d %H:%M}" for moment in found) == expected


@seeded
@given(
    st.sampled_from(["Europe/Berlin", "Australia/Lord_Howe", "America/Havana", "Pacific/Kiritimati", "Asia/Kathmandu"]),
    st.sampled_from(["2027-03-13", "2027-03-27", "2027-04-03", "2027-10-02", "2027-10-30", "2027-11-06"]),
    st.integers(0, 59),
)
def test_an_hourly_schedule_follows_the_clock(zone, day, minute):
    start = datetime.fromisoformat(day + "T00:00Z")
    minutes = (start + timedelta(minutes=number) for number in count(1))
    expected = islice((moment for moment in minutes if moment.astimezone(ZoneInfo(zone)).minute == minute), 40)
    assert slots(f"CRON_TZ={zone} {minute} * * * *", start.isoformat(), 40) == list(expected)


@pytest.mark.parametrize(
    "expression",
    ["", "* * * *", "*/0 * * * *", "60 * * * *", "5-1 * * * *", "* * * * MON", "1,,2 * * * *", "0 0 30 2 *", "@yearly"],
)
def test_bad_cron_is_refused(expression):
    with pytest.raises(ValueError, match=r"field|no day"):
        cron.parse(expression)


WEB = Template("web:1", "", 2000, 64, "", "")


def node(name, cpu, **fields):
    return replace(Node(name, "", cpu, 1000, True, False, [], []), **fields)


def placed(pods, *nodes):
    return [pod.node for pod in schedule(pods, {each.name: each for each in nodes})]


def test_the_scheduler_prefers_free_cpu_and_then_the_first_row():
    pods = [Pod(str(number), "web", WEB) for number in range(4)]
    assert placed(pods, node("a", 4000), node("b", 2000)) == ["a", "a", "b", ""]


def test_a_placed_pod_keeps_its_room_even_on_a_cordoned_node():
    pods = [Pod("new", "web", WEB), Pod("old", "web", WEB, "Running", "a")]
    assert placed(pods, node("a", 9000, cordoned=True)) == ["", "a"]
    assert placed(pods, node("a", 2000)) == ["", "a"]


@pytest.mark.parametrize(
    ("selector", "tolerations", "expected"),
    [("", "", "soft"), ("disk=ssd", "", "ssd"), ("", "gpu", "gpu"), ("", "gpu=yes", "gpu"), ("", "gpu=no", "soft")],
)
def test_selectors_and_taints(selector, tolerations, expected):
    nodes = [
        node("ssd", 3000, labels=["disk=ssd"]),
        node("gpu", 9000, taints=["gpu=yes:NoSchedule"]),
        node("soft", 4000, taints=["slow:PreferNoSchedule"]),
    ]
    assert placed([Pod("p", "web", replace(WEB, node_selector=selector, tolerations=tolerations))], *nodes) == [
        expected
    ]


def one_pass(pods, template, replicas, *nodes):
    deployments = {"web": Deployment("web", False, replicas, template)}
    snapshot = Snapshot("", deployments, {each.name: each for each in nodes}, pods, {}, [])
    return reconcile(snapshot, "apps-script", lambda: "new")


def test_a_rollout_replaces_one_running_pod_at_a_time():
    pods, template, big = (
        [Pod(name, "web", WEB, "Running", "a") for name in "xy"],
        replace(WEB, image="web:2"),
        node("a", 9000),
    )
    pods = one_pass(pods, template, 2, big)
    assert [pod.phase for pod in pods] == ["Terminating", "Running"]
    for _ in range(2):
        pods = one_pass(pods, template, 2, big)
        assert [pod.phase for pod in pods] == ["Terminating", "Running", "Scheduled"]


def test_pods_leave_a_node_that_is_not_ready():
    pods = one_pass([Pod("x", "web", WEB, "Running", "a")], WEB, 1, node("a", 9000, ready=False), node("b", 2000))
    assert [(pod.name, pod.phase, pod.node) for pod in pods] == [("x", "Scheduled", "b")]


def test_a_webhook_key_that_is_no_function_is_refused_on_import():
    with pytest.raises(TypeError, match="key is a function"):
        sheetpod.Pod().webhook(key="id")
