"""Seats that are held for a member, and the waiting list. Neither stakes anything."""

from bot.blackjack.chips import Cents
from bot.store.players import Member
from bot.tables.model import TableModel
from bot.tables.state import Guest
from bot.tables.turn import Turn

HOLD_SECONDS = 90
WAIT_SECONDS = 14 * 60
"""How long a member stays on the waiting list: as long as the bot can still answer them in private."""
MAX_WAITING = 200


def add(turn: Turn, member: Member, account: int, bet: Cents) -> None:
    """Puts the member last on the waiting list or, if they are on it, keeps their place for longer."""
    before = turn.state.guest(member.user)
    guest = Guest(member.user, account, member.name, bet, turn.books.now + WAIT_SECONDS)
    if before is None:
        turn.update(guests=(*turn.state.guests, guest))
    else:
        guest = before._replace(bet=bet) if before.held else guest
        turn.update(guests=tuple(guest if each is before else each for each in turn.state.guests))


def advance(turn: Turn) -> None:
    """Drops the guests whose time is up, and holds each free seat for whoever has waited longest."""
    now = turn.books.now
    turn.drop_guests(lambda guest: now >= guest.until)
    if turn.state.guests and (next_up := waiting(turn.state)[: max(turn.state.free_seats(), 0)]):
        held = (
            g._replace(held=True, until=now + HOLD_SECONDS) if g in next_up else g for g in turn.state.guests
        )
        turn.update(guests=tuple(held))


def waiting(state: TableModel) -> list[Guest]:
    """The waiting list, in order."""
    return [guest for guest in state.guests if not guest.held]
