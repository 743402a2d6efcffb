"""Dates, times and durations. The local zone is the script's."""

from ._date import MAXYEAR, MINYEAR, date
from ._datetime import datetime
from ._time import time
from ._timedelta import timedelta
from ._tzinfo import UTC, timezone, tzinfo

__all__ = ["MAXYEAR", "MINYEAR", "UTC", "date", "datetime", "time", "timedelta", "timezone", "tzinfo"]
