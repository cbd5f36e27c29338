"""Reads what was typed into a command's options."""

from contextlib import suppress
from enum import auto
from typing import TypeAlias

import discord
from discord import app_commands

from bot.blackjack import rule_file
from bot.blackjack.amounts import Amount
from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store.actions import MAX_REASON, Order
from bot.store.players import Member
from bot.text.amounts import MEANINGS, parse_amount
from bot.text.durations import DURATION_WORDS, UNITS, BadDuration, parse_duration
from bot.text.figures import figure_of
from bot.text.keys import key_of
from bot.text.language import words, words_for
from bot.text.moments import Start, names_a_time, parse_moment
from bot.text.time_zones import zones_meant_by
from bot.ui.discord_api.faults import FAULTS
from bot.ui.interactions.visit import Visit, member_of

Why: TypeAlias = app_commands.Range[str, 1, MAX_REASON]
"""The reason that an admin gives for the log."""
Channel: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.ForumChannel | discord.StageChannel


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
    TWO_REPEATS = auto()
    NOT_IN_RANGE = auto()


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
    return parse_duration(typed, words_for(typed, "duration", DURATION_WORDS))


def delay_of(typed: str) -> int:
    """Reads the seconds until a tournament starts. The limit is a week, so `m` can only mean minutes."""
    try:
        return parse_duration(
            typed,
            words_for(typed, "duration", DURATION_WORDS) | {"m": "minute"},
            (UNITS["minute"], UNITS["week"]),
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


def time_zone_of(typed: str, now: float) -> str:
    """Reads a time zone, and refuses text that could mean several zones or none."""
    zones = zones_meant_by(typed, now)
    if len(zones) != 1:
        raise Refusal(BadOption.AMBIGUOUS_TIME_ZONE if zones else BadOption.UNKNOWN_TIME_ZONE, text=typed)
    return zones[0].zone


def start_of(typed: str, repeat: str | None, zone: str, now: float) -> Start:
    """Reads a tournament's start. It repeats as the text says, or else as the option `repeat` does."""
    start = parse_moment(typed, zone, now)
    if repeat and start.repeat not in (None, repeat):
        raise Refusal(BadOption.TWO_REPEATS, text=typed)
    return start._replace(repeat=start.repeat or repeat)


def count_of(typed: str, least: int, most: int, *, seconds: bool = False) -> int:
    """Reads a whole number from a form. A number of seconds may also be a length of time, such as `2 min`."""
    figure = figure_of(typed, {})
    found = [int(each) for each in (figure.values() if figure else ()) if each == int(each)]
    if seconds and not found:
        with suppress(Refusal):
            found = [
                parse_duration(
                    typed, words_for(typed, "duration", DURATION_WORDS) | {"m": "minute"}, (least, most)
                )
            ]
    if not (found and least <= max(found) <= most):
        raise Refusal(BadOption.NOT_IN_RANGE, text=typed, count=least, most=most)
    return max(found)
