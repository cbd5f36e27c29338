"""A table's state as it is saved: versioned, and with every card spelled out."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from bot.blackjack.cards import POINTS
from bot.blackjack.chips import Cents
from bot.blackjack.legality import legal_moves
from bot.tables.state import Deal, TableState


@dataclass(frozen=True, slots=True)
class _Snapshot:
    version: Literal[1]
    table: TableState


_SNAPSHOT = TypeAdapter(_Snapshot)


def encode(state: TableState) -> bytes:
    return _SNAPSHOT.dump_json(_Snapshot(1, state))


def decode(snapshot: bytes) -> TableState | None:
    """None if it cannot be read."""
    try:
        state = _SNAPSHOT.validate_json(snapshot).table
    except ValidationError:
        return None
    return state if state.deal is None or (_playable(state.deal) and _can_finish(state)) else None


def stakes_in(snapshot: bytes) -> dict[int, Cents] | None:
    state = decode(snapshot)
    return state.stakes() if state else None


def _playable(deal: Deal) -> bool:
    round = deal.round
    return (
        len(round.dealer) >= 2
        and len(deal.players) == len(round.seats)
        and all(seat.hands and all(hand.cards for hand in seat.hands) for seat in round.seats)
        and POINTS.keys() >= {*round.shoe, *round.on_table()}
    )


def _can_finish(state: TableState) -> bool:
    """A timeout moves for those who are seated and yet to act. With none, it would ring for ever."""
    if not (deal := state.live):
        return True
    seated = {sitter.user for sitter in state.sitters}
    try:
        to_act = [seat for seat in range(len(deal.players)) if legal_moves(deal.round, seat)]
    except ValueError:  # a hand in play with one card
        return False
    return bool(to_act) and all(player.user in seated for player in deal.players)
