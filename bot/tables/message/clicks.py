"""Applying a member's click or command to a table, and answering it with the result."""

from collections.abc import Callable
from typing import TypeVar

from bot.blackjack.legality import legal_moves
from bot.blackjack.refusal import Refusal
from bot.tables.lookups import words_in_play
from bot.tables.message.presenter import TableDisplay, TablePresenter
from bot.tables.registry import TableRegistry
from bot.tables.table import Table
from bot.tables.turn import Turn
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.visit import Visit

T = TypeVar("T")


class TableClicks:
    """Changes a table for a member, and shows the change as the answer to their interaction."""

    def __init__(self, tables: TableRegistry, presenter: TablePresenter, notes: Notes) -> None:
        self._tables = tables
        self._presenter = presenter
        self._notes = notes

    async def apply_and_repost(self, visit: Visit, change: Callable[[Turn], bool]) -> None:
        """Applies a change, which returns whether it placed a bet, and brings the table to the bottom."""
        table = self._tables.table(visit.place)
        display = self._presenter.of(table)
        try:
            with display.publisher.expecting_repost():
                has_bet = await table.apply(in_locale(visit, change), visit.id)
        except BaseException:
            if table.loaded:
                display.publisher.refresh()  # it may have held back a post, expecting this repost
            raise
        table.note_heard(visit.member.user)
        display.refresh_private(but=visit.member.user)
        await display.publisher.repost(visit)
        if not has_bet:
            say, playing = words_in_play(self._tables, visit), table.state.playing(visit.member.user)
            await self._notes.tell(visit, say("no-bet-own-hand" if playing else "no-bet-already-in"))
        await display.hands.deal_to(visit)
        display.hands.bring_down(but=visit.member.user)

    async def apply_click(
        self,
        visit: Visit,
        change: Callable[[Turn], object],
        button: str | None = None,
        *,
        spends: bool = False,
    ) -> None:
        """Applies a click on the table or a private hand, and shows it.

        With `button`, a double tap does nothing.
        """
        table = await self._tables.open(visit.place)
        display, user = self._presenter.of(table), visit.member.user
        tap = display.publisher.taps.press(user, button, visit.arrived, spends=spends) if button else None
        if button and not tap:
            await visit.acknowledge()
            return
        was_playing, buttons = table.state.playing(user), _buttons_of(table, user)
        try:
            await table.apply(in_locale(visit, change), visit.id)
            table.note_heard(user)
            if tap:
                tap.changed_buttons = _buttons_of(table, user) != buttons
                tap.version = tap.version if visit.in_private else table.version
            display.waiting.forget_unless_waiting(user)
            await _answer(visit, display, was_playing=was_playing)
        except BaseException as error:
            if tap:
                display.publisher.taps.forget(tap)
            if isinstance(error, Refusal):
                display.publisher.refresh_after(visit)  # they may have clicked on an out-of-date picture
                display.hands.refresh()
            raise
        if tap and visit.in_private:
            tap.seen = True


async def _answer(visit: Visit, display: TableDisplay, *, was_playing: bool) -> None:
    if visit.in_private:
        display.publisher.refresh_after(visit)
        display.refresh_private(but=visit.member.user)
        await display.hands.show(visit)
        return
    display.refresh_private()
    await display.publisher.answer(visit)
    if not was_playing:
        await display.hands.deal_to(visit)


def _buttons_of(table: Table, user: int) -> object:
    """All that decides which buttons a player has, and which hand they play."""
    state, deal = table.state, table.state.live
    seat = deal.seat_of(user) if deal else None
    own = (
        (deal.round.seats[seat].in_play, legal_moves(deal.round, seat)) if deal and seat is not None else None
    )
    return deal and (deal.number, deal.round.phase), own, state.lone_bet


def in_locale(visit: Visit, change: Callable[[Turn], T]) -> Callable[[Turn], T]:
    """Wraps a change so that it also notes the server's and the member's languages.

    Only an interaction tells the bot what they are.
    """

    def changed(turn: Turn) -> T:
        policy, result = turn.policy, change(turn)
        policy.note_locale(turn, visit.chosen_locale)
        turn.note_language(visit.member.user, visit.say.code)
        return result

    return changed
