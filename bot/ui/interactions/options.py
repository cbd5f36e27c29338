"""Reads what was typed into a command's options."""

import re
from contextlib import suppress
from enum import auto
from functools import cache
from importlib.resources import files
from typing import TypeAlias
from zoneinfo import available_timezones

import discord
from babel import Locale, UnknownLocaleError
from discord import app_commands

from bot.admin.screens import MAX_REASON
from bot.blackjack import rule_file
from bot.blackjack.amounts import Amount
from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store import rule_sets
from bot.store.actions import Order
from bot.store.players import Member
from bot.store.rule_sets import RuleSet, key_of
from bot.store.settings import public_locale
from bot.tables.turn import saved_rule_set
from bot.text.amounts import MEANINGS, parse_amount
from bot.text.durations import NUMBERS, UNITS, BadDuration, parse_duration
from bot.text.language import CODES, Language, language, rule_set_named, words
from bot.text.moments import names_a_time
from bot.ui.discord_api.faults import FAULTS
from bot.ui.interactions.visit import Visit, member_of

Why: TypeAlias = app_commands.Range[str, 1, MAX_REASON]
"""The reason that an admin gives for the log."""
Channel: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | discord.StageChannel

_DURATION_WORDS = (*UNITS, *NUMBERS, "second", "ambiguous", "filler")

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


class BadOption(Reason):
    """Why an option's value is refused."""

    IS_A_BOT = auto()
    NOT_A_MEMBER = auto()
    NEEDS_A_NUMBER = auto()
    UNKNOWN_TIME_ZONE = auto()
    AMBIGUOUS_TIME_ZONE = auto()
    DOWNLOAD_FAILED = auto()
    ROLE_IS_EVERYONE = auto()
    NOT_A_DELAY = auto()
    DELAY_IS_A_TIME = auto()
    TWO_STARTS = auto()


def order(visit: Visit, reason: str | None) -> Order:
    """Says which admin is making a change and why, for the log."""
    return Order(visit.member, reason)


def amount_of(typed: str) -> Amount:
    return parse_amount(typed, words("amount", MEANINGS))


def chips_of(typed: str) -> Cents:
    """Reads a number of chips. It refuses a share such as `half`, since there is no balance to divide."""
    if (chips := amount_of(typed).chips) is None:
        raise Refusal(BadOption.NEEDS_A_NUMBER, text=typed)
    return chips


def chips_or_none(typed: str | None) -> Cents:
    """Reads a number of chips that may be 0. An amount that was left out counts as 0."""
    return 0 if typed is None or typed.strip() == "0" else chips_of(typed)


def duration_of(typed: str) -> int:
    return parse_duration(typed, words("duration", _DURATION_WORDS))


def delay_of(typed: str) -> int:
    """Reads the seconds until a tournament starts. The limit is a week, so `m` can only mean minutes."""
    try:
        return parse_duration(
            typed, words("duration", _DURATION_WORDS) | {"m": "minute"}, (UNITS["minute"], UNITS["week"])
        )
    except Refusal as refusal:
        if refusal.reason is BadDuration.DURATION_AMBIGUOUS:
            raise
        reason = BadOption.DELAY_IS_A_TIME if names_a_time(typed) else BadOption.NOT_A_DELAY
        raise Refusal(reason, text=typed) from None


def person(visit: Visit, user: discord.User | discord.Member | None, *, present: bool = False) -> Member:
    """The member whom an option names, or the member who used the command if it names nobody."""
    if user is None:
        return visit.member
    if user.bot:
        raise Refusal(BadOption.IS_A_BOT)
    if present and not isinstance(user, discord.Member):
        raise Refusal(BadOption.NOT_A_MEMBER)
    return member_of(user)


def rule_key_of(typed: str) -> str:
    """Reads a rule's key. Discord sometimes sends a suggestion's whole label, which starts with the key."""
    return typed.partition("·")[0]


def rule_value_of(key: str, typed: str) -> str:
    """Turns yes or no, in any language, into `true` or `false` if the rule takes those values."""
    meaning = words("rule-value", ("true", "false")).get(key_of(typed))
    with suppress(Refusal):  # an unknown key is refused later, when the rule is changed
        if meaning and meaning in rule_file.choices(rule_file.parse_key(key)):
            return meaning
    return typed


async def content_of(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except FAULTS:
        raise Refusal(BadOption.DOWNLOAD_FAILED) from None


def time_zone_of(typed: str) -> str:
    """Reads a time zone, and refuses text that could mean several zones or none."""
    zones = zones_meant_by(typed)
    if not zones:
        raise Refusal(BadOption.UNKNOWN_TIME_ZONE, text=typed)
    if len(zones) > 1:
        raise Refusal(BadOption.AMBIGUOUS_TIME_ZONE, text=typed, allowed=", ".join(zones))
    return zones[0]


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


async def table_words(visit: Visit) -> Language:
    """The member's language, with buttons named as this channel's table shows them, or will once they sit."""
    table = visit.casino.tables.in_memory(visit.place.channel)
    if table and table.state.sitters:
        return visit.say.at_table_in(language(table.state.language))
    set_by_admin = await visit.read(lambda books: books.settings.language)
    return visit.say.at_table_in(language(public_locale(set_by_admin, visit.chosen_locale, visit.say.code)))


async def rule_set_of(visit: Visit, typed: str | None) -> RuleSet:
    """The rule set that was typed or, if none was, the one that this channel's table plays."""
    if typed:
        return await visit.read(rule_sets.require, rule_set_named(typed))
    table = visit.casino.tables.in_memory(visit.place.channel)
    if table and (live := table.state.live):
        return RuleSet(live.rule_name, live.round.rules)
    return await visit.read(saved_rule_set, visit.place, visit.member.user)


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
