import bisect
import calendar
import itertools
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import ROUND_HALF_EVEN, Decimal, localcontext
from zoneinfo import ZoneInfo

LONDON, NEW_YORK = ZoneInfo("Europe/London"), ZoneInfo("America/New_York")
BANDS = [(0, Decimal("0")), (300, Decimal("0.2")), (600, Decimal("0.4"))]


@dataclass(frozen=True, order=True)
class Shift:
    start: datetime
    end: datetime
    who: str

    @property
    def hours(self):
        return (self.end.astimezone(UTC) - self.start.astimezone(UTC)) / timedelta(hours=1)

    def __contains__(self, moment):
        return self.start <= moment < self.end

    def __str__(self):
        return f"{self.who:6} {self.start:%a %d %b %H:%M%z} to {self.end:%H:%M %Z} ({self.hours:g}h)"


def add_months(day, months):
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return day.replace(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))


def last_weekday(year, month, weekday):
    return date(year, month, max(week[weekday] for week in calendar.monthcalendar(year, month)))


def days(first, last):
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))


def ago(delta):
    seconds = int(delta.total_seconds())
    for unit, size in ("day", 86400), ("hour", 3600), ("minute", 60):
        if count := abs(seconds) // size:
            words = f"{count} {unit}{'s'[:count > 1]}"
            return f"{words} ago" if seconds > 0 else f"in {words}"
    return "now"


def tax(pay):
    index = bisect.bisect_right(BANDS, pay, key=lambda band: band[0])
    edges = [start for start, _ in BANDS[:index]] + [pay]
    return sum((high - low) * rate for (low, high), (_, rate) in zip(itertools.pairwise(edges), BANDS))


change = last_weekday(2024, 10, calendar.SUNDAY)
staff = itertools.cycle(["Priya", "Tom"])
shifts = []
for day in days(change - timedelta(3), change + timedelta(days=1)):
    start = datetime.combine(day, time(22), LONDON)
    shifts.append(Shift(start, start + timedelta(hours=8, minutes=30), next(staff)))
print(*sorted(shifts, reverse=True), sep="\n")

call = datetime.fromisoformat("2024-10-26T21:15:00-04:00")
print([s.who for s in shifts if call in s], call.astimezone(LONDON).isoformat(), call.astimezone(LONDON).fold)
print(call.astimezone(NEW_YORK).strftime("%I:%M %p on %A"), call.timestamp(), [ago(call - s.start) for s in shifts])

with localcontext() as context:
    context.rounding = ROUND_HALF_EVEN
    for who, own in itertools.groupby(sorted(shifts, key=lambda s: s.who), lambda s: s.who):
        pay = sum(Decimal(str(s.hours)) * Decimal("27.35") * (Decimal("1.5") if s.start.weekday() > 4 else 1) for s in own)
        print(f"{who:6} £{pay:>9,.2f} tax {tax(pay).quantize(Decimal('.01'))} share {tax(pay) / pay:.2%}")

print([str(add_months(date(2024, 1, 31), n)) for n in (1, 3, 13, -2)])
print(sum(d.isoweekday() < 6 for d in days(date(2024, 1, 1), date(2024, 12, 31))), calendar.isleap(2100))
print(calendar.month_abbr[change.month], calendar.day_name[change.weekday()], change.isocalendar())
print(calendar.month(2024, 10))
