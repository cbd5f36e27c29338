"""The solver and the engine must be about the same game."""

from random import Random
from statistics import fmean, stdev

import pytest

from bot.blackjack.cards import DECK, POINTS, parse_cards
from bot.blackjack.chips import CHIP
from bot.blackjack.dealing import deal, play
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import Move, Phase
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import settle
from bot.blackjack.shoe import new_shoe, shuffler
from bot.strategy.results import run_chance, shares
from tests.support.solved import solved

GENEROUS = Rules(decks=1, resplit_aces=True, hit_split_aces=True, surrender=True)
STINGY = Rules(decks=1, dealer_peeks=False, dealer_hits_soft_17=True, blackjack_pays="1:1", max_hands=3)


def advice(odds, round):
    if round.phase is Phase.INSURANCE:
        return Move.DECLINE
    (seat,) = round.seats
    points = [POINTS[card] for card in seat.hands[seat.in_play].cards]
    up = POINTS[round.dealer[0]]
    return max(legal_moves(round, 0), key=lambda move: odds.value(points, up, move, len(seat.hands)))


def assert_mean_gain(expected, rules, shoes, shuffle):
    odds = solved(rules)
    gains = []
    for shoe in shoes:
        round = deal(rules, shoe, [CHIP], shuffle)
        while round.phase is not Phase.OVER:
            round = play(round, 0, advice(odds, round), shuffle)
        gains.append(settle(round)[0].net / CHIP)
    assert fmean(gains) == pytest.approx(expected, abs=3 * stdev(gains) / len(gains) ** 0.5)


@pytest.mark.parametrize("rules", [GENEROUS, STINGY], ids=["generous", "stingy"])
def test_following_the_advice_earns_the_computed_edge(rules):
    shuffle = shuffler(Random(21))
    assert_mean_gain(solved(rules).ev, rules, (new_shoe(rules, shuffle) for _ in range(15_000)), shuffle)


@pytest.mark.parametrize(("rules", "top"), [(GENEROUS, "As 6h Ad"), (STINGY, "As Th Ad")])
def test_splitting_earns_its_computed_value(rules, top):
    shuffle = shuffler(Random(21))
    dealt = parse_cards(top)
    first, up, second = (POINTS[card] for card in dealt)
    rest = tuple(card for card in DECK if card not in dealt)
    expected = solved(rules).value([first, second], up, Move.SPLIT)
    assert_mean_gain(expected, rules, (dealt + shuffle(rest) for _ in range(3_000)), shuffle)


@pytest.mark.parametrize("rules", [Rules(), GENEROUS, STINGY, Rules(charlie=5)], ids=range(4))
def test_the_shares_of_wins_and_losses_are_those_of_simulated_rounds(rules):
    odds, shuffle, nets = solved(rules), shuffler(Random(1)), []
    cards, chance = DECK * rules.decks, Random(2)
    for _ in range(12_000):
        round = deal(rules, tuple(chance.sample(cards, 40)) + cards[40:], [CHIP], shuffle)
        while round.phase is not Phase.OVER:
            round = play(round, 0, advice(odds, round), shuffle)
        nets.append(settle(round)[0].net)
    seen = [fmean(net > 0 for net in nets), fmean(net < 0 for net in nets)]
    assert list(shares(rules, odds)) == pytest.approx(seen, abs=0.015)


def test_the_chance_of_a_run_is_that_of_simulated_rounds():
    chance = Random(1)
    nights = ["".join(chance.choices("LW", (53, 47), k=60)) for _ in range(5000)]
    assert run_chance(7, 60, 0.53) == pytest.approx(fmean("L" * 7 in night for night in nights), abs=0.02)
    assert run_chance(3, 3, 0.5) == 0.125
