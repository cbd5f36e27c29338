"""Time zones, as people type and read them."""

import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from zoneinfo import available_timezones

from babel import Locale, UnknownLocaleError

from bot.text.keys import key_of
from bot.text.language import CODES

# The zones named EST and MST have no summer time, unlike the places that people mean by them.
_ABBREVIATIONS = {
    **dict.fromkeys(("est", "edt"), "America/New_York"),
    **dict.fromkeys(("mst", "mdt"), "America/Denver"),
    **dict.fromkeys(("pst", "pdt"), "America/Los_Angeles"),
    "cest": "CET",
    "eest": "EET",
    "jst": "Asia/Tokyo",
    "kst": "Asia/Seoul",
    "msk": "Europe/Moscow",
}
# Each of these abbreviations is used in several zones, which are listed with the likeliest first.
_SHARED_ABBREVIATIONS = {
    "aest": ("Australia/Sydney", "Australia/Brisbane"),
    "ast": ("America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"),
    "bst": ("Europe/London", "Asia/Dhaka"),
    "cdt": ("America/Chicago", "America/Havana"),
    "cst": ("America/Chicago", "America/Mexico_City", "Asia/Shanghai", "America/Havana"),
    "gst": ("Asia/Dubai", "Atlantic/South_Georgia"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
}
_OFFSET = re.compile(r"(?:utc|gmt)?([+-][0-9]{1,2})(?:[:.]?00)?")
_OFFSET_HOURS = range(-12, 15)


def zones_meant_by(typed: str) -> list[str]:
    """Every zone that the text could mean as a zone's name, an abbreviation, an offset from UTC or a city."""
    offset = _OFFSET.fullmatch(re.sub("[\u2212\u2013]", "-", "".join(typed.lower().split())))
    if offset and (hours := int(offset[1])) in _OFFSET_HOURS:
        # The time zone database writes an offset with the opposite sign.
        return [f"Etc/GMT{-hours:+}" if hours else "UTC"]
    key, zones = key_of(typed), time_zones()
    if key in _SHARED_ABBREVIATIONS:
        return list(_SHARED_ABBREVIATIONS[key])
    if found := _ABBREVIATIONS.get(key) or zones.get(key):
        return [found]
    cities = [name for zone, name in zones.items() if zone.endswith(f"/{key}")]
    cities = cities or [zone for city, zone in translated_cities() if city == key]
    # A city's zone can also have old names. A current name is preferred to those.
    return [name for name in cities if name in _current_zones()] or cities


@cache
def time_zones() -> dict[str, str]:
    """Maps the `key_of` each time zone's name to that name."""
    # Etc/GMT+2 is left out because it is two hours behind UTC, and most who type it mean two hours ahead.
    names = (
        name for name in available_timezones() if not re.match("localtime|Factory|[EM]ST$|Etc/GMT[+-]", name)
    )
    return {key_of(name): name for name in sorted(names)}


@cache
def translated_cities() -> list[tuple[str, str]]:
    """Pairs the `key_of` each city's name, in each of the bot's languages, with the city's time zone."""
    zones, cities = set(time_zones().values()), set()
    for code in CODES:
        with suppress(UnknownLocaleError):
            for zone, names in Locale.parse(code, sep="-").time_zones.items():
                if zone in zones and "city" in names:
                    cities.add((key_of(names["city"]), zone))
    return sorted(cities)


@cache
def _current_zones() -> set[str]:
    """The zones in the database's table of countries, which leaves out old names."""
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    return {line.split("\t")[2] for line in lines if not line.startswith("#")}


def zone_label(zone: str) -> str:
    """A time zone's name as people read it. The zone that is stored as `Etc/GMT-2` is UTC+2."""
    found = re.fullmatch(r"Etc/GMT([+-]\d+)", zone)
    return f"UTC{-int(found[1]):+}" if found else zone
