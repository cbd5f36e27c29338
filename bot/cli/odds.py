"""`upcard odds`: prints a rule set's house edge and strategy chart, or the options for one hand."""

import json

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from bot.blackjack.cards import POINTS, Card, Cards, parse_card, parse_cards, total
from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.cli.failure import Failure
from bot.cli.rule_source import load_rules
from bot.learning.screens.chart import departure_lines
from bot.strategy.chart import UP_LABELS, chart, departures
from bot.strategy.coach import covers, options
from bot.strategy.drill import drill_spot
from bot.strategy.hands import MOVES
from bot.strategy.odds import Odds
from bot.strategy.solver import solve
from bot.text.language import language

_DIGITS = 12


def print_odds(source: str, hand: str | None, up: str | None, *, as_json: bool) -> None:
    rules = load_rules(source)
    if hand is None and up is None:
        odds = solve(rules)
        if as_json:
            typer.echo(json.dumps({"ev": round(odds.ev, _DIGITS)}))
        else:
            _print_chart(rules, odds)
        return
    if hand is None or up is None:
        raise Failure('Give --hand and --up together, such as: --hand "8s 8d" --up Th')
    values = _hand_values(rules, parse_cards(hand), parse_card(up))
    best = next(iter(values))
    if as_json:
        typer.echo(json.dumps({"best": best, "ev": {m: round(v, _DIGITS) for m, v in values.items()}}))
        return
    typer.echo(f"Best: {best}. Expected gain per unit of the first bet:")
    for move, value in values.items():
        typer.echo(f"  {move:<10}{value:+.6f}")


def _hand_values(rules: Rules, cards: Cards, up: Card) -> dict[Move, float]:
    points = total(cards).points
    if len(cards) < 2:
        raise Failure("A hand has at least two cards.")
    if points > 21:
        raise Failure(f"That hand is bust, with {points}.")
    if rules.card_limit and len(cards) > rules.card_limit:
        raise Failure(f"A hand holds at most {rules.card_limit} cards under these rules.")
    spot = drill_spot(rules, (up, *cards))
    if not covers(rules, spot):
        worths = [POINTS[card] for card in (up, *cards)]
        raise Failure(f"The shoe does not hold that many cards worth {max(worths, key=worths.count)}.")
    if points == 21 or len(cards) == rules.card_limit:
        spot = spot._replace(moves=(Move.STAND,))
    return options(rules, solve(rules), spot)


def _print_chart(rules: Rules, odds: Odds) -> None:
    say, console = language(), Console(highlight=False)
    letters = {move: say(f"move-{move}.letter") for move in MOVES}
    console.print(f"House edge with best play: {-odds.ev:.4%}\n")
    for title, rows in zip(("Hard", "Soft", "Pair"), chart(rules, odds), strict=True):
        table = Table(title, *UP_LABELS, box=box.SIMPLE_HEAD, show_edge=False)
        table.columns[0].width = 5
        for column in table.columns[1:]:
            column.width = 2
        for row in rows:
            table.add_row(row.label, *(cell.text(letters) for cell in row.cells))
        console.print(table, "")
    console.print("Columns are the dealer's up card. H hit, S stand, D double, P split, R surrender.")
    console.print("Where D or R is not allowed, hit; or make the move of the small letter.")
    for line in departure_lines(say, departures(rules, odds), "chart-exceptions")[1:]:
        console.print(f"Exception: {line.removeprefix('- ').replace('**', '')}")
