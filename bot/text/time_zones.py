"""Time zones, as people name and read them: `India`, `Mumbai`, `Europe/Athens`, `CET`, `UTC+5:30`."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import format_time

from bot.text.keys import key_of
from bot.text.language import Language, typed_in, typed_languages, words

# The zones named EST and MST have no summer time, unlike the places that people mean by them.
# An abbreviation that is used in several zones lists the likeliest first.
_ABBREVIATIONS = {
    **dict.fromkeys(("est", "edt", "et", "eastern"), ("America/New_York",)),
    **dict.fromkeys(("mst", "mdt", "mt", "mountain"), ("America/Denver",)),
    **dict.fromkeys(("pst", "pdt", "pacific"), ("America/Los_Angeles",)),
    "aest": ("Australia/Sydney", "Australia/Brisbane"),
    "aedt": ("Australia/Sydney",),
    "ast": ("America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"),
    "brt": ("America/Sao_Paulo",),
    "bst": ("Europe/London", "Asia/Dhaka"),
    "cdt": ("America/Chicago", "America/Havana"),
    "cest": ("CET",),
    "cst": ("America/Chicago", "America/Mexico_City", "Asia/Shanghai", "America/Havana"),
    "ct": ("America/Chicago",),
    "eest": ("EET",),
    "gst": ("Asia/Dubai", "Atlantic/South_Georgia"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
    "jst": ("Asia/Tokyo",),
    "kst": ("Asia/Seoul",),
    "msk": ("Europe/Moscow",),
    "pt": ("America/Los_Angeles", "Europe/Lisbon"),
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-])([0-9]{1,2}?)(?:[:.h]?(00|30|45)|[.,](5))?")
_OFFSETS = timedelta(hours=-12), timedelta(hours=14)
_MOST_OFFERED = 25
_DWARFED = 10
"""A city is passed over if one of the same name is this many times as large, as with the two Londons."""
_SEASON = 91 * 86400


class NamedZone(NamedTuple):
    """A time zone, and the name of a place that keeps it, if it was found by one."""

    zone: str
    place: str = ""


class _Locality(NamedTuple):
    """A line of places.tsv: a city or, with no name, the part of a country that is in one zone."""

    people: int
    zone: str
    country: str
    name: str
    key: str | None
    other_names: str
    """The `key_of` each, between spaces."""


def zones_meant_by(typed: str, now: float) -> list[NamedZone]:
    """Every zone that the text could mean, the most populous first. No two of them keep the same time."""
    # A client may send a suggestion's whole label, which ends with the zone.
    typed = typed.rpartition("·")[2]
    if (offset := offset_of(typed)) is not None:
        return _distinct(_keeping(offset, now), now)
    readings = (each for name in (typed, without_zone_words(typed)) for each in _readings(key_of(name)))
    found = next(filter(None, (_distinct(each, now) for each in readings)), [])
    city, comma, country = typed.partition(",")
    if found or not comma:
        return found
    in_country = {_offsets(each.zone, now) for each in zones_meant_by(country, now)}  # as in "Lima, Peru"
    return [each for each in zones_meant_by(city, now) if _offsets(each.zone, now) in in_country]


def without_zone_words(text: str) -> str:
    """Leaves "London" of "London time"."""
    return " ".join(each for each in text.split() if key_of(each) not in words("moment", ("zone",)))


def ends_with_a_zone(text: str) -> bool:
    """Whether the last word is one that the member's language has for a time zone."""
    last = key_of(text.strip(" ).").rpartition(" ")[2])
    return any(name == last for name, _ in _everyday_zones(typed_languages()[0]))


def zones_starting_with(typed: str, now: float) -> list[NamedZone]:
    """The zones that the text means, and then those of the places whose names it may be the start of."""
    key, found = key_of(typed), {each.zone: each for each in zones_meant_by(typed, now)}
    for say in typed_languages():
        if found and say.code != typed_in.get():  # another language is loaded only if it is needed
            break
        for name, named in (*_countries_in(say), *_cities(), *_zone_cities_in(say), *_zone_names()):
            if len(found) < _MOST_OFFERED and f"-{key}" in f"-{name.replace('/', '-')}-{name}":
                found.setdefault(named.zone, named)
    return list(found.values())


def offset_of(typed: str) -> timedelta | None:
    """Reads an offset from UTC, such as `UTC+2` or `-03:30`."""
    if not (found := _OFFSET.fullmatch(re.sub("[\u2212\u2013]", "-", "".join(typed.lower().split())))):
        return None
    sign, hours, minutes, half = found.groups()
    offset = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0)) * int(f"{sign}1")
    return offset if _OFFSETS[0] <= offset <= _OFFSETS[1] else None


def zone_label(zone: str) -> str:
    """A time zone's name as people read it. The zone that is stored as `Etc/GMT-2` is UTC+2."""
    found = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(found[1]):+}" if found else zone


