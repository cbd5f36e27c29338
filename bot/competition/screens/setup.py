"""What an admin is told and asked while setting up the scoreboard and the seasons."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.competition import ids
from bot.competition.screens.results import season_embed
from bot.competition.screens.scoreboard import season_words
from bot.competition.store.seasons import CHIPS_KEPT, Preview, next_chips
from bot.store.settings import ServerSettings
from bot.text.language import Language, chips, moment
from bot.text.time_zones import zone_label
from bot.ui.controls import Button, Screen
from bot.ui.screens.paging import confirm_row

_CHANNELS_NAMED = 15


def scoreboard_status(say: Language, settings: ServerSettings, season: int) -> Screen:
    if not settings.scoreboard:
        return Screen(say("scoreboard-is-off"))
    role = settings.champion_role
    lines = [
        say(
            "scoreboard-is-on",
            channel=f"<#{settings.scoreboard_channel}>",
            zone=zone_label(settings.time_zone),
        ),
        say("champion-role-is", role=f"<@&{role}>") if role else say("champion-role-is-none"),
        season_words(say, settings, season) if settings.season_ends else say("seasons-are-manual"),
    ]
    stop = [Button(say("button-no-champion-role"), ids.CHAMPION_ROLE(0))] if role else []
    return Screen("\n".join(lines), rows=[stop])


def prize_question(say: Language, role: int, hidden: Sequence[int], confirm_id: str) -> Screen:
    """Asks whether to use a role whose powers in some channels the bot cannot see."""
    channels = " ".join(f"<#{each}>" for each in hidden[:_CHANNELS_NAMED])
    words = say("champion-role-hidden-channels", role=f"<@&{role}>", count=len(hidden), channels=channels)
    confirm = Button(say("button-use-role"), confirm_id, ButtonStyle.danger)
    return Screen(words, rows=[confirm_row(say, confirm)])


def reset_question(say: Language, planned: ServerSettings, confirm_id: str) -> Screen:
    at, length = planned.chips_reset_at or 0, planned.season_length
    words = say(
        "season-reset-question", date=moment(at, "f"), chips=chips(planned.starting_chips), length=length
    )
    confirm = Button(say("button-confirm-resets"), confirm_id, ButtonStyle.danger)
    return Screen(words, rows=[confirm_row(say, confirm)])


def season_status(say: Language, settings: ServerSettings, season: int) -> str:
    if not settings.season_ends:
        return say("season-manual-resets" if settings.season_resets_chips else "season-manual-keeps")
    where = say(
        "season-announced-in", channel=f"<#{settings.scoreboard_channel}>", length=settings.season_length
    )
    return f"{season_words(say, settings, season)}\n{where}"


def season_preview_screen(say: Language, preview: Preview, reason: str | None) -> Screen:
    starting = next_chips(preview.page.settings)
    words = say(
        "season-preview",
        season=preview.season,
        count=preview.players,
        tables=preview.tables,
        chips=chips(starting),
        resets="no" if starting == CHIPS_KEPT else "yes",
    )
    counts = {"tournaments": preview.tournaments, "banned": preview.banned, "unchecked": preview.unchecked}
    words += "".join(f"\n{say(f'season-preview-{key}', count=n)}" for key, n in counts.items() if n)
    embed = season_embed(say, preview.season, preview.leading)
    # A reason is too long for a button's id, so it rides in the footer, which shows no markdown.
    embed.set_footer(text=reason)
    confirm = Button(
        say("button-end-season"),
        ids.CONFIRM_SEASON_END(preview.season, starting, preview.latest_ban),
        ButtonStyle.danger,
    )
    return Screen(words, embed, [confirm_row(say, confirm)])
