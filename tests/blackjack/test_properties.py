from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from bot.blackjack.cards import DECK, parse_cards
from bot.blackjack.chips import CHIP
from bot.blackjack.dealing import deal, play
from bot.blackjack.legality import legal_moves
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move, Phase, Round
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import settle
from bot.blackjack.shoe import needs_shuffle, new_shoe, shuffler
from bot.blackjack.view import view
from tests.support.generators import random_play, rule_sets

ROUND = TypeAdapter(Round)
games = given(rule_sets(), st.lists(st.integers(1, 10_000), min_size=1, max_size=7), st.integers(0, 2**32))
quick = settings(max_examples=60)


def stages(rules, bets, seed):
    chance = Random(seed)
    shuffle = shuffler(chance)
    round = deal(rules, new_shoe(rules, shuffle), [bet * CHIP for bet in bets], shuffle)
    return list(random_play(round, chance))


@quick
@games
def test_cards_are_conserved(rules, bets, seed):
    for round in stages(rules, bets, seed):
        assert round.ran_dry or Counter([*round.shoe, *round.on_table()]) == Counter(DECK * rules.decks)


@quick
@games
def test_listed_moves_are_accepted_and_all_others_refused(rules, bets, seed):
    for round in stages(rules, bets, seed):
        for seat in range(-1, len(bets) + 1):
            for move in Move:
                if move in legal_moves(round, seat):
                    assert len(play(round, seat, move, tuple).steps) > len(round.steps)
                else:
                    with pytest.raises(Refusal):
                        play(round, seat, move, tuple)


@quick
@games
def test_every_round_ends_and_costs_at_most_its_stakes(rules, bets, seed):
    round = stages(rules, bets, seed)[-1]
    assert round.phase is Phase.OVER
    for seat, result in zip(round.seats, settle(round), strict=True):
        assert -seat.staked <= result.net <= 2 * seat.staked
        assert len(seat.hands) <= rules.max_hands


@quick
@games
def test_a_saved_round_loads_equal(rules, bets, seed):
    for round in stages(rules, bets, seed):
        assert ROUND.validate_json(ROUND.dump_json(round)) == round


@quick
@games
def test_the_view_does_not_depend_on_the_hole_card_or_the_shoe(rules, bets, seed):
    for round in stages(rules, bets, seed)[:-1]:
        other = replace(round, shoe=DECK, dealer=(round.dealer[0], DECK[seed % 52]))
        assert view(other) == view(round)
        assert view(other, 0) == view(round, 0)


def test_a_dry_shoe_is_refilled_with_the_cards_that_are_not_on_the_table():
    round = play(deal(Rules(decks=1), parse_cards("2s 9h 3d Tc"), [CHIP], tuple), 0, Move.HIT, tuple)
    assert round.ran_dry
    assert Counter([*round.shoe, *round.on_table()]) == Counter(DECK)


def test_with_every_card_on_the_table_a_new_shoe_is_opened():
    round = deal(Rules(decks=1), parse_cards("2s 9h 3d Tc"), [CHIP], tuple)
    crowded = replace(round, dealer=tuple(card for card in DECK if card not in ("2s", "3d")))
    assert len(play(crowded, 0, Move.HIT, tuple).shoe) == 51


def test_the_shuffle_comes_at_the_penetration():
    shoe = DECK * 4
    assert not needs_shuffle(Rules(), shoe[155:])
    assert needs_shuffle(Rules(), shoe[156:])
    assert needs_shuffle(Rules(penetration=0), shoe[4:])
