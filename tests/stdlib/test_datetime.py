from datetime import datetime

from hypothesis import strategies as st

IMPORTS = "from datetime import *\n"


def moments(first=1, last=9999):
    drawn = st.datetimes(datetime(first, 1, 1), datetime(last, 12, 31))
    return drawn.map(lambda moment: (*moment.timetuple()[:6], moment.microsecond))


def test_dates_and_times(same_values):
    same_values(
        IMPORTS + "import copy\nclass Due(date): pass\nd = datetime(2024, 2, 29, 13, 5)\n"
        "east = timezone(timedelta(hours=5, minutes=30))",
        """
        date.min, date.max, datetime.min, datetime.max, time.min, time.max, timedelta.min, timedelta.max
        date.resolution, d.resolution, timezone.utc, UTC is timezone.utc, timezone.max, MINYEAR, MAXYEAR
        type(d), type(d.date()), type(d.time()), type(east), isinstance(d, date), Due(2024, 1, 2) + timedelta(1)
        timezone(timedelta(0)) is UTC, east, str(east), timezone(timedelta(hours=-3), "BRT"), str(UTC)
        d.replace(tzinfo=east, fold=1), d.replace(tzinfo=east).timetz(), time(1, 2, 0, 4, UTC, fold=1)
        d.replace(tzinfo=UTC).replace(tzinfo=None), d.replace(tzinfo=east).astimezone(UTC).isoformat()
        [d.isoformat(" ", spec) for spec in ("hours", "minutes", "seconds", "milliseconds", "microseconds")]
        f"{d:%d.%m.%Y} {d} {d.date()} {d.time():%H-%M} {d!r}", d.ctime(), d.date().ctime(), d.date().timetuple()
        d == d.date(), d.date() == d, d != 1, {d: 1}[datetime(2024, 2, 29, 13, 5)], d == d.replace(tzinfo=UTC)
        {d.replace(tzinfo=east): 1}[d.replace(tzinfo=east).astimezone(UTC)], len({d.date(), date(2024, 2, 29)})
        time(12, tzinfo=UTC) == time(17, 30, tzinfo=east), time(1) < time(2), bool(time()), bool(timedelta())
        datetime.combine(d, time(7, tzinfo=east)), datetime.fromordinal(738000), date.fromisocalendar(2020, 53, 7)
        d.replace(tzinfo=east).utctimetuple(), d.isocalendar(), d.isocalendar().week, d.isocalendar()[:2]
        copy.deepcopy(d.replace(tzinfo=UTC)), copy.copy(timedelta(1)), sum([timedelta(1)] * 3, timedelta())
        datetime.now(UTC) - datetime.utcnow().replace(tzinfo=UTC) < timedelta(seconds=1), date.today().year > 2020
        date(2023, 2, 29)
        date(2023, 13, 1)
        date(0, 1, 1)
        date(2023.0, 1, 1)
        date("2023", 1, 1)
        time(24)
        d.replace(year=2023)
        d.replace(tzinfo="UTC")
        date.max + timedelta(1)
        datetime.min - timedelta(microseconds=1)
        timedelta(10**9)
        d < d.replace(tzinfo=UTC)
        d - d.replace(tzinfo=UTC)
        d < d.date()
        ~d.date() < d
        ~d - d.date()
        ~d.date() - d
        ~d < "2024"
        ~d + 1
        ~timedelta("1")
        ~timedelta(1) / 0
        ~timezone(timedelta(1))
        ~setattr(d, "year", 1)
        ~date.fromisocalendar(2021, 53, 1)
        datetime.fromisoformat("tomorrow")
        datetime.fromisoformat("2024-01-01 12:00:00 +01:00")
        datetime.strptime("2024-02-30", "%Y-%m-%d")
        datetime.strptime("2024-02-03 ", "%Y-%m-%d")
        datetime.strptime("03.02.2024", "%Y-%m-%d")
        datetime.strptime("x", "%Q")
        ~datetime.strptime("Feb 29", "%b %d")
        datetime.strptime("mon, 01 JAN 2024 10:00:00 GMT", "%a, %d %b %Y %H:%M:%S %Z")
        """,
    )


def test_subclasses_that_build_their_own_value(same_values):
    same_values(
        """
        from datetime import *
        from decimal import Decimal
        class Day(date):
            def __new__(cls, text): return super().__new__(cls, *map(int, text.split("/")))
        class Hours(timedelta):
            def __new__(cls, count): return super().__new__(cls, hours=count)
        class Money(Decimal):
            def __new__(cls, text): return super().__new__(cls, round(Decimal(text), 2))
        """,
        """Day("2024/1/2"), Hours(3), Money("1.234"), type(Money("1") + 1), Money("1").real""",
    )


def test_a_zone_of_the_users_own(same_values):
    same_values(
        """
        from datetime import *
        class Summer(tzinfo):
            def utcoffset(self, dt): return timedelta(hours=1) + self.dst(dt)
            def dst(self, dt): return timedelta(hours=4 <= dt.month <= 9)
            def tzname(self, dt): return "SUM" if self.dst(dt) else "WIN"
        """,
        """
        [datetime(2024, m, 1, tzinfo=UTC).astimezone(Summer()).strftime("%c %z %Z") for m in (1, 7)]
        ~datetime(2024, 1, 1, tzinfo=tzinfo()).utcoffset()
        """,
    )


