"""Random rules and play that several suites share."""

from hypothesis import strategies as st

from bot.blackjack.dealing import play
from bot.blackjack.legality import legal_moves
from bot.blackjack.rules import Rules
from bot.blackjack.shoe import shuffler


@st.composite
def rule_sets(draw):
    peeks = draw(st.booleans())
    return Rules(
        decks=draw(st.integers(1, 8)),
        penetration=draw(st.sampled_from([0, 0.3, 0.5, 0.8])),
        cards_face_down=draw(st.booleans()),
        dealer_hits_soft_17=draw(st.booleans()),
        dealer_peeks=peeks,
        blackjack_pays=draw(st.sampled_from(["3:2", "7:5", "6:5", "1:1"])),
        double_on=draw(st.sampled_from(["any", "9-11", "10-11"])),
        double_with_ace=draw(st.booleans()),
        double_after_split=draw(st.booleans()),
        double_for_less=draw(st.booleans()),
        split_by=draw(st.sampled_from(["value", "rank"])),
        max_hands=draw(st.integers(1, 4)),
        resplit_aces=draw(st.booleans()),
        hit_split_aces=draw(st.booleans()),
        surrender=peeks and draw(st.booleans()),
        insurance=draw(st.sampled_from(["half", "full", "none"])),
        insure_blackjack=draw(st.booleans()),
        max_cards=draw(st.none() | st.integers(11, 21)),
        charlie=draw(st.none() | st.integers(5, 7)),
    )


def random_play(round, chance):
    """Every stage of the round, until no seat has a move."""
    yield round
    while options := [(seat, move) for seat in range(len(round.seats)) for move in legal_moves(round, seat)]:
        round = play(round, *chance.choice(options), shuffler(chance))
        yield round
