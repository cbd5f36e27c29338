"""A moment to come, as people type it: `20:00`, `Saturdays 8pm`, `2027-01-16 20:00 CET`.

The dateparser library would add 20 MB, and it guesses where this module asks the user: it reads `Saturday 8`
as August.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from enum import auto
from functools import cache
from itertools import islice, product
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_datetime

from bot.blackjack.refusal import Reason, Refusal
from bot.text.keys import key_of
from bot.text.language import Language, language, typed_languages
from bot.text.time_zones import ends_with_a_zone, offset_of, without_zone_words, zone_label, zones_meant_by

MOMENT_WORDS = (
    *("today", "tonight", "tomorrow", "day-after", "next", "every", "daily", "weekly"),
    *("am", "pm", "morning", "noon", "evening", "midnight", "at", "hour", "half", "filler"),
)
_REPEATS = ("daily", "weekly")
_DAYS_ON = {"today": 0, "tonight": 0, "tomorrow": 1, "day-after": 2}
_PARTS_OF_DAY = {
    "am": range(12),
    "morning": range(1, 12),
    "pm": range(12, 24),
    "noon": range(12, 17),
    "evening": range(17, 24),
}
_RECENT = timedelta(60)
"""A date with no year that passed within this time is taken as a slip, and does not mean next year."""
_MAX_LENGTH = 100
_LONGEST_PHRASE = 4
_SHORTEST_NAME = 3
_MOST_READINGS = 8
_MAX_AHEAD = 2 * 365 * 86400
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-zA-Z])?>")
_TOKEN = re.compile(r"[0-9]+(?:[-/.:][0-9]+)*|[^\W\d_]+|[^\s,.@()-]")
_ZONE_START = re.compile(r"(?<=[\s(])[^\W\d_]|(?<=[0-9])[^\W\d_]{3}|\+")
_HOUR_AND_MINUTES = re.compile(r"(?i)\b[0-9]{1,2}(?:h[0-5][0-9](?![0-9])| ?h [0-5][0-9]\s*$)")
_CLOCK = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})(?::00)?")


class BadMoment(Reason):
    """Why text is not a moment at which something can start."""

    NOT_A_MOMENT = auto()
    MOMENT_HOUR_AMBIGUOUS = auto()
    MOMENT_DAY_AMBIGUOUS = auto()
    MOMENT_CLOCKS_CHANGE = auto()
    MOMENT_ZONE_AMBIGUOUS = auto()
    MOMENT_PAST = auto()
    MOMENT_TOO_FAR = auto()


class _UnclearError(Exception):
    """Carries a `BadMoment` out to where the typed text is known."""


class Start(NamedTuple):
    """A moment, and whether it was said to come again."""

    at: int
    repeat: str | None = None


def parse_moment(text: str, zone: str, now: float) -> Start:
    """Reads a typed moment, which is in `zone` unless it names another.

    A time, weekday or date with no year means the next such one.
    """
    try:
        start = _parse_with_zone(text, zone, now)
    except (ValueError, OverflowError):
        raise Refusal(BadMoment.NOT_A_MOMENT, text=text) from None
    except _UnclearError as error:
        raise Refusal(error.args[0], text=text, zone=zone) from None
    if not now < start.at <= now + _MAX_AHEAD:
        reason = BadMoment.MOMENT_PAST if start.at <= now else BadMoment.MOMENT_TOO_FAR
        raise Refusal(reason, text=text, when=start.at, zone=zone)
    return start


def names_a_time(text: str) -> bool:
    """Whether the text is meant as a time of day or a date, even an unclear one. A bare number is not."""
    try:
        parse_moment(text, "UTC", 0)
    except Refusal as refusal:
        return refusal.reason is not BadMoment.NOT_A_MOMENT and not text.strip().lstrip("-").isdecimal()
    return True


def describe_moment(say: Language, start: Start, zone: str) -> str:
    """Writes a moment out in full.

    `parse_moment` reads this too, as a client may send a suggestion's label.
    """
    local = datetime.fromtimestamp(start.at, ZoneInfo(zone))
    repeat = f"{say(f'moment-{start.repeat}').split(',')[0].capitalize()}, " if start.repeat else ""
    return f"{repeat}{format_datetime(local, 'EEEE d MMMM y, HH:mm', locale=say.locale)} · {zone_label(zone)}"


def _parse_with_zone(text: str, zone: str, now: float) -> Start:
    if len(text) > _MAX_LENGTH:
        raise ValueError(text)
    text = text.partition("·")[0]
    with suppress(ValueError):
        if not ends_with_a_zone(text):  # in Spanish, "este" is both "this" and the Eastern zone
            return _parse(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
    for cut in (found.start() for found in _ZONE_START.finditer(text)):
        if named := _zone_named(text[cut:], zone, now):
            return _parse(text[:cut], datetime.fromtimestamp(now, named))
    raise ValueError(text)


def _zone_named(text: str, own: str, now: float) -> tzinfo | None:
    """The zone that follows a time, as in "8pm London time". Of several, it can only be the server's own."""
    name = without_zone_words(text.strip(" )."))
    if (offset := offset_of(name)) is not None:
        return timezone(offset)
    found = [each.zone for each in zones_meant_by(name, now)]
    if len(found) > 1 and own not in found:
        raise _UnclearError(BadMoment.MOMENT_ZONE_AMBIGUOUS)
    return ZoneInfo(own if own in found else found[0]) if found else None