def time_in(say: Language, zone: str, now: float) -> str:
    return format_time(datetime.fromtimestamp(now, ZoneInfo(zone)), "short", locale=say.locale)


def describe_zone(say: Language, named: NamedZone, now: float) -> str:
    """A zone as a menu offers it, with the time there now."""
    return " · ".join(filter(None, (named.place[:40], time_in(say, named.zone, now), zone_label(named.zone))))


def _readings(key: str) -> Iterator[Iterable[NamedZone]]:
    """What a name can be taken for, from the surest reading to the least sure."""
    yield (named for name, named in _everyday_zones(typed_languages()[0]) if name == key)
    yield map(NamedZone, _ABBREVIATIONS.get(key, ()))
    yield (named for name, named in _zone_names() if name == key)
    found = [each for each in _localities() if each.key == key]
    cities = [NamedZone(each.zone, each.name) for each in found if each.people * _DWARFED > found[0].people]
    for say in typed_languages():  # one at a time, so that a language is loaded only if it is needed
        countries = [named for name, named in _countries_in(say) if name == key]
        yield [*countries, *cities] if countries else []
        yield [*cities, *(named for name, named in _zone_cities_in(say) if name == key)]
    yield (
        NamedZone(each.zone, each.name)
        for each in _localities()
        if f" {key} " in f" {each.other_names} " and key
    )


def _keeping(offset: timedelta, now: float) -> Iterable[NamedZone]:
    """The zones with this offset. The time zone database has a fixed zone only for whole hours."""
    hours, minutes = divmod(offset, timedelta(hours=1))
    if not minutes:
        return [NamedZone(f"Etc/GMT{-hours:+}" if hours else "UTC")]  # it writes them with the opposite sign
    zones = dict.fromkeys(each.zone for each in _localities())
    return (NamedZone(zone) for zone in zones if offset in _offsets(zone, now))


def _distinct(found: Iterable[NamedZone], now: float) -> list[NamedZone]:
    by_time: dict[object, NamedZone] = {}
    for each in found:
        by_time.setdefault(_offsets(each.zone, now), each)
    return list(by_time.values())[:_MOST_OFFERED]


def _offsets(zone: str, now: float) -> tuple[timedelta | None, ...]:
    """The zone's offsets through the coming year."""
    return tuple(datetime.fromtimestamp(now + n * _SEASON, ZoneInfo(zone)).utcoffset() for n in range(4))


@cache
def _localities() -> list[_Locality]:
    """The most populous comes first. A zone that this host does not know is left out."""
    _, *lines = (files("data") / "places.tsv").read_text("utf-8").splitlines()
    zones = {named.zone for _, named in _zone_names()}
    rows = ((*line.split("\t"), "", "")[:5] for line in lines)
    return [
        _Locality(int(people), zone, country, name, key_of(name) or None, others)
        for people, zone, country, name, others in rows
        if zone in zones
    ]


# Each of these pairs the `key_of` a name with a zone that it stands for.


@cache
def _zone_names() -> list[tuple[str, NamedZone]]:
    # Etc/GMT+2 is left out because it is two hours behind UTC, and most who type it mean two hours ahead.
    unfit = re.compile("localtime|Factory|[EM]ST$|Etc/GMT[+-]")
    return [
        (key_of(name), NamedZone(name)) for name in sorted(available_timezones()) if not unfit.match(name)
    ]


@cache
def _cities() -> list[tuple[str, NamedZone]]:
    return [(each.key, NamedZone(each.zone, each.name)) for each in _localities() if each.key]


def _everyday_names(say: Language) -> dict[str, str]:
    return dict(line.split(": ") for line in say("country-names").splitlines())


@cache
def _everyday_zones(say: Language) -> list[tuple[str, NamedZone]]:
    named = ((zone, names.split(",")) for zone, names in _everyday_names(say).items() if "/" in zone)
    return [(key_of(name), NamedZone(zone, name.strip())) for zone, names in named for name in names]


@cache
def _countries_in(say: Language) -> list[tuple[str, NamedZone]]:
    official = Locale.parse(say.locale).territories
    everyday = _everyday_names(say)
    return _everyday_zones(say) + [
        (key_of(name), NamedZone(each.zone, official[each.country]))
        for each in _localities()
        if not each.name and each.country in official
        for name in (official[each.country], *everyday.get(each.country, "").split(","))
        if name
    ]


@cache
def _zone_cities_in(say: Language) -> list[tuple[str, NamedZone]]:
    """The cities after which zones are named. A current name comes before an old one for the same zone."""
    current = {each.zone for each in _localities()}
    translated = Locale.parse(say.locale).time_zones
    names = {
        named.zone: translated.get(named.zone, {}).get("city")
        or named.zone.rpartition("/")[2].replace("_", " ")
        for _, named in sorted(_zone_names(), key=lambda each: each[1].zone not in current)
        if "/" in named.zone and not named.zone.startswith("Etc")
    }
    return [(key_of(city), NamedZone(zone, city)) for zone, city in names.items()]
