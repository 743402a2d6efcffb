from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import strategies as st

# Each zone with an instant at which its offset changes: both ways, by half an hour, at midnight, and by a whole day.
CHANGES = [
    ("Europe/Berlin", "2024-03-31T01:00Z"),
    ("Europe/Berlin", "2024-10-27T01:00Z"),
    ("America/New_York", "2027-03-14T07:00Z"),
    ("America/New_York", "2027-11-07T06:00Z"),
    ("Australia/Lord_Howe", "2024-04-06T15:00Z"),
    ("America/Santiago", "2024-09-08T04:00Z"),
    ("Pacific/Apia", "2011-12-30T10:00Z"),
    ("Africa/Monrovia", "1972-01-07T00:44:30Z"),
]


def around(changes):
    for key, instant in changes:
        moment = datetime.fromisoformat(instant)
        assert (moment - timedelta(seconds=1)).astimezone(ZoneInfo(key)).utcoffset() != (
            moment.astimezone(ZoneInfo(key)).utcoffset()
        )
    steps = st.integers(-9, 9).map(lambda n: n * 900) | st.integers(-2, 2) | st.integers(-(10**7), 10**7)
    return st.builds(
        lambda change, step: (change[0], int(datetime.fromisoformat(change[1]).astimezone(UTC).timestamp()) + step),
        st.sampled_from(changes),
        steps,
    )


def test_offsets_across_folds_and_gaps(same_on_cases):
    same_on_cases(
        """
        from datetime import *
        from zoneinfo import ZoneInfo
        def check_instant(key, stamp):
            moment = datetime.fromtimestamp(stamp, ZoneInfo(key))
            return moment, moment.isoformat(), moment.timestamp(), moment == moment.astimezone(UTC)
        def check_wall(key, stamp):
            wall = datetime.fromtimestamp(stamp - 3600, ZoneInfo(key)) + timedelta(hours=1)
            return [(wall.replace(fold=fold).utcoffset(), wall.replace(fold=fold).astimezone(UTC)) for fold in (0, 1)]
        """,
        around(CHANGES),
    )


def test_names_and_savings(same_on_cases):
    same_on_cases(
        """
        from datetime import *
        from zoneinfo import ZoneInfo
        def check_wall(key, stamp):
            wall = datetime.fromtimestamp(stamp - 3600, ZoneInfo(key)) + timedelta(hours=1)
            return [(m.tzname(), m.dst(), m.timetuple()) for m in (wall, wall.replace(fold=1))]
        """,
        around(CHANGES[:6]),
        count=50,
    )


def test_keys(same_values):
    same_values(
        "from datetime import *\nfrom zoneinfo import ZoneInfo\nnoon = datetime(2024, 7, 1, 12, tzinfo=UTC)",
        """
        ZoneInfo("Europe/Berlin"), str(ZoneInfo("UTC")), ZoneInfo("Japan").key, ZoneInfo("UTC") is ZoneInfo("UTC")
        [f"{noon.astimezone(ZoneInfo(k)):%R %z %Z}" for k in "UTC Etc/GMT-3 Europe/London Africa/Accra".split()]
        [f"{noon.astimezone(ZoneInfo(k)):%R %z %Z}" for k in "Asia/Kolkata Asia/Kathmandu Atlantic/Azores".split()]
        time(9, tzinfo=ZoneInfo("Europe/Berlin")).utcoffset(), time(9, tzinfo=ZoneInfo("Etc/GMT+5")).isoformat()
        datetime(2024, 4, 1, tzinfo=ZoneInfo("CET")) - datetime(2024, 3, 30, tzinfo=ZoneInfo("CET"))
        datetime.max.replace(tzinfo=ZoneInfo("CET")).utcoffset(), datetime(5000, 7, 1, tzinfo=ZoneInfo("CET")).dst()
        datetime.fromtimestamp(1700000000000)
        ZoneInfo("Europe/Berlinn")
        ZoneInfo("Etc/Nowhere")
        ZoneInfo("GMT+3")
        ZoneInfo("PST")
        ZoneInfo("UTC UCT")
        ~ZoneInfo("../UTC")
        ~ZoneInfo("")
        ~ZoneInfo(None)
        """,
    )


@pytest.mark.parametrize("zone", ["Europe/Berlin", "America/New_York"])
def test_the_local_zone_is_the_scripts(same_on_cases, zone):
    same_on_cases(
        """
        from datetime import *
        import time
        def check_instant(key, stamp):
            moment = datetime.fromtimestamp(stamp)
            return moment, moment.timestamp(), moment.astimezone(), moment.astimezone(UTC), date.fromtimestamp(stamp)
        def check_wall(key, stamp):
            wall = datetime.fromtimestamp(stamp - 3600) + timedelta(hours=1)
            return wall.timestamp(), wall.replace(fold=1).timestamp()
        def check_struct(key, stamp):
            local = time.localtime(stamp)
            return local, time.mktime(local), time.strftime("%F %T %z %Z", local), time.ctime(stamp)
        """,
        around([change for change in CHANGES if change[0] == zone]),
        count=40,
        zone=zone,
    )