def _parse(text: str, now: datetime) -> Start:
    """Tries each meaning of a word that has several, such as "mar" for a Tuesday or for March."""
    if stamp := _TIMESTAMP.search(text):
        rest = [each for found in _meanings_in(text.replace(stamp[0], " ")) for each in found]
        if rest not in ([], *([each] for each in _REPEATS)):
            raise ValueError(text)
        return Start(int(stamp[1]), *rest)
    starts, faults = set(), list[Exception]()
    for tokens in islice(product(*_meanings_in(text)), _MOST_READINGS):
        try:
            starts.add(_start(_with_clocks(list(tokens)), now))
        except (ValueError, _UnclearError) as fault:
            faults.append(fault)
    if len(starts) != 1:
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS) if starts else faults[0]
    return starts.pop()


def _start(tokens: list[str], now: datetime) -> Start:
    every = "weekly" if any(each.startswith("weekday") for each in tokens) else "daily"
    repeats = {every if each == "every" else each for each in tokens if each in ("every", *_REPEATS)}
    if len(repeats) > 1:
        raise _UnclearError(BadMoment.MOMENT_DAY_AMBIGUOUS)
    # A day's midnight is the one that ends it.
    if (at_midnight := "midnight" in tokens) and tokens[(before := tokens.index("midnight") - 1)] in (
        "12",
        "12:00",
    ):
        del tokens[before]
    tokens = [each for each in tokens if each not in ("every", "midnight", *_REPEATS)]
    clock = time() if at_midnight else _take_time(tokens)
    days = _days(tokens, now.date())
    moments = [datetime.combine(day + timedelta(at_midnight), clock, now.tzinfo) for day in days]
    chosen = next((each for each in moments if each.timestamp() > now.timestamp()), moments[0])
    if chosen.timestamp() != chosen.replace(fold=1).timestamp():
        raise _UnclearError(BadMoment.MOMENT_CLOCKS_CHANGE)
    return Start(int(chosen.timestamp()), *repeats)


def _meanings_in(text: str) -> Iterator[list[str]]:
    """What each word or phrase can mean, leaving out fillers. A number stands for itself."""
    plain = re.sub(r"(?<![^\W\d_])([^\W\d_])(?:[.'’]|\. (?=\w\b))([^\W\d_])", r"\1\2", text)  # p.m.
    plain = _HOUR_AND_MINUTES.sub(lambda found: found[0].replace(" ", "").lower().replace("h", ":"), plain)
    tokens = [each if each[0].isdecimal() else key_of(each) for each in _TOKEN.findall(plain)]
    spoken, passed_over = {typed_languages()[0], language()}, set[Language]()
    while tokens:
        if tokens[0][:1].isdecimal():
            yield [tokens.pop(0)]
            continue
        lengths = range(min(len(tokens), _LONGEST_PHRASE), 0, -1)
        for say, length in product(typed_languages(), lengths):
            if found := _meanings(say).get("-".join(tokens[:length])):
                break
        else:
            raise ValueError(text)
        del tokens[:length]
        (passed_over if found == [{"filler"}] else spoken).add(say)
        yield from (sorted(each) for each in found if each != {"filler"})
    if passed_over - spoken:  # in "8pm LA", the last word is not Spanish
        raise ValueError(text)


def _with_clocks(tokens: list[str]) -> list[str]:
    """Writes "20 h", "at 20" and "8 and a half" as times on a clock."""
    for place in (n for n, each in enumerate(tokens[:-1], 1) if each == "at"):
        goes_on = "".join(tokens[place + 1 :]).startswith(("hour", "half", "month"))
        if tokens[place] in map(str, range(13, 24)) and not goes_on:
            tokens[place] += ":00"
    tokens = [each for each in tokens if each != "at"]
    while place := next((n for n, each in enumerate(tokens) if each in ("hour", "half")), 0):
        hour, word, after = tokens[place - 1], tokens.pop(place), tokens[place : place + 1]
        if word == "half" and hour == "noon":
            tokens.insert(place - 1, "12:30")
        elif word == "half" and not (_is_hour(hour) or hour.endswith(":30")):
            raise _UnclearError(BadMoment.MOMENT_HOUR_AMBIGUOUS)
        if not _is_hour(hour):
            continue
        tokens[place - 1] += ":30" if "half" in (word, *after) else ":00"
    return tokens


def _take_time(tokens: list[str]) -> time:
    """Removes the time of day from the tokens."""
    if "pm" in tokens and "evening" in tokens:
        tokens.remove("evening")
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
    is_early = part in ("am", "morning")
    meant = hour if hour > 12 else hour % 12 + 12 * (not is_early)
    if meant not in _PARTS_OF_DAY[part] or not (is_early or hour):
        raise _UnclearError(BadMoment.MOMENT_HOUR_AMBIGUOUS)
    if is_early and "tonight" in tokens:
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
def _meanings(say: Language) -> dict[str, list[set[str]]]:
    """The tokens that each word of a language stands for. Each token is a set of the meanings it can have.

    Babel has the names of the weekdays and the months. A name may be cut short, and a plural one repeats.
    """
    locale, plural = Locale.parse(say.locale), say("moment-plural")
    found: dict[str, list[set[str]]] = {}
    for kind, contexts in (("weekday", locale.days), ("month", locale.months)):
        for context, width in product(("format", "stand-alone"), ("wide", "abbreviated")):
            for number, name in contexts[context][width].items():
                key, meaning = key_of(name).rstrip("."), f"{kind} {number}"
                for short in {key, *(key[:end] for end in range(_SHORTEST_NAME, len(key)))}:
                    found.setdefault(short, [set()])[0].add(meaning)
                if kind == "weekday":
                    again = [{"every"}] if width == "wide" else []
                    found.setdefault(key.partition("-")[0] + plural, [{meaning}, *again])
    for meaning in MOMENT_WORDS:
        found |= {key_of(word): [{meaning}] for word in say(f"moment-{meaning}").split(",")}
    return found
