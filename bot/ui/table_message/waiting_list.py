"""Telling the members on a table's waiting list when a seat is held for them."""

import logging
from functools import partial

from discord import ButtonStyle

from bot.clock import Clock
from bot.tables.state import Guest
from bot.tables.table import Table
from bot.ui import control_ids
from bot.ui.controls import Button, Screen
from bot.ui.discord_api.faults import FAULTS, describe
from bot.ui.interactions.visit import Visit
from bot.ui.text.language import chips, moment

log = logging.getLogger(__name__)


class WaitingList:
    """Keeps each waiting member's last interaction, on whose token they can be told in private."""

    def __init__(self, table: Table, clock: Clock) -> None:
        self._table = table
        self._clock = clock
        self._visits: dict[int, Visit] = {}

    def add(self, visit: Visit) -> None:
        self._visits[visit.member.user] = visit
        self.refresh()

    def refresh(self) -> None:
        guests = {guest.user: guest for guest in self._table.state.guests} if self._visits else {}
        for user in list(self._visits):
            if user not in guests:
                del self._visits[user]
            elif guests[user].held:
                self._clock.start(partial(self._tell, self._visits.pop(user), guests[user]))

    async def _tell(self, visit: Visit, guest: Guest) -> None:
        bet = self._table.state.terms.clamp(guest.bet)
        button = Button(
            visit.say("button-offer", chips=chips(bet)), control_ids.OFFER(bet, ""), ButtonStyle.success
        )
        try:
            await visit.tell(Screen(visit.say("seat-ready", when=moment(guest.until)), rows=[[button]]))
        except FAULTS as fault:  # the table itself says so too
            log.warning("Could not tell a member that a seat is free: %s", describe(fault))
