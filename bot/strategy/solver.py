"""Exact odds of a rule set, by counting every way the cards can fall. See docs/odds.md."""

import numpy as np

from bot.blackjack.round import Move
from bot.blackjack.rules import Rules
from bot.strategy.dealer import Dealer
from bot.strategy.draws import BLACKJACK, COUNTS, Floats, row_of
from bot.strategy.hands import ALL_POINTS, opening_moves, two_card_hands
from bot.strategy.odds import SURRENDER_VALUE, Odds
from bot.strategy.splits import split_values
from bot.strategy.unsplit import Unsplit, play_unsplit


def solve(rules: Rules) -> Odds:
    dealer = Dealer(rules)
    unsplit = play_unsplit(rules, dealer)
    splits = np.stack([split_values(rules, dealer, unsplit, pair) for pair in ALL_POINTS], axis=1)
    tables = unsplit.values | {Move.SPLIT: splits.reshape(-1, len(ALL_POINTS))}
    ev = _round_value(rules, dealer, unsplit, splits[0])
    return Odds.from_tables(ev, {move: table.tolist() for move, table in tables.items()})


def _round_value(rules: Rules, dealer: Dealer, unsplit: Unsplit, splits: Floats) -> float:
    hands = two_card_hands()
    cards = COUNTS[[row_of(hand) for hand in hands]]
    ev = 0.0
    for hand, dealt, played in zip(hands, dealer.dealt(cards), dealer.played(cards), strict=True):
        first, second = hand
        row = row_of(hand)
        values = {move: table[row] for move, table in unsplit.values.items()}
        values[Move.SPLIT] = splits[first - 1]
        values[Move.SURRENDER] = np.full(len(ALL_POINTS), SURRENDER_VALUE)
        best = np.max([values[move] for move in opening_moves(rules, hand)], axis=0)
        lost_to_peek = 0 if BLACKJACK[row] else dealt - played
        orders = 1 if first == second else 2
        ev += orders * float((played * best - lost_to_peek).sum())
    return ev
