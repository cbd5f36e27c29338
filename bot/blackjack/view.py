"""What players may see of a round. A view holds no shoe, and no card that is still face down."""

from typing import NamedTuple

from bot.blackjack.cards import Card, Total, total
from bot.blackjack.chips import Cents
from bot.blackjack.legality import legal_moves
from bot.blackjack.round import INSURANCE_MOVES, Hand, Move, Phase, Round


class HandView(NamedTuple):
    """What may be seen of a hand. A face-down hand has no total."""

    cards: tuple[Card | None, ...]
    """The hand's cards, with None for each card that is face down."""
    total: Total | None
    stake: Cents = 0
    blackjack: bool = False
    doubled: bool = False
    surrendered: bool = False


class SeatView(NamedTuple):
    """What may be seen of a seat, including those of its legal moves that the viewer may know about."""

    bet: Cents
    insurance: Cents
    hands: tuple[HandView, ...]
    to_act: bool
    in_play: int | None
    moves: tuple[Move, ...]


class RoundView(NamedTuple):
    """What may be seen of a round."""

    phase: Phase
    dealer: HandView
    seats: tuple[SeatView, ...]


def view(round: Round, viewer: int | None = None) -> RoundView:
    """The round as everyone sees it or, with `viewer`, as that seat does."""
    if round.phase is Phase.OVER:
        dealer = turned_up(Hand(round.dealer, stake=0))
    else:
        dealer = HandView((round.dealer[0], None), total(round.dealer[:1]))
    seats = tuple(_seat_view(round, seat, own=seat == viewer) for seat in range(len(round.seats)))
    return RoundView(round.phase, dealer, seats)


def _seat_view(round: Round, index: int, *, own: bool) -> SeatView:
    seat = round.seats[index]
    covered = round.rules.cards_face_down and not own and round.phase is not Phase.OVER
    moves = legal_moves(round, index)
    return SeatView(
        seat.bet,
        seat.insurance or 0,
        tuple(_hand_view(hand, covered=covered) for hand in seat.hands),
        to_act=bool(moves),
        in_play=seat.in_play if round.phase is Phase.PLAY else None,
        # Showing that a covered hand may split or double would give its cards away.
        moves=tuple(move for move in moves if move in INSURANCE_MOVES) if covered else moves,
    )


def _hand_view(hand: Hand, *, covered: bool) -> HandView:
    if covered and not (hand.bust or hand.doubled or hand.split or hand.blackjack):
        return HandView((None, None, *hand.cards[2:]), None, hand.stake, surrendered=hand.surrendered)
    return turned_up(hand)


def turned_up(hand: Hand) -> HandView:
    return HandView(hand.cards, total(hand.cards), hand.stake, hand.blackjack, hand.doubled, hand.surrendered)
