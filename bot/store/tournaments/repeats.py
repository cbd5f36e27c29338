"""When a repeating tournament is next held."""

from datetime import date, datetime, time, timedelta, tzinfo

DAYS = {"daily": 1, "weekly": 7}


def next_start(day: date, at: time, repeat: str, zone: tzinfo, now: float) -> tuple[date, float]:
    """The first date after `day` on which it is still to come, and the moment. It follows summer time."""
    while True:
        day += timedelta(DAYS[repeat])
        if (moment := datetime.combine(day, at, zone).timestamp()) > now:
            return day, moment
