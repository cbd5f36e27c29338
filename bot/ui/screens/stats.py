"""A player's record."""

import discord
from babel.dates import format_skeleton

from bot.blackjack.cards import ACE
from bot.blackjack.chips import CHIP
from bot.deprecation import keep_released_names
from bot.store.records.grading import SKILL_DECISIONS, SKILL_SCALE
from bot.store.records.stats import Stats
from bot.strategy.coach import Situation
from bot.ui.controls import panel
from bot.ui.screens.hands import better_words
from bot.ui.text.language import Language, chips
from bot.ui.text.literal import literal


def curve_of(say: Language, stats: Stats) -> tuple[list[tuple[int, float]], str, str, str]:
    """The arguments of the profit picture."""
    locale = say.code.replace("-", "_")
    first, last = (
        format_skeleton("yMMMd", stats.settings.day(stats.curve[end].at), locale=locale) for end in (0, -1)
    )
    return [(0, 0), *((point.nth, point.profit / CHIP) for point in stats.curve)], first, last, locale


def stats_embed(say: Language, stats: Stats) -> discord.Embed:
    career = stats.career
    worth = chips(stats.player.worth)
    embed = panel(
        say("stats-title", name=literal(stats.player.name)),
        say("stats-ranked", chips=worth, rank=stats.rank)
        if stats.rank
        else say("stats-unranked", chips=worth),
        say("stats-picture"),
    )
    sections = {
        "chips": say(
            "stats-chips.lines",
            staked=chips(career.staked),
            profit=say.signed(career.profit),
            best=chips(career.best_win),
        ),
        "play": say(
            "stats-play.lines",
            **{name: getattr(career, name) for name in ("rounds", "wins", "losses", "pushes", "blackjacks")},
        ),
        "streaks": say(
            "stats-streaks.lines",
            now=say("stats-losing", count=career.losing)
            if career.losing
            else say("board-wins", count=career.streak),
            best=career.best_streak,
            worst=career.worst_run,
        ),
        "coach": "\n".join(_coach_lines(say, stats)),
    }
    for name, value in sections.items():
        embed.add_field(name=say(f"stats-{name}"), value=value, inline=False)
    return embed


def situation_words(say: Language, situation: Situation) -> str:
    kind, points, up = situation
    return say(f"situation-{kind}", points=_card_words(say, points), up=_card_words(say, up))


def _card_words(say: Language, points: int) -> str:
    return say("total-ace") if points == ACE else str(points)


def _skill_lines(say: Language, stats: Stats) -> list[str]:
    career, standing = stats.career, stats.skill
    figure = -standing.value / SKILL_SCALE if standing else career.given_up / career.decisions
    lines = [say("stats-skill", share=say.percent(figure, 2))]
    if standing:
        lines.append(say("stats-skill-rank", rank=standing.rank))
    elif career.decisions < SKILL_DECISIONS:
        lines.append(say("stats-skill-progress", count=career.decisions, needed=SKILL_DECISIONS))
    return lines


def _coach_lines(say: Language, stats: Stats) -> list[str]:
    career = stats.career
    lines = [say("stats-no-decisions")]
    if own := career.decisions - career.automatic:
        lines = [say("stats-accuracy", share=say.percent(1 - career.mistakes / own, 1), count=own)]
    lines += _skill_lines(say, stats) if career.decisions else []
    lines += [
        say(
            "stats-habit",
            situation=situation_words(say, habit.situation),
            move=say("form-less" if habit.move is habit.best else f"move-{habit.move}"),
            best=better_words(say, habit.move, habit.best),
            count=habit.times,
            chips=chips(habit.cost),
        )
        for habit in stats.habits
    ]
    luck = say.signed(career.graded - career.expected)
    return [
        *lines,
        say("stats-luck", luck=luck, actual=say.signed(career.graded), expected=say.signed(career.expected)),
    ]


keep_released_names(__name__)
