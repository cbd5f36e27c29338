"""The forms and questions behind the panel's buttons. Each question has a way back to the first page."""

from collections.abc import Sequence
from typing import get_args

from discord import ButtonStyle

from bot.admin import ids
from bot.admin.screens.panel import START, game_night_line, seasons_line
from bot.admin.screens.settings import setting_name
from bot.blackjack.refusal import Refusal
from bot.store.settings import SETTINGS, SeasonLength, ServerSettings
from bot.text.language import CODES, Language, language
from bot.text.time_zones import describe_zone, zone_label, zones_meant_by
from bot.tournaments.store.rows import Tournament
from bot.ui.controls import TEXT_CHANNELS, Button, Form, Menu, Picker, Row, Screen
from bot.ui.screens.refusals import refusal_words


def question(say: Language, words: str | None, *rows: Row) -> Screen:
    return Screen(words, rows=[*rows, [Button(say("button-previous"), ids.PAGE(START))]])


def in_panel(say: Language, confirmation: Screen) -> Screen:
    """A command's request to confirm, with the way back in place of Cancel."""
    return question(say, confirmation.text, confirmation.rows[0][:1])


def setting_form(say: Language, key: str, settings: ServerSettings) -> Form:
    setting, name, value = SETTINGS[key], setting_name(say, key), getattr(settings, key)
    about = say(f"command-casino-set-{key.replace('_', '-')}.about")
    if setting.kind == "zone":
        return Form(ids.TYPED(key), name, say("form-zone"), about, say("form-zone.example"))
    label = say("form-range", least=setting.least, most=setting.most) if setting.most else say("form-chips")
    return Form(
        ids.TYPED(key), name, label, about, say.amount(value) if setting.kind == "chips" else str(value)
    )


def limits_form(say: Language, settings: ServerSettings) -> Form:
    (least, most), about = map(say.amount, settings.limits), say("option-chips.about")
    form = Form(ids.LIMITS(), say("form-limits"), say("option-min.about"), about, least)
    return form.with_box("most", say("option-max.about"), about, most)


def language_question(say: Language, chosen: str | None) -> Screen:
    options = ((say("choice-language-auto"), "auto"), *((language(code).name, code) for code in CODES))
    menu = Menu(say("setting-language"), ids.TYPED("language"), options, chosen or "auto")
    return question(say, say("language-question"), [menu])


def zone_question(say: Language, refusal: Refusal, now: float) -> Screen:
    """Offers each zone that a name could mean."""
    found = zones_meant_by(str(refusal.facts["text"]), now)
    options = tuple((describe_zone(say, each, now), zone_label(each.zone)) for each in found)
    menu = Menu(say("setting-time-zone"), ids.TYPED("time_zone"), options)
    return question(say, refusal_words(say, refusal), [menu])


def scoreboard_question(say: Language, why: str, then: str) -> Screen:
    """Offers the scoreboard that another step needs. `then` is the id that goes on with that step."""
    return question(say, say(why), [Picker(say("pick-scoreboard"), then, channels=TEXT_CHANNELS)])


def seasons_question(say: Language, settings: ServerSettings) -> Screen:
    manual, *lengths = get_args(SeasonLength)
    rows = [
        [Button(say(f"button-seasons-{kind}", length=each), ids.SEASONS(each, resets, 0)) for each in lengths]
        for resets, kind in enumerate(("keep", "reset"))
    ]
    by_hand = Button(say("button-seasons-manual"), ids.SEASONS(manual, int(settings.season_resets_chips), 0))
    return question(say, f"{seasons_line(say, settings)}\n{say('seasons-question')}", *rows, [by_hand])


def game_night_form(say: Language, replaced: int, channels: Sequence[int]) -> Form:
    texts = (
        say(f"form-game-night{part}")
        for part in (".label", "-moved.help" if replaced else ".help", ".example")
    )
    form = Form(ids.TYPED_GAME_NIGHT(replaced), say("button-game-night"), *texts)
    return form.with_channel(say("form-game-night"), channels)


def game_night_question(say: Language, night: Tournament) -> Screen:
    if not night.takes_entrants:
        return question(say, say("game-night-playing", channel=f"<#{night.channel}>"))
    buttons = [
        Button(say("button-move-game-night"), ids.ASK_GAME_NIGHT(night.id)),
        Button(say("button-stop-game-night"), ids.STOP_GAME_NIGHT(night.id), ButtonStyle.danger),
    ]
    return question(
        say, f"{game_night_line(say, night)}\n{say('game-night-question', count=night.entered)}", buttons
    )
