"""The private messages of a face-down table, kept current when someone else's move changes them."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from bot.blackjack.view import view
from bot.clock import Clock, back_off
from bot.tables.state import TableState
from bot.tables.table import Table
from bot.tables.view import table_view
from bot.ui.card_emojis import CardEmojis
from bot.ui.controls import Screen
from bot.ui.faults import FAULTS, describe, is_transient
from bot.ui.interactions.visit import Visit
from bot.ui.screens.table import private_screen
from bot.ui.table_message.transitions import recheck_after

log = logging.getLogger(__name__)


class _Shown(NamedTuple):
    visit: Visit
    position: object


class PrivateHands:
    """The messages in which one table's players see their own face-down cards."""

    def __init__(self, table: Table, clock: Clock, faces: CardEmojis) -> None:
        self._table = table
        self._clock = clock
        self._emojis = faces
        self._shown: dict[int, _Shown] = {}
        self._bettors: dict[int, Visit] = {}

    async def deal_to(self, visit: Visit) -> None:
        """Shows a player who has just bet their face-down cards, now or once they are dealt."""
        state, user = self._table.state, visit.member.user
        if _is_waiting(state, user):
            self._bettors[user] = visit
        elif state.live and state.live.round.rules.cards_face_down and state.playing(user):
            await self.show(visit)

    async def show(self, visit: Visit) -> None:
        """Answers the interaction with the player's hand, and keeps that message current."""
        user, state = visit.member.user, self._table.state
        before = self._shown.get(user)
        self.withdraw(user)
        self._bettors.pop(user, None)
        self.refresh()
        try:
            await self._send(visit, visit.show)
        except FAULTS:
            # The move stands, so the player must not be left looking at the hand from before it.
            if before:
                self._follow(before)
            raise
        self._follow(_Shown(visit, _position(state, user)))

    def withdraw(self, user: int) -> None:
        """Stops updating a player's message, which their own click is about to replace."""
        self._shown.pop(user, None)

    def refresh(self) -> None:
        for user, bettor in list(self._bettors.items()):
            if not _is_waiting(self._table.state, user):
                del self._bettors[user]
                self._clock.start(partial(self._deal_late, bettor))
        for user, (visit, position) in list(self._shown.items()):
            if position != _position(self._table.state, user):
                del self._shown[user]
                self._clock.start(partial(self._revise, visit))

    async def _deal_late(self, visit: Visit) -> None:
        try:
            await self.deal_to(visit)
        except FAULTS as fault:
            log.warning("Could not send a private hand: %s", describe(fault))

    async def _revise(self, visit: Visit, failures: int = 0, timed_out_at: float = 0) -> None:
        user, state = visit.member.user, self._table.state
        if visit.expired:
            return
        try:
            await self._send(visit, visit.revise)
        except FAULTS as fault:
            log.warning("Could not update a private hand: %s", describe(fault))
            if is_transient(fault):
                timed_out_at = self._clock.now() if isinstance(fault, TimeoutError) else timed_out_at
                self._clock.after(
                    back_off(failures + 1), lambda: self._revise(visit, failures + 1, timed_out_at)
                )
        else:
            self._follow(_Shown(visit, _position(state, user)))
            # An edit that timed out may yet land on top of a newer one.
            if timed_out_at and (seconds := recheck_after(self._clock.now() - timed_out_at)):
                self._clock.after(seconds, lambda: self._revise(visit, 0, timed_out_at))

    async def _send(self, visit: Visit, send: Callable[[Screen], Awaitable[None]]) -> None:
        table, user = self._table, visit.member.user
        version, began = table.version, self._clock.now()
        try:
            await send(private_screen(table_view(table.state, user), visit.say, self._emojis))
        except FAULTS:
            if table.state.playing(user):
                table.unshown.failed(user, version, began)
            raise
        table.mark_shown(version, user)

    def _follow(self, shown: _Shown) -> None:
        """Keeps a message current from now on.

        If it landed out of date it may cover a newer one, so it is redone.
        """
        user = shown.visit.member.user
        if shown.position != _position(self._table.state, user):
            self._clock.start(lambda: self._revise(shown.visit))
        elif shown.position and shown.visit.id >= self._shown.get(user, shown).visit.id:
            self._shown[user] = shown


def _position(state: TableState, user: int) -> object:
    """What a player's message depends on. None once they have no round to wait on."""
    deal = state.live
    if deal is None or (seat := deal.seat_of(user)) is None:
        return "waiting" if _is_waiting(state, user) else None
    return deal.number, view(deal.round, seat).seats[seat]


def _is_waiting(state: TableState, user: int) -> bool:
    """Whether the player has bet on a face-down round that is yet to be dealt."""
    sitter = state.sitter(user)
    return bool(sitter and sitter.bet and state.rule_set.rules.cards_face_down)
