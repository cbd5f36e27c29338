"""The recap of a week, and the announcement of a season's end."""

from collections.abc import Sequence

import discord

from bot.blackjack.cards import total
from bot.blackjack.chips import Cents
from bot.competition.screens.scoreboard import MOST_NAMED, some_names, week_words
from bot.competition.store.seasons import CHIPS_KEPT
from bot.competition.store.winners import SEASON_RIVALS, TITLE_ROUNDS, Award, Result, Winner
from bot.records.screens.leaderboard import board_menu, value_words
from bot.records.store.boards import Board, By
from bot.records.store.periods import Span, first_day
from bot.text.language import Language, chips
from bot.text.literal import literal
from bot.ui.card_emojis import Draw
from bot.ui.controls import GOLD, Screen, panel

_NAME_LETTERS = 32


def recap_screen(say: Language, draw: Draw, result: Result) -> Screen:
    lines = _podium(say, result.winners, result.champions, "week")
    lines += _other_awards(say, result.winners, "week")
    for winner in result.of(Award.HAND):
        lines += _hand_lines(say, draw, winner)
    title = say("recap-title", week=week_words(say, first_day(result.period)))
    return Screen(embed=_gold_panel(title, lines, _totals(say, result)))


def season_end_screen(say: Language, season: int, result: Result, next_chips: Cents) -> Screen:
    key = "season-ended-chips-kept" if next_chips == CHIPS_KEPT else "season-ended"
    embed = season_embed(say, season, result.winners, result.champions).set_footer(text=_totals(say, result))
    menu = board_menu(say, Board(By.POINTS, Span.SEASON, season), chosen=False)
    return Screen(
        say(key, season=season, next=season + 1, chips=chips(next_chips)),
        embed,
        [[menu._replace(placeholder=say("season-boards-menu"))]],
    )


def season_embed(say: Language, season: int, winners: Sequence[Winner], champions: int = 0) -> discord.Embed:
    lines = [*_podium(say, winners, champions, "season"), *_other_awards(say, winners, "season")]
    return _gold_panel(say("season-title", season=season), lines)


def _gold_panel(title: str, lines: list[str], footer: str | None = None) -> discord.Embed:
    embed = panel(title, "\n".join(lines), footer)
    embed.colour = GOLD
    return embed


def _other_awards(say: Language, winners: Sequence[Winner], span: str) -> list[str]:
    lines = []
    for award, by in ((Award.SKILL, By.SKILL), (Award.PROFIT, By.PROFIT)):
        if best := [each for each in winners if each.award is award]:
            lines.append(
                say(f"award-{award}", names=_names(say, best), value=value_words(say, by, best[0].value))
            )
    if won := [each for each in winners if each.award is Award.TOURNAMENT]:
        names = [_names(say, [each]) + f"\u00a0×{each.value}" * (each.value > 1) for each in won]
        lines.append(say("award-tournament", count=len(won), names=", ".join(names)))
    return [f"### {say(f'{span}-awards')}", *lines] if lines else []


def _podium(say: Language, winners: Sequence[Winner], champions: int, span: str) -> list[str]:
    placed = [each for each in winners if each.award is Award.POINTS]
    first = [each for each in placed if each.place == 1]
    if first:
        heading = "#" if len(first) == 1 else "##"
        lines = [f"{heading} 👑 {literal(each.name, _NAME_LETTERS)}" for each in first[:MOST_NAMED]]
        lines += [say("names-more", count=len(first) - MOST_NAMED)] if len(first) > MOST_NAMED else []
        lines.append(say(f"{span}-champion", count=max(champions, len(first)), points=first[0].value))
    elif champions:
        lines = [say("champion-deleted")]
    else:
        lines = [say(f"{span}-no-champion", rounds=TITLE_ROUNDS, count=SEASON_RIVALS)]
    for place, medal in ((2, "🥈"), (3, "🥉")):
        if sharing := [each for each in placed if each.place == place]:
            lines.append(f"{medal} {_names(say, sharing)} · {say('award-points', points=sharing[0].value)}")
    if len({each.value for each in placed}) < len({each.place for each in placed}):
        lines.append(say("result-tie-note"))
    return lines


def _hand_lines(say: Language, draw: Draw, winner: Winner) -> list[str]:
    win = winner.win
    cards, dealer = win.hands[0], total(win.dealer).points
    count = len(win.hands) if win.feat == "split" else len(cards)
    feat = say(f"feat-{win.feat}", name=_names(say, [winner]), count=count, total=total(cards).points)
    against = "feat-dealer-bust" if dealer > 21 else "feat-dealer"
    return [
        f"### {say('award-hand')}",
        *(f"{'#' if len(win.hands) == 1 else '##'} {draw(hand)}" for hand in win.hands),
        feat,
        say(against, cards=draw(win.dealer)),
    ]


def _totals(say: Language, result: Result) -> str | None:
    parts = [say("result-totals", count=result.players, rounds=result.rounds)] if result.rounds else []
    return " ".join(parts + [say("result-skill-note")] * bool(result.of(Award.SKILL))) or None


def _names(say: Language, winners: Sequence[Winner]) -> str:
    return some_names(say, [each.name for each in winners], _NAME_LETTERS)
