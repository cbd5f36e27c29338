"""Applying a member's click or command to a table, and answering it with the result."""

from collections.abc import Callable
from typing import TypeVar

from bot.blackjack.refusal import Refusal
from bot.tables.lookups import words_in_play
from bot.tables.message.presenter import TableDisplay, TablePresenter
from bot.tables.registry import TableRegistry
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
                has_bet = await table.apply(as_member(visit, change), visit.id)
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

    async def apply_click(self, visit: Visit, change: Callable[[Turn], object]) -> None:
        """Applies a click on the table or a private hand, and shows it."""
        table = await self._tables.open(visit.place)
        display, user = self._presenter.of(table), visit.member.user
        was_playing = table.state.playing(user)
        try:
            await table.apply(as_member(visit, change), visit.id)
        except Refusal:
            display.publisher.refresh_after(visit)  # they may have clicked on an out-of-date picture
            display.hands.refresh()
            raise
        table.note_heard(user)
        display.waiting.forget_unless_waiting(user)
        await _answer(visit, display, was_playing=was_playing)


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


def as_member(visit: Visit, change: Callable[[Turn], T]) -> Callable[[Turn], T]:
    """Wraps a change so that it also notes who made it, and the server's and the member's languages.

    Only an interaction tells the bot what those are.
    """

    def changed(turn: Turn) -> T:
        turn.by = visit.member.user
        policy, result = turn.policy, change(turn)
        policy.note_locale(turn, visit.chosen_locale)
        turn.note_language(visit.member.user, visit.say.code)
        return result

    return changed
