"""Reading what was typed into an option, and suggesting what to type."""

import re
from collections.abc import Iterable
from enum import auto
from functools import cache
from zoneinfo import available_timezones

import discord

from bot.blackjack import rule_file
from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.casino.durations import UNITS, parse_duration
from bot.store import rule_sets
from bot.store.amounts import MEANINGS, Amount, parse_amount
from bot.store.players import Member
from bot.store.presets import PRESETS
from bot.store.rule_sets import RuleSet, key_of
from bot.tables.turn import saved_rule_set
from bot.ui.desk import Desk
from bot.ui.language import language, rule_set_named, words
from bot.ui.visit import Visit, member_of

Suggestions = list[tuple[str, str]]


class BadOption(Reason):
    IS_A_BOT = auto()
    NOT_A_MEMBER = auto()
    NEEDS_A_NUMBER = auto()
    UNKNOWN_TIME_ZONE = auto()


def amount_of(typed: str) -> Amount:
    return parse_amount(typed, words("amount", MEANINGS))


def chips_of(typed: str) -> Cents:
    """Where there is no balance to take a share of."""
    if (chips := amount_of(typed).chips) is None:
        raise Refusal(BadOption.NEEDS_A_NUMBER, text=typed)
    return chips


def duration_of(typed: str) -> int:
    return parse_duration(typed, words("duration", (*UNITS, "ambiguous", "filler")))


def person(visit: Visit, user: discord.User | discord.Member | None, *, present: bool = False) -> Member:
    """The caller, unless someone else is named."""
    if user is None:
        return visit.member
    if user.bot:
        raise Refusal(BadOption.IS_A_BOT)
    if present and not isinstance(user, discord.Member):
        raise Refusal(BadOption.NOT_A_MEMBER)
    return member_of(user)


def time_zone_of(typed: str) -> str:
    """A zone's name in any letter case, or just its city where only one zone has it."""
    key, zones = key_of(typed), _zones()
    cities = [name for zone, name in zones.items() if zone.endswith(f"/{key}")]
    if key in zones or len(cities) == 1:
        return zones.get(key) or cities[0]
    raise Refusal(BadOption.UNKNOWN_TIME_ZONE, text=typed)


async def rule_set_of(visit: Visit, typed: str | None) -> RuleSet:
    """The named rule set, or this channel's game."""
    if typed:
        return await visit.read(rule_sets.require, rule_set_named(typed))
    table = visit.casino.floor.in_memory(visit.place.channel)
    if table and (live := table.state.live):
        return RuleSet(live.rule_name, live.round.rules)
    return await visit.read(saved_rule_set, visit.place)


async def suggest_rule_sets(desk: Desk, interaction: discord.Interaction, typed: str) -> Suggestions:
    say = language(interaction.locale.value)
    offered = await desk.casino.read(interaction.guild_id or 0, rule_sets.offered)
    return _matching(((say.plain_rule_set(name), name) for name, _ in offered), typed)


async def suggest_house_rules(desk: Desk, interaction: discord.Interaction, typed: str) -> Suggestions:
    return [found for found in await suggest_rule_sets(desk, interaction, typed) if found[1] not in PRESETS]


async def suggest_rule_keys(_: Desk, interaction: discord.Interaction, typed: str) -> Suggestions:
    say = language(interaction.locale.value)
    return _matching(
        ((f"{key} · {say('key-' + key.replace('_', '-'))}", key) for key in rule_file.KEYS), typed
    )


async def suggest_rule_values(_: Desk, interaction: discord.Interaction, typed: str) -> Suggestions:
    try:
        key = rule_file.parse_key(interaction.namespace.key or "")
    except Refusal:
        return []
    return _matching(((value, value) for value in rule_file.choices(key)), typed)


async def suggest_time_zones(_: Desk, __: discord.Interaction, typed: str) -> Suggestions:
    key = key_of(typed)
    return [(name, name) for zone, name in _zones().items() if key in zone]


async def suggest_durations(_: Desk, interaction: discord.Interaction, typed: str) -> Suggestions:
    examples = language(interaction.locale.value)("duration-examples").split(", ")
    return _matching(((example, example) for example in examples), typed)


def _matching(options: Iterable[tuple[str, str]], typed: str) -> Suggestions:
    key = key_of(typed)
    return [(label, value) for label, value in options if key in key_of(label) or key in key_of(value)]


@cache
def _zones() -> dict[str, str]:
    # Etc/GMT+2 is two hours behind, the opposite of what anyone who types it means.
    names = (name for name in available_timezones() if not re.match("localtime|Factory|Etc/GMT[+-]", name))
    return {key_of(name): name for name in sorted(names)}
