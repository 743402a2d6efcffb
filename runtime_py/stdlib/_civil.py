"""The proleptic Gregorian calendar. An ordinal counts days, with 1 January of the year 1 as day 1."""

EPOCH_ORDINAL = 719163
LAST_ORDINAL = 3652059

DAY_NAMES = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip


def is_leap(year: int) -> bool:
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def days_in_month(year: int, month: int) -> int:
    if month == 2:
        return 29 if is_leap(year) else 28
    return 30 + (month + month // 8) % 2


def to_ordinal(year: int, month: int, day: int) -> int:
    # Counting from March puts the leap day last, and the months then repeat every 153 days.
    if month < 3:
        year -= 1
        month += 12
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month - 457) // 5 + day - 306


def from_ordinal(ordinal: int) -> tuple[int, int, int]:
    quarter_days = 4 * (ordinal + 305) + 3
    in_century = quarter_days % 146097 // 4 * 4 + 3
    year = quarter_days // 146097 * 100 + in_century // 1461
    fifths = in_century % 1461 // 4 * 5 + 461
    month = fifths // 153
    day = fifths % 153 // 5 + 1
    return (year + 1, month - 12, day) if month > 12 else (year, month, day)


def to_seconds(year: int, month: int, day: int, hour: int, minute: int, second: int) -> int:
    """Seconds since the start of 1970 on the same clock."""
    return (to_ordinal(year, month, day) - EPOCH_ORDINAL) * 86400 + hour * 3600 + minute * 60 + second


def from_seconds(seconds: int) -> tuple[int, int, int, int, int, int]:
    year, month, day = from_ordinal(seconds // 86400 + EPOCH_ORDINAL)
    return year, month, day, seconds % 86400 // 3600, seconds % 3600 // 60, seconds % 60


def with_day_numbers(year: int, month: int, day: int, hour: int, minute: int, second: int) -> tuple[int, ...]:
    """The first eight fields of a struct_time: these six, the weekday and the day of the year."""
    ordinal = to_ordinal(year, month, day)
    return year, month, day, hour, minute, second, (ordinal + 6) % 7, ordinal - to_ordinal(year, 1, 0)


def iso_week(year: int, weekday: int, day_of_year: int) -> tuple[int, int]:
    """The ISO year and week. A week belongs to the year that holds its Thursday."""
    thursday = to_ordinal(year, 1, day_of_year) - weekday + 3
    year = from_ordinal(thursday)[0]
    return year, (thursday - to_ordinal(year, 1, 1)) // 7 + 1


def iso_to_ordinal(year: int, week: int, day: int) -> int:
    fourth = to_ordinal(year, 1, 4)
    return fourth - (fourth + 6) % 7 + (week - 1) * 7 + day - 1
