"""The one check behind buttons, hints and the engine: may this seat make this move?"""

from enum import auto

from bot.blackjack.cards import ACE, POINTS, rank
from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import INSURANCE_MOVES, Hand, Move, Phase, Round
from bot.blackjack.rules import Rules

_MOVES = tuple(Move)


class Illegal(Reason):
    """Why a move is not allowed."""

    ROUND_OVER = auto()
    NO_SUCH_SEAT = auto()
    INSURANCE_FIRST = auto()
    AWAITING_INSURANCE = auto()
    NO_INSURANCE = auto()
    HAND_DONE = auto()
    SPLIT_ACE = auto()
    DOUBLE_TWO_CARDS = auto()
    DOUBLE_AFTER_SPLIT = auto()
    DOUBLE_WITH_ACE = auto()
    DOUBLE_TOTAL = auto()
    DOUBLE_IN_FULL = auto()
    DOUBLE_AMOUNT = auto()
    NO_SPLITTING = auto()
    SPLIT_VALUE = auto()
    SPLIT_RANK = auto()
    SPLIT_LIMIT = auto()
    RESPLIT_ACES = auto()
    NO_SURRENDER = auto()
    SURRENDER_FIRST = auto()


def legal_moves(round: Round, seat: int) -> tuple[Move, ...]:
    if round.phase is Phase.OVER:
        return ()
    return tuple([move for move in _MOVES if objection(round, seat, move) is None])


def require_legal(round: Round, seat: int, move: Move) -> None:
    if reason := objection(round, seat, move):
        raise Refusal(reason, totals=round.rules.double_on, count=round.rules.max_hands)


def objection(round: Round, seat: int, move: Move) -> Illegal | None:
    """Why the seat may not make the move, or None if it may."""
    if not 0 <= seat < len(round.seats):
        return Illegal.NO_SUCH_SEAT
    if round.phase is Phase.OVER:
        return Illegal.ROUND_OVER
    sitting = round.seats[seat]
    if move in INSURANCE_MOVES:
        return None if sitting.insurance is None else Illegal.NO_INSURANCE
    if round.phase is Phase.INSURANCE:
        return Illegal.INSURANCE_FIRST if sitting.insurance is None else Illegal.AWAITING_INSURANCE
    index = sitting.in_play
    if index is None:
        return Illegal.HAND_DONE
    return hand_objection(round.rules, sitting.hands[index], len(sitting.hands), move)


def hand_objection(rules: Rules, hand: Hand, hands: int, move: Move) -> Illegal | None:
    """Why the hand in play may not make the move, or None if it may. Its seat holds `hands` hands."""
    match move:
        case Move.HIT | Move.DOUBLE if hand.split_ace and not rules.hit_split_aces:
            return Illegal.SPLIT_ACE
        case Move.DOUBLE:
            return _double_objection(rules, hand)
        case Move.SPLIT:
            return _split_objection(rules, hand, hands)
        case Move.SURRENDER if not rules.surrender:
            return Illegal.NO_SURRENDER
        case Move.SURRENDER if hand.split or len(hand.cards) > 2:
            return Illegal.SURRENDER_FIRST
        case Move.INSURE | Move.DECLINE:
            return Illegal.NO_INSURANCE
    return None


def price(rules: Rules, bet: Cents, move: Move) -> Cents:
    """The further stake that a move takes."""
    if move is Move.INSURE:
        return insurance_price(rules, bet)
    return bet if move in (Move.DOUBLE, Move.SPLIT) else 0


def insurance_price(rules: Rules, bet: Cents) -> Cents:
    return bet if rules.insurance == "full" else bet // 2


def _double_objection(rules: Rules, hand: Hand) -> Illegal | None:
    points = [POINTS[card] for card in hand.cards]
    if len(points) != 2:
        return Illegal.DOUBLE_TWO_CARDS
    if hand.split and not rules.double_after_split:
        return Illegal.DOUBLE_AFTER_SPLIT
    if ACE in points and not rules.double_with_ace:
        return Illegal.DOUBLE_WITH_ACE
    return None if rules.doubles_on(sum(points)) else Illegal.DOUBLE_TOTAL


def _split_objection(rules: Rules, hand: Hand, hands: int) -> Illegal | None:
    if rules.max_hands == 1:
        return Illegal.NO_SPLITTING
    first, second, *more = hand.cards
    if rules.split_by == "rank" and (more or rank(first) != rank(second)):
        return Illegal.SPLIT_RANK
    if more or POINTS[first] != POINTS[second]:
        return Illegal.SPLIT_VALUE
    if hands >= rules.max_hands:
        return Illegal.SPLIT_LIMIT
    return Illegal.RESPLIT_ACES if hand.split_ace and not rules.resplit_aces else None
