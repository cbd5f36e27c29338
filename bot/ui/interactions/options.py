"""Reading what was typed into a command's options."""

import re
from enum import auto
from functools import cache
from importlib.resources import files
from typing import TypeAlias
from zoneinfo import available_timezones

import discord
from discord import app_commands

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store.admin import rule_sets
from bot.store.admin.actions import Order
from bot.store.admin.rule_sets import RuleSet, key_of
from bot.store.admin.settings import public_locale
from bot.store.economy.amounts import Amount
from bot.store.economy.players import Member
from bot.tables.turn import saved_rule_set
from bot.ui.discord_api.faults import FAULTS
from bot.ui.interactions.visit import Visit, member_of
from bot.ui.screens.admin import MAX_REASON
from bot.ui.text.amounts import MEANINGS, parse_amount
from bot.ui.text.durations import NUMBERS, UNITS, BadDuration, parse_duration
from bot.ui.text.language import Language, language, rule_set_named, words
from bot.ui.text.moments import names_a_time

Why: TypeAlias = app_commands.Range[str, 1, MAX_REASON]
"""The reason that an admin gives for the log."""
Channel: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | discord.StageChannel

_DURATION_WORDS = (*UNITS, *NUMBERS, "second", "ambiguous", "filler")

# The zones named EST and MST have no summer time, unlike the places that people mean by them.
_ABBREVIATIONS = {
    **dict.fromkeys(("est", "edt"), "America/New_York"),
    **dict.fromkeys(("mst", "mdt"), "America/Denver"),
    **dict.fromkeys(("pst", "pdt"), "America/Los_Angeles"),
}


class BadOption(Reason):
    """Why an option's value is refused."""

    IS_A_BOT = auto()
    NOT_A_MEMBER = auto()
    NEEDS_A_NUMBER = auto()
    UNKNOWN_TIME_ZONE = auto()
    DOWNLOAD_FAILED = auto()
    ROLE_IS_EVERYONE = auto()
    NOT_A_DELAY = auto()
    DELAY_IS_A_TIME = auto()
    TWO_STARTS = auto()


def order(visit: Visit, reason: str | None) -> Order:
    """The caller as an admin, with their reason."""
    return Order(visit.member, reason)


def amount_of(typed: str) -> Amount:
    return parse_amount(typed, words("amount", MEANINGS))


def chips_of(typed: str) -> Cents:
    """A typed number of chips, for where there is no balance to take a share of."""
    if (chips := amount_of(typed).chips) is None:
        raise Refusal(BadOption.NEEDS_A_NUMBER, text=typed)
    return chips


def chips_or_none(typed: str | None) -> Cents:
    """As `chips_of`, where the amount may be left out or be 0."""
    return 0 if typed is None or typed.strip() == "0" else chips_of(typed)


def duration_of(typed: str) -> int:
    return parse_duration(typed, words("duration", _DURATION_WORDS))


def delay_of(typed: str) -> int:
    """The seconds until a tournament starts. No month fits, so `m` can only mean minutes."""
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
    """The caller, unless someone else is named."""
    if user is None:
        return visit.member
    if user.bot:
        raise Refusal(BadOption.IS_A_BOT)
    if present and not isinstance(user, discord.Member):
        raise Refusal(BadOption.NOT_A_MEMBER)
    return member_of(user)


def rule_key_of(typed: str) -> str:
    """The key in a suggestion's label, which a client sometimes sends in place of its value."""
    return typed.partition("·")[0]


async def content_of(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except FAULTS:
        raise Refusal(BadOption.DOWNLOAD_FAILED) from None


def time_zone_of(typed: str) -> str:
    """The zone that was typed: its name in any letter case, or just its city."""
    key, zones = key_of(typed), time_zones()
    if found := _ABBREVIATIONS.get(key) or zones.get(key):
        return found
    cities = [name for zone, name in zones.items() if zone.endswith(f"/{key}")]
    # A city can also have old names, which the table of countries' zones leaves out.
    cities = [name for name in cities if name in _current_zones()] or cities
    if len(cities) == 1:
        return cities[0]
    raise Refusal(BadOption.UNKNOWN_TIME_ZONE, text=typed)


async def table_words(visit: Visit) -> Language:
    """The member's language, with buttons named as this channel's table shows them, or will once they sit."""
    table = visit.casino.tables.in_memory(visit.place.channel)
    if table and table.state.sitters:
        return visit.say.at_table_in(language(table.state.language))
    set_by_admin = await visit.read(lambda books: books.settings.language)
    return visit.say.at_table_in(language(public_locale(set_by_admin, visit.chosen_locale, visit.say.code)))


async def rule_set_of(visit: Visit, typed: str | None) -> RuleSet:
    """The named rule set, or this channel's game."""
    if typed:
        return await visit.read(rule_sets.require, rule_set_named(typed))
    table = visit.casino.tables.in_memory(visit.place.channel)
    if table and (live := table.state.live):
        return RuleSet(live.rule_name, live.round.rules)
    return await visit.read(saved_rule_set, visit.place, visit.member.user)


@cache
def time_zones() -> dict[str, str]:
    """The names of the time zones, by `key_of`."""
    # Etc/GMT+2 is two hours behind, the opposite of what anyone who types it means.
    names = (
        name for name in available_timezones() if not re.match("localtime|Factory|[EM]ST$|Etc/GMT[+-]", name)
    )
    return {key_of(name): name for name in sorted(names)}


@cache
def _current_zones() -> set[str]:
    lines = (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    return {line.split("\t")[2] for line in lines if not line.startswith("#")}
