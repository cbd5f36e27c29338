"""A moment to come, as people type it: `20:00`, `Saturday 8pm`, `2027-01-16 20:00`.

The dateparser library would add 20 MB, and it guesses where this module asks the user: it reads `Saturday 8`
as August.
"""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from enum import auto
from functools import cache
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime

from bot.blackjack.refusal import Reason, Refusal
from bot.text.keys import key_of
from bot.text.language import CODES, Language, words

MOMENT_WORDS = ("today", "tonight", "tomorrow", "day-after", "am", "pm", "noon", "evening", "next", "filler")
_DAYS_ON = {"today": 0, "tonight": 0, "tomorrow": 1, "day-after": 2}
_PARTS_OF_DAY = {"am": range(12), "pm": range(12, 24), "noon": range(12, 17), "evening": range(17, 24)}
_RECENT = timedelta(60)
"""A date with no year that passed within this time is taken as a slip, and does not mean next year."""
_MAX_LENGTH = 100
_MAX_AHEAD = 2 * 365 * 86400
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-zA-Z])?>")
_TOKEN = re.compile(r"[0-9]+(?:[-/.:][0-9]+)*|[^\W\d_]+|[^\s,.-]")
_CLOCK = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})(?::00)?")


class BadMoment(Reason):
    """Why text is not a moment at which something can start."""

    NOT_A_MOMENT = auto()
    MOMENT_HOUR_AMBIGUOUS = auto()
    MOMENT_DAY_AMBIGUOUS = auto()
    MOMENT_CLOCKS_CHANGE = auto()
    MOMENT_PAST = auto()
    MOMENT_TOO_FAR = auto()


class _UnclearError(Exception):
    """Carries a `BadMoment` out to where the typed text is known."""


def parse_moment(text: str, zone: str, now: float) -> int:
    """Reads a typed moment in that zone. A time, weekday or date with no year means the next such one."""
    try:
        at = _parse(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
    except (ValueError, OverflowError):
        raise Refusal(BadMoment.NOT_A_MOMENT, text=text) from None
    except _UnclearError as error:
        raise Refusal(error.args[0], text=text, zone=zone) from None
    if not now < at <= now + _MAX_AHEAD:
        reason = BadMoment.MOMENT_PAST if at <= now else BadMoment.MOMENT_TOO_FAR
        raise Refusal(reason, text=text, when=at, zone=zone)
    return at


def names_a_time(text: str) -> bool:
    """Whether the text is meant as a time of day or a date, even an unclear one. A bare number is not."""
    try:
        parse_moment(text, "UTC", 0)
    except Refusal as refusal:
        return refusal.reason is not BadMoment.NOT_A_MOMENT and not text.strip().lstrip("-").isdecimal()
    return True


def describe_moment(say: Language, at: int, zone: str) -> str:
    """Writes a moment out in full.

    `parse_moment` reads this too, as a client may send a suggestion's label.
    """
    local = datetime.fromtimestamp(at, ZoneInfo(zone))
    return f"{format_datetime(local, 'EEEE d MMMM y, HH:mm', locale=say.locale)} · {zone}"


def _parse(text: str, now: datetime) -> int:
    if len(text) > _MAX_LENGTH:
        raise ValueError(text)
    if stamp := _TIMESTAMP.fullmatch(text.strip()):
        return int(stamp[1])
    plain = re.sub(r"(?<![^\W\d_])([^\W\d_])[.'’]([^\W\d_])", r"\1\2", text.partition("·")[0])  # p.m.
    tokens = [meaning for each in _TOKEN.findall(plain) if (meaning := _meaning(each)) != "filler"]
    clock = _take_time(tokens)
    moments = [datetime.combine(day, clock, now.tzinfo) for day in _days(tokens, now.date())]
    chosen = next((each for each in moments if each.timestamp() > now.timestamp()), moments[0])
    if chosen.timestamp() != chosen.replace(fold=1).timestamp():
        raise _UnclearError(BadMoment.MOMENT_CLOCKS_CHANGE)
    return int(chosen.timestamp())


def _meaning(token: str) -> str:
    """What a word means. A number stands for itself."""
    if token[0].isdecimal():
        return token
    if meaning := _meanings().get(key_of(token)):
        return meaning
    raise ValueError(token)


def _take_time(tokens: list[str]) -> time:
    """Removes the time of day from the tokens."""
    part = next((each for each in tokens if each in _PARTS_OF_DAY), None)
    clock = next((each for each in reversed(tokens) if _CLOCK.fullmatch(each)), None)
    place = tokens.index(part) if part else 0
    if part:
        del tokens[place]
    elif "tonight" in tokens:
        part = "evening"
    if part and not clock:  # a bare hour stands just before the word, or else last
        numbers = [each for each in (*tokens[place - 1 : place], *tokens[-1:]) if _is_hour(each)]
        is_day = any(each.startswith("month") for each in tokens) and sum(map(_is_hour, tokens)) < 2
        clock = None if is_day else next(iter(numbers), None)
    if not clock:
        if part == "noon":
            return time(12)
        raise _UnclearError(BadMoment.MOMENT_HOUR_AMBIGUOUS if tokens else BadMoment.NOT_A_MOMENT)
    tokens.remove(clock)
    digits, minutes, *_ = (*re.split("[:.]", clock), "0")
    hour = int(digits)
    if not part:
        if len(digits) == 1 and hour:
            raise _UnclearError(BadMoment.MOMENT_HOUR_AMBIGUOUS)
        return time(hour, int(minutes))
    meant = hour if hour > 12 else hour % 12 + 12 * (part != "am")
    if meant not in _PARTS_OF_DAY[part] or (part != "am" and not hour):
        raise _UnclearError(BadMoment.MOMENT_HOUR_AMBIGUOUS)
    if part == "am" and "tonight" in tokens:
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS)
    return time(meant, int(minutes))


