"""Pictures, drawn in the other process. Pillow is imported only there."""

from collections.abc import Mapping, Sequence

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.chart import Cell, Chart, chart
from bot.strategy.odds import Odds
from bot.ui.screens.chart import chart_words
from bot.ui.text.language import language


def profit_picture(points: Sequence[tuple[int, float]], first_day: str, last_day: str, locale: str) -> bytes:
    from bot.ui.pictures.profit import draw_profit

    return draw_profit(points, first_day, last_day, locale)


def strategy_picture(
    chart: Chart,
    titles: tuple[str, str, str],
    letters: Mapping[Move, str],
    legend: Mapping[Cell, str],
) -> bytes:
    from bot.ui.pictures.strategy import draw_strategy

    keys = [(cell.text(letters), cell.move, words) for cell, words in legend.items()]
    return draw_strategy(chart, titles, letters, keys)


def chart_picture(rules: Rules, odds: Odds, locale: str) -> bytes:
    """The strategy chart, worked out and drawn as one job, so that it waits for the helper only once."""
    cells = chart(rules, odds)
    return strategy_picture(cells, *chart_words(language(locale), cells))
