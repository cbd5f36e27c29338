"""The settings panel: a first page with what a new server wants, and a page for each other topic."""

from collections.abc import Sequence
from typing import NamedTuple

import discord
from discord import ButtonStyle

from bot.admin import ids
from bot.admin.screens.settings import overrides_words, setting_line, setting_name, zone_line
from bot.admin.store.configuring import MAX_CHANNELS
from bot.store.settings import SETTINGS, ChannelOverrides, ServerSettings
from bot.text.language import Language, moment
from bot.tournaments.store.rows import Tournament
from bot.ui.controls import TEXT_CHANNELS, Button, Menu, Picker, Row, Screen, panel

START = "start"
PAGES = (START, "chips", "tables", "staff")
_TABLE_CHANNELS = (
    *TEXT_CHANNELS,
    *(discord.ChannelType[kind] for kind in ("voice", "stage_voice", "forum", "media")),
)
_CHANNELS_A_FIELD = 5
_BUTTONS_A_ROW = 2


class PanelFacts(NamedTuple):
    """All that the panel shows."""

    settings: ServerSettings
    game_night: Tournament | None
    rule_sets: Sequence[str]
    now: float
    warnings: Sequence[str] = ()
    """What keeps the bot from working as it is set up."""
    roles_link: str | None = None
    """The address that gives the bot Manage Roles, if it lacks that."""


def panel_screen(say: Language, facts: PanelFacts, page: str, note: str | None) -> Screen:
    lines, rows = _first_page(say, facts) if page == START else _topic_page(say, facts, page)
    embed = panel(say(f"settings-{page}.title"), "\n".join(lines))
    rooms = [f"<#{id_}>: {overrides_words(say, room)}" for id_, room in facts.settings.rooms.items()]
    for start in range(0, len(rooms) if page == "tables" else 0, _CHANNELS_A_FIELD):
        name = "\u200b" if start else say("setting-rooms")
        embed.add_field(name=name, value="\n".join(rooms[start : start + _CHANNELS_A_FIELD]), inline=False)
    return Screen(note, embed, rows)


def _first_page(say: Language, facts: PanelFacts) -> tuple[list[str], list[Row]]:
    """Its lines are in the order of its controls, since a menu with a choice in it has no label."""
    settings = facts.settings
    channels = " ".join(f"<#{channel}>" for channel in settings.channels) or say(
        "setting-no-channel" if settings.channels_deleted else "setting-any-channel"
    )
    board, role = settings.scoreboard_channel if settings.scoreboard else None, settings.champion_role
    needs = f" · {say('setting-needs-roles', link=f'<{facts.roles_link}>')}" if facts.roles_link else ""
    lines = [
        f"🃏 {say('setting-channels')}: {channels}",
        f"📊 {setting_line(say, 'scoreboard', board)}",
        f"👑 {setting_line(say, 'champion_role', role)}{needs}",
        f"🕒 {zone_line(say, settings.time_zone, facts.now)}",
        f"🏁 {seasons_line(say, settings)}",
        f"🏆 {game_night_line(say, facts.game_night)}",
        f"💬 {setting_line(say, 'language', settings.language)}",
        *(f"⚠️ {each}" for each in facts.warnings),
    ]
    return lines, [
        [
            Picker(
                say("pick-channels"), ids.TABLE_CHANNELS(), settings.channels, _TABLE_CHANNELS, MAX_CHANNELS
            )
        ],
        [Picker(say("pick-scoreboard"), ids.SCOREBOARD(), [board] if board else [], TEXT_CHANNELS)],
        [Picker(say("pick-champion-role"), ids.PICK_CHAMPION_ROLE(), [role] if role else [])],
        [
            Button(say("button-time-zone"), ids.ASK("time_zone")),
            Button(say("button-seasons"), ids.ASK_SEASONS()),
            Button(say("button-game-night"), ids.GAME_NIGHT()),
        ],
        [
            Button(say("setting-language"), ids.ASK("language")),
            Button(say("button-more-settings"), ids.PAGE(PAGES[1]), ButtonStyle.primary),
        ],
    ]


def _topic_page(say: Language, facts: PanelFacts, page: str) -> tuple[list[str], list[Row]]:
    settings = facts.settings
    values = {key: getattr(settings, key) for key, setting in SETTINGS.items() if setting.page == page}
    lines = [setting_line(say, key, value) for key, value in values.items()]
    controls = [_control(say, key, value) for key, value in values.items()]
    if page == "tables":
        default = ChannelOverrides(rules=settings.rules, limits=settings.limits)
        lines.append(f"{say('setting-default')}: {overrides_words(say, default)}")
        names = tuple((say.plain_rule_set(name), name) for name in facts.rule_sets)
        controls += [Button(say("form-limits"), ids.ASK_LIMITS())]
        controls += [Menu(say("setting-default"), ids.DEFAULT_RULES(), names, settings.rules)]
    buttons = [each for each in controls if isinstance(each, Button)]
    rows: list[Row] = [buttons[n : n + _BUTTONS_A_ROW] for n in range(0, len(buttons), _BUTTONS_A_ROW)]
    rows += [[each] for each in controls if not isinstance(each, Button)]
    pages = [
        Button(say(f"settings-{each}"), ids.PAGE(each), ButtonStyle.primary, each != page) for each in PAGES
    ]
    return [*lines, "", say(f"settings-{page}.more")], [*rows, pages]


def _control(say: Language, key: str, value: int | None) -> Button | Menu | Picker:
    name = setting_name(say, key)
    match SETTINGS[key].kind:
        case "switch":
            style = ButtonStyle.success if value else ButtonStyle.secondary
            return Button(name, ids.SWITCH(key, int(not value)), style)
        case "role":
            return Picker(name, ids.TYPED(key), [value] if value else [])
    return Button(name, ids.ASK(key))


def seasons_line(say: Language, settings: ServerSettings) -> str:
    chips = say("seasons-reset-chips" if settings.season_resets_chips else "seasons-keep-chips")
    line = setting_line(say, "season_length", settings.season_length)
    return f"{line} · {chips}" if settings.season_ends else line


def game_night_line(say: Language, night: Tournament | None) -> str:
    if not night:
        return f"{say('button-game-night')}: **{say('setting-none')}**"
    when = say("game-night-next", date=moment(night.starts_at, "F"), channel=f"<#{night.channel}>")
    return f"{say('button-game-night')}: **{say(f'choice-repeat-{night.repeat}')}** · {when}"