def _is_hour(token: str) -> bool:
    return token.isdecimal() and len(token) <= 2


def _days(tokens: list[str], today: date) -> list[date]:
    """Returns the days that the tokens could mean. The caller takes the first that is still to come."""
    if "next" in tokens:  # some mean the coming Saturday by "next Saturday", and some the one after
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS)
    weekday = next((each for each in tokens if each.startswith("weekday")), None)
    rest = [each for each in tokens if each != weekday]
    if not rest:
        days = [today + timedelta(count) for count in range(8)]
    elif len(rest) == 1 and rest[0] in _DAYS_ON:
        days = [today + timedelta(_DAYS_ON[rest[0]])]
    else:
        days = _dates(rest, today)
    if not (days := [day for day in days if weekday in (None, f"weekday {day.weekday()}")]):
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS)
    return days


def _dates(tokens: list[str], today: date) -> list[date]:
    month = next((each for each in tokens if each.startswith("month")), None)
    parts = [part for each in tokens if each != month for part in re.split("[-/.]", each)]
    year = next((each for each in parts if len(each) == 4), None)
    numbers = [int(each) for each in parts if each != year]
    if month:
        (day,) = numbers
        readings = {(int(month.split()[1]), day)}
    elif len(numbers) != 2:
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS)
    else:  # only a date that begins with its year has one order everywhere
        first, second = numbers
        orders = [(first, second)] if parts[0] == year else [(first, second), (second, first)]
        readings = {each for each in orders if each[0] <= 12}
    if len(readings) > 1:
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS)
    (reading,), days = readings, []
    for each in [int(year)] if year else (today.year, today.year + 1):
        with suppress(ValueError):  # 29 February
            days.append(date(each, *reading))
    if not days:
        raise ValueError(reading)
    return days[:1] if today - days[0] < _RECENT else days


@cache
def _meanings() -> dict[str, str]:
    """What each word means, in every language. Babel has the names of the weekdays and the months."""
    names = {
        key_of(name).rstrip("."): f"{kind} {number}"
        for locale in (Locale.parse(code, sep="-") for code in CODES)
        for kind, contexts in (("weekday", locale.days), ("month", locale.months))
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in contexts[context][width].items()
    }
    return names | words("moment", MOMENT_WORDS)
