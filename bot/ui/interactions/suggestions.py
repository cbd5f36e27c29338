"""Autocomplete for commands' options. Each suggestion is a label to show and a value to send."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.blackjack import rule_file
from bot.blackjack.presets import PRESETS
from bot.blackjack.refusal import Refusal
from bot.store import rule_sets
from bot.store.servers import Store
from bot.text.keys import key_of
from bot.text.language import language, moment
from bot.text.moments import describe_moment, parse_moment
from bot.text.time_zones import describe_zone, zone_label, zones_starting_with
from bot.ui.interactions.options import rule_key_of, rule_value_of

Suggestions = list[tuple[str, str]]


async def suggest_rule_sets(store: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    say = language(interaction.locale.value)
    offered = await store.read(interaction.guild_id or 0, rule_sets.offered)
    return _matching(((say.plain_rule_set(name), name) for name, _ in offered), typed)


async def suggest_house_rules(store: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    return [found for found in await suggest_rule_sets(store, interaction, typed) if found[1] not in PRESETS]


async def suggest_rule_keys(_: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    say = language(interaction.locale.value)
    return _matching(
        ((f"{key} · {say('key-' + key.replace('_', '-'))}", key) for key in rule_file.KEYS), typed
    )


async def suggest_rule_values(_: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    try:
        key = rule_file.parse_key(rule_key_of(interaction.namespace.key or ""))
    except Refusal:
        return []
    return _matching(((value, value) for value in rule_file.choices(key)), rule_value_of(key, typed))


async def suggest_time_zones(store: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    say, now = language(interaction.locale.value), store.clock.now()
    return [
        (describe_zone(say, each, now), zone_label(each.zone)) for each in zones_starting_with(typed, now)
    ]


async def suggest_durations(_: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    examples = language(interaction.locale.value)("duration-examples").split(", ")
    return _matching(((example, example) for example in examples), typed)


async def suggest_moments(store: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    """Suggests the typed day and time as the bot understands them, or a few examples if nothing is typed."""
    say, now, found = language(interaction.locale.value), store.clock.now(), {}
    zone = await store.read(interaction.guild_id or 0, lambda books: books.settings.time_zone)
    # An hour that could be morning or evening is offered as both.
    readings = (typed, f"{typed} pm", f"{typed} am", f"{typed} 20:00")
    for text in readings if typed.strip() else say("moment-examples").split(", "):
        with suppress(Refusal):
            start = parse_moment(text, zone, now)
            found[describe_moment(say, start, zone)] = f"{start.repeat or ''} {moment(start.at, 'f')}".strip()
            if text == typed:
                break
    return list(found.items())


def _matching(options: Iterable[tuple[str, str]], typed: str) -> Suggestions:
    key = key_of(typed)
    return [(label, value) for label, value in options if key in key_of(label) or key in key_of(value)]
