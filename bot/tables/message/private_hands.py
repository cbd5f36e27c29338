"""The private messages of a face-down table. Each is its player's whole screen, so it follows the table."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.runtime.clock import Clock, back_off
from bot.runtime.limits import RateLimiter
from bot.tables.message.transitions import recheck_after
from bot.tables.screens.table import TableScreens
from bot.tables.table import Table
from bot.tables.view import TableView, table_view
from bot.ui.controls import Screen
from bot.ui.discord_api.faults import FAULTS, describe, is_transient
from bot.ui.interactions.press_guard import PressGuard, Surface
from bot.ui.interactions.visit import Visit

log = logging.getLogger(__name__)

_REUSED_FOR = 8 * 60
"""Once a private message is this old, a bet brings a new one, whose token will outlast the round."""


@dataclass(eq=False, slots=True)
class _Hand:
    """One player's private message."""

    visit: Visit
    """The latest interaction that can edit the message."""
    shown: object = None
    """What the message shows, or None if that is not known."""
    version: int = 0
    calls: int = 0
    """How many calls for this message are in flight, or are waiting to be tried again."""
    timed_out_at: float = 0
    is_above_table: bool = False
    last_round: TableView | None = None
    """The last view of the table in which this player had a hand."""


class PrivateHands:
    """The messages in which one table's players see their own face-down cards. Each player has one."""

    def __init__(self, table: Table, clock: Clock, screens: TableScreens, guard: PressGuard) -> None:
        self._table = table
        self._clock = clock
        self._screens = screens
        self._guard = guard
        self._hands: dict[int, _Hand] = {}
        self._moves_down = RateLimiter(1, 10)
        """Limits how often hands are sent again, or one member could keep moving another's buttons."""

    async def deal_to(self, visit: Visit) -> None:
        """Sees that a player who has just bet on a face-down round has a private message to play it in."""
        if not self._needs_hand(visit.member.user):
            return
        hand = self._hands.get(visit.member.user)
        below_table = (
            hand and visit.interaction.message and hand.visit.private_id > visit.interaction.message.id
        )
        if hand and below_table and self._clock.now() < hand.visit.arrived + _REUSED_FOR:
            self.refresh()
        else:
            await self.show(visit)

    async def show(self, visit: Visit) -> None:
        """Answers the interaction with the player's hand, and keeps that message current."""
        user, clicked = visit.member.user, visit.interaction.message
        before = self._hands.get(user)
        same = before and clicked and clicked.id == before.visit.private_id
        hand = self._hands[user] = before if before and same else _Hand(visit)
        try:
            await self._send(hand, visit, visit.show)
        except FAULTS:
            # The move stands, so the player must not be left looking at the hand from before it.
            if before:
                self._hands[user] = before
            else:
                self._hands.pop(user, None)
            raise
        else:
            hand.visit = visit
            if before and not same:
                self._clock.start(before.visit.delete_private)
        finally:
            self.refresh()

    def is_current(self, visit: Visit) -> bool:
        """Whether the private message that was pressed shows the player's cards as they are.

        It may not after a failed edit, or after a restart, which loses the tokens that edit these messages.
        """
        hand, pressed = self._hands.get(visit.member.user), visit.interaction.message
        assert pressed
        if hand and hand.visit.private_id == pressed.id:
            return hand.shown is not None
        # The footer has the limits, which decide the amount on the Bet button.
        wanted = self._screen(visit).embed
        seen = [(each.description, each.footer.text) for each in pressed.embeds]
        return wanted is not None and seen == [(wanted.description, wanted.footer.text)]

    def bring_down(self, but: int) -> None:
        """Sends the other players' messages again, below a table that has moved."""
        others = [hand for user, hand in self._hands.items() if user != but and self._needs_hand(user)]
        if others and self._moves_down.try_acquire(None, self._clock.now()):
            for hand in others:
                hand.is_above_table = True
        self.refresh()

    async def _send_again(self, hand: _Hand) -> None:
        old = hand.visit.private_message
        with suppress(*FAULTS):  # the old message then stays, and is still kept up to date
            await self._send(hand, hand.visit, hand.visit.tell)
            await old.delete(self._clock.now())
        hand.calls -= 1
        self.refresh()

    def refresh(self, but: int | None = None) -> None:
        """Edits each message that is out of date.

        It skips the player `but`, whose own click updates theirs.
        """
        for user, hand in list(self._hands.items()):
            if hand.calls or user == but:
                continue
            if hand.is_above_table and not hand.visit.expired:
                hand.calls, hand.is_above_table = 1, False
                self._clock.start(partial(self._send_again, hand))
            elif hand.shown != _essentials(self._screen(hand.visit)) and not hand.visit.expired:
                hand.calls += 1
                self._clock.start(partial(self._revise, hand))
            elif not self._table.state.sitter(user):
                self._hands.pop(user, None)

    def _needs_hand(self, user: int) -> bool:
        state, sitter = self._table.state, self._table.state.sitter(user)
        if state.live and state.playing(user):
            return state.live.round.rules.cards_face_down
        return bool(sitter and sitter.bet and state.policy.rules(state).rules.cards_face_down)

    def _screen(self, visit: Visit) -> Screen:
        user = visit.member.user
        table, hand = table_view(self._table.state, user), self._hands.get(user)
        if hand and table.viewer_seat is not None:
            hand.last_round = table
        elif hand and hand.last_round and not table.viewer:  # the message stops on the player's own result
            notices = dict.fromkeys(
                each for each in (*hand.last_round.notices, *table.notices) if each.user == user
            )
            table = hand.last_round._replace(viewer=None, notices=tuple(notices))
        return self._screens.private(table, visit.say)

    async def _revise(self, hand: _Hand, failures: int = 0) -> None:
        visit = hand.visit
        try:
            if self._hands.get(visit.member.user, hand) is hand and not visit.expired:
                await self._send(hand, visit, visit.revise)
        except FAULTS as fault:
            log.warning("Could not update a private hand: %s", describe(fault))
            if is_transient(fault):
                self._clock.after(back_off(failures + 1), partial(self._revise, hand, failures + 1))
                return
            if self._hands.get(visit.member.user) is hand:
                del self._hands[visit.member.user]
        hand.calls -= 1
        self.refresh()

    async def _recheck(self, hand: _Hand) -> None:
        """Sends the message again for a while, since an edit that timed out may land on a newer one."""
        if seconds := recheck_after(self._clock.now() - hand.timed_out_at):
            self._clock.after(seconds, partial(self._recheck, hand))
        else:
            hand.timed_out_at = 0
        if not hand.calls:
            hand.calls += 1
            await self._revise(hand)

    async def _send(self, hand: _Hand, visit: Visit, send: Callable[[Screen], Awaitable[None]]) -> None:
        table, user = self._table, visit.member.user
        screen, version, began = self._screen(visit), table.version, self._clock.now()
        hand.calls += 1
        try:
            surface = Surface(table.place.channel, "hand", user)
            # A member who has just asked for their hand is looking for its buttons.
            by = table.changed_only_by(hand.version) if hand.shown else user
            with self._guard.showing(surface, screen.rows, by):
                await send(screen)
        except FAULTS as fault:
            hand.shown = None
            if isinstance(fault, TimeoutError):
                if not hand.timed_out_at:
                    self._clock.after(2, partial(self._recheck, hand))
                hand.timed_out_at = self._clock.now()
            if table.state.playing(user):
                table.unshown.failed(user, version, began)
            raise
        finally:
            hand.calls -= 1
        # Of two edits that overlap, the one that ends last counts, and `refresh` mends it if it is the older.
        hand.shown, hand.version = _essentials(screen), version
        table.mark_shown(version, user)


def _essentials(screen: Screen) -> object:
    """All of a screen but its footer, whose count of cards is no reason for an edit."""
    return {**(screen.embed.to_dict() if screen.embed else {}), "footer": None}, screen.rows
