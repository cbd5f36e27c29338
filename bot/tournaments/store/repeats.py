"""When a repeating tournament is next held."""

from datetime import date, datetime, time, timedelta, tzinfo

DAYS = {"daily": 1, "weekly": 7}


def next_start(day: date, at: time, repeat: str, zone: tzinfo, now: float) -> tuple[date, float]:
    """The date and the moment of a repeating tournament's next start after `day` and after `now`.

    The start keeps its local time when summer time begins or ends.
    """
    while True:
        day += timedelta(DAYS[repeat])
        if (moment := datetime.combine(day, at, zone).timestamp()) > now:
            return day, moment
