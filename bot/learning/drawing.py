"""The jobs that draw pictures in the helper process. Pillow is imported only in that process."""

from collections.abc import Mapping

from bot.blackjack.rules import Rules
from bot.learning.screens.chart import chart_as_text, chart_words, departure_lines
from bot.strategy.chart import chart, departures
from bot.strategy.coach import Situation
from bot.strategy.mastery import Mastery, cells_in
from bot.strategy.odds import Odds
from bot.text.language import language


def chart_picture(rules: Rules, odds: Odds, locale: str) -> tuple[bytes, list[str]]:
    """The strategy chart and the lines on its exceptions, as one job for the helper."""
    from bot.learning.chart_picture import draw_strategy

    say, cells = language(locale), chart(rules, odds)
    exceptions = departure_lines(say, departures(rules, odds), "chart-exceptions")
    return draw_strategy(cells, *chart_words(say, cells)), exceptions


def chart_text(rules: Rules, odds: Odds, locale: str) -> list[str]:
    """The strategy chart and its exceptions in words."""
    say = language(locale)
    exceptions = departure_lines(say, departures(rules, odds), "chart-text-exceptions")
    return [*chart_as_text(say, chart(rules, odds)), "", *exceptions]


def record_picture(rules: Rules, odds: Odds, states: Mapping[Situation, Mastery], locale: str) -> bytes:
    """The strategy chart, marked with one player's record."""
    from bot.learning.chart_picture import draw_strategy

    say, cells = language(locale), chart(rules, odds)
    titles, letters, moves = chart_words(say, cells)
    shades = [[[states[cell] for cell in row] for row in section] for section in cells_in(cells)]
    legend = [(key, Mastery.UNMET, words) for key, _, words in moves]
    legend += [("", each, say(f"mastery-{each}")) for each in Mastery]
    return draw_strategy(cells, titles, letters, legend, shades)