def test_arithmetic(same_on_cases):
    amounts = st.integers(-(10**6), 10**6) | st.floats(-1e5, 1e5) | st.integers(-9, 9).map(lambda n: n / 2)
    same_on_cases(
        """
        from datetime import *
        def check_moments(a, b, x, y):
            a, b = datetime(*a), datetime(*b)
            return a - b, a < b, a.date() - b.date(), str(a - b), a.toordinal(), a.isocalendar(), a.timetuple()
        def check_shift(a, b, x, y):
            return datetime(*a) + timedelta(hours=x), date(*a[:3]) - timedelta(hours=y)
        def check_durations(a, b, x, y):
            span = timedelta(minutes=x, microseconds=y)
            return span, span.total_seconds(), span * y, abs(span), timedelta(weeks=x, milliseconds=y, seconds=x)
        def check_division(a, b, x, y):
            span, unit = timedelta(hours=x), timedelta(seconds=y)
            return span / unit, divmod(span, unit), span / y, span // 7
        def check_timestamps(a, b, x, y):
            stamp = datetime(*a, tzinfo=UTC).timestamp()
            return stamp, datetime.fromtimestamp(x * y / 7, UTC), datetime.utcfromtimestamp(x / 1e6)
        """,
        st.tuples(moments(), moments(), amounts, amounts),
    )


def test_strftime(same_on_cases):
    directives = [f"%{code}" for code in "aAbBcCdDefFgGhHIjklmMnpPrRStTuUVwWxXyYzZ%"]
    directives += [f"%{flag}{code}" for flag in "-_0^" for code in "dmHIjeyMbAp"]
    same_on_cases(
        f"""
        from datetime import *
        def check_all(fields, offset):
            moment = datetime(*fields, tzinfo=offset and timezone(timedelta(seconds=offset)) or None)
            return [value.strftime({" é".join(directives)!r}) for value in (moment, moment.date(), moment.timetz())]
        """,
        st.tuples(moments(), st.sampled_from([0, 3600, -12600, 61])),
        count=50,
    )


def damaged(texts):
    """Mostly whole, and sometimes with a character dropped."""
    return st.builds(lambda text, at: text[:at] + text[at + 1 :], texts, st.integers(0, 60))


def test_strptime(same_on_cases):
    patterns = st.sampled_from(
        [
            "%Y-%m-%d",
            "%d/%m/%y %H:%M",
            "%Y%m%d%H%M%S",
            "%b %d, %Y %I:%M %p",
            "%A %B %d %Y",
            "%Y-%m-%dT%H:%M:%S.%f%z",
            "%Y %j",
            "%c",
            "%x %X",
            "%Y %U %w",
            "%Y-%W-%a",
            "%G-W%V-%u",
            "%H%M",
            "%d %m",
            "%I%p %z",
            "%Y %V",
        ]
    )
    zones = st.sampled_from(["Z", "+0530", "-08:00", "+01:02:03"])
    cases = st.tuples(patterns, moments(1000), zones).flatmap(
        lambda c: st.tuples(damaged(st.just(datetime(*c[1]).strftime(c[0].replace("%z", c[2])))), st.just(c[0]))
    )
    same_on_cases(
        """
        import time
        from datetime import datetime
        def check_datetime(text, pattern): return datetime.strptime(text, pattern)
        def check_time(text, pattern): return time.strptime(text, pattern)
        """,
        cases,
        count=150,
    )


def test_fromisoformat(same_on_cases):
    days = st.sampled_from(["%Y-%m-%d", "%Y%m%d", "%G-W%V-%u", "%GW%V%u", "%Y/%m/%d", "%Y-%-m-%-d", "%Y-%m"])
    clocks = st.sampled_from(["%H", "%H:%M", "%H%M%S", "%T", "%T.%f", "%T,5", "%T.%f123", "%-H:%M", "24:00"])
    zones = st.sampled_from(["", "Z", "+00:00", "-0330", "+05", " +01:00", "+01:02:03", "z", " UTC", "+25:00"])
    cases = st.builds(
        lambda m, day, clock, zone: (datetime(*m).strftime(day), datetime(*m).strftime(clock) + zone),
        moments(1000),
        days,
        clocks,
        zones,
    )
    same_on_cases(
        """
        from datetime import *
        def check_date(day, clock): return date.fromisoformat(day), datetime.fromisoformat(day)
        def check_time(day, clock): return time.fromisoformat(clock)
        def check_datetime(day, clock): return [datetime.fromisoformat(day + mark + clock) for mark in "T "]
        """,
        cases,
        count=150,
    )


def test_time_and_calendar(same_values):
    same_values(
        "import calendar, time",
        """
        time.gmtime(1709211900.7), time.gmtime(-1).tm_year, time.gmtime(0)[:3], time.gmtime(0).tm_gmtoff
        time.strftime("%c %j %z", time.gmtime(1e9)), time.asctime((2024, 1, 2, 3, 4, 5, 1, 2, 0))
        time.time() > 1.7e9, type(time.time()), type(time.time_ns()), time.monotonic() <= time.perf_counter() + 1e9
        (time.monotonic() + 0.004, time.sleep(0.005))[0] < time.monotonic()
        time.sleep(-1)
        time.strftime("%Y", (2024, 13, 1, 0, 0, 0, 0, 1, 0))
        calendar.timegm(time.gmtime(1709211900)), calendar.leapdays(1896, 2025), calendar.weekday(2027, 1, 4)
        [calendar.monthrange(year, month) for year in (1900, 2000, 2023) for month in range(1, 13)]
        calendar.monthcalendar(2024, 9), calendar.month_name[3], calendar.month_abbr[1:], list(calendar.day_abbr)
        calendar.Calendar(calendar.SUNDAY).monthdatescalendar(2024, 12), calendar.isleap(2100)
        list(calendar.Calendar(3).itermonthdays2(2021, 2)), calendar.month(2024, 2), calendar.month(2024, 9, 4, 2)
        calendar.monthrange(2024, 13)
        """,
    )
