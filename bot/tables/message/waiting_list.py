"""Telling the members on a table's waiting list when a seat is held for them, or the list is cleared."""

import logging
from functools import partial

from discord import ButtonStyle

from bot.runtime.clock import Clock
from bot.store.settings import Terms
from bot.tables import ids
from bot.tables.state import Guest
from bot.tables.table import Table
from bot.text.language import chips, moment
from bot.ui.controls import Button, Screen
from bot.ui.discord_api.faults import FAULTS, describe
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.visit import Visit

log = logging.getLogger(__name__)


class WaitingList:
    """Keeps each waiting member's last interaction, on whose token they can be told in private."""

    def __init__(self, table: Table, clock: Clock, notes: Notes) -> None:
        self._table = table
        self._clock = clock
        self._notes = notes
        self._members: dict[int, tuple[Visit, Guest]] = {}
        """Each waiting member's interaction, and how they last stood on the list."""

    def add(self, visit: Visit) -> None:
        if guest := self._table.state.guest(visit.member.user):
            self._members[guest.user] = visit, guest._replace(held=False)
            self.refresh()

    def forget_unless_waiting(self, user: int) -> None:
        """Forgets a member who is no longer on the list.

        Call this after a member's own press, since someone who chose to leave the list need not be told of
        it.
        """
        if user in self._members and not self._table.state.guest(user):
            del self._members[user]
            self._notes.withdraw(self._table.place.channel, user)

    def refresh(self) -> None:
        state = self._table.state
        for user, (visit, before) in list(self._members.items()):
            if guest := state.guest(user):
                self._members[user] = visit, guest
                if guest.held and not before.held:
                    self._clock.start(
                        partial(_tell, self._notes, visit, _seat_ready(visit, state.terms, guest))
                    )
                continue
            del self._members[user]
            self._notes.withdraw(self._table.place.channel, user)
            if not (state.sitter(user) or visit.expired) and self._clock.now() < before.until:
                key = "seat-list-cleared" if state.policy.is_open else "seat-list-reserved"
                self._clock.start(partial(_tell, self._notes, visit, Screen(visit.say(key))))


def _seat_ready(visit: Visit, terms: Terms, guest: Guest) -> Screen:
    bet = terms.clamp(guest.bet)
    button = Button(visit.say("button-offer", chips=chips(bet)), ids.OFFER(bet, ""), ButtonStyle.success)
    return Screen(visit.say("seat-ready", when=moment(guest.until)), rows=[[button]])


async def _tell(notes: Notes, visit: Visit, screen: Screen) -> None:
    try:
        await notes.tell(visit, screen)
    except FAULTS as fault:  # the table itself shows the list too
        log.warning("Could not tell a member of their place on a waiting list: %s", describe(fault))
