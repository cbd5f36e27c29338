"""Connects tables to Discord: applies each click to its table, and answers the click with the result."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import discord

from bot.blackjack.legality import legal_moves
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.runtime.clock import Clock
from bot.tables.message.private_hands import PrivateHands
from bot.tables.message.publisher import Publisher
from bot.tables.message.waiting_list import WaitingList
from bot.tables.table import Table
from bot.tables.turn import Turn
from bot.ui import control_ids
from bot.ui.card_emojis import CardEmojis
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.visit import Visit

T = TypeVar("T")

_NEW_LAYOUT_SECONDS = 0.8
"""How long new buttons ignore a costly press.

This is the time for an edit to arrive, and for a finger that is on its way to land.
"""


class TableDisplay(NamedTuple):
    """What keeps one table's public message, and its private hands, current."""

    publisher: Publisher
    hands: PrivateHands


class TablePresenter:
    """Applies clicks to tables and shows the results. It is the tables' `TableObserver`."""

    def __init__(self, client: discord.Client, clock: Clock, faces: CardEmojis) -> None:
        self.client = client
        self._clock = clock
        self._emojis = faces
        self.pacer = RequestPacer()
        self.notes = Notes(clock)
        self._displays: dict[Table, TableDisplay] = {}
        self._waiting_lists: dict[Table, WaitingList] = {}

    def of(self, table: Table) -> TableDisplay:
        if table not in self._displays:
            publisher = Publisher(table, self.client, self._clock, self._emojis, self.pacer)
            self._displays[table] = TableDisplay(publisher, PrivateHands(table, self._clock, self._emojis))
        return self._displays[table]

    def changed(self, table: Table) -> None:
        self.of(table).publisher.refresh()
        self._refresh_private(table)

    def waiting_list(self, table: Table) -> WaitingList:
        return self._waiting_lists.setdefault(table, WaitingList(table, self._clock))

    def is_too_soon(self, table: Table, visit: Visit) -> bool:
        """Whether this press follows so closely on a change of the buttons that it cannot be meant."""
        display, state, name = self._displays.get(table), table.state, visit.interaction.custom_id or ""
        if display and display.publisher.taps.is_too_soon(visit.member.user, visit.arrived):
            return True
        # Among several players, a round starts and ends without one's own press.
        deal = state.deal
        if not deal or len(deal.players) == 1 or visit.arrived >= state.timers.since + _NEW_LAYOUT_SECONDS:
            return False
        if not state.live:
            return name in (control_ids.HALF_BET(), control_ids.TWICE_BET())
        costly = (
            control_ids.LEAVE(),
            *(control_ids.MOVE(deal.number, move) for move in (Move.DOUBLE, Move.SPLIT)),
        )
        return not deal.round.steps and name in costly

    def revealing(self, table: Table) -> bool:
        """Whether the table's message is holding back a result."""
        return table in self._displays and self._displays[table].publisher.revealing

    def caught_up(self, table: Table) -> bool:
        return table not in self._displays or self._displays[table].publisher.caught_up

    def forget(self, table: Table) -> None:
        self._displays.pop(table, None)
        self._waiting_lists.pop(table, None)

    def retry(self, guild: int) -> None:
        """Shows again the tables that Discord refused, where permissions now allow it.

        The permissions are checked first, since many refused calls get a bot banned.
        """
        for table, (publisher, _) in self._displays.items():
            if table.place.guild == guild and publisher.blocked and self._can_post(table):
                publisher.retry()

    def _can_post(self, table: Table) -> bool:
        channel = self.client.get_channel(table.place.channel)
        if isinstance(channel, discord.abc.GuildChannel):
            may = channel.permissions_for(channel.guild.me)
            return may.embed_links and may.send_messages
        if isinstance(channel, discord.Thread) and channel.parent and not channel.archived:
            may = channel.permissions_for(channel.guild.me)
            return may.embed_links and may.send_messages_in_threads
        return False

    async def apply_and_repost(self, visit: Visit, change: Callable[[Turn], bool]) -> None:
        """Applies a change, which returns whether it placed a bet, and brings the table to the bottom."""
        table = visit.casino.tables.table(visit.place)
        publisher, hands = self.of(table)
        try:
            with publisher.expecting_repost():
                has_bet = await table.apply(in_locale(visit, change), visit.id)
        except BaseException:
            if table.loaded:
                publisher.refresh()  # the publisher may have held back a post, expecting this repost
            raise
        table.note_heard(visit.member.user)
        self._refresh_private(table, but=visit.member.user)
        await publisher.repost(visit)
        if not has_bet:
            playing = table.state.playing(visit.member.user)
            await self.notes.tell(
                visit, visit.say_of_table("no-bet-own-hand" if playing else "no-bet-already-in")
            )
        await hands.deal_to(visit)
        hands.bring_down(but=visit.member.user)
        hands.refresh()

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
        table = await visit.casino.tables.open(visit.place)
        publisher, hands = self.of(table)
        tap = (
            publisher.taps.press(visit.member.user, button, visit.arrived, spends=spends) if button else None
        )
        if button and not tap:
            await visit.acknowledge()
            return
        was_playing, buttons = table.state.playing(visit.member.user), _buttons_of(table, visit.member.user)
        try:
            await table.apply(in_locale(visit, change), visit.id)
            table.note_heard(visit.member.user)
            if tap:
                tap.changed_buttons = _buttons_of(table, visit.member.user) != buttons
                tap.version = tap.version if visit.in_private else table.version
            if waiting := self._waiting_lists.get(table):
                waiting.forget_unless_waiting(visit.member.user)
            await self._answer(visit, table, was_playing=was_playing)
        except BaseException as error:
            if tap:
                publisher.taps.forget(tap)
            if isinstance(error, Refusal):
                publisher.refresh_after(visit)  # they may have clicked on a picture that is out of date
                hands.refresh()
            raise
        if tap and visit.in_private:
            tap.seen = True

    def _refresh_private(self, table: Table, but: int | None = None) -> None:
        self.of(table).hands.refresh(but)
        if waiting := self._waiting_lists.get(table):
            waiting.refresh()

    async def _answer(self, visit: Visit, table: Table, *, was_playing: bool) -> None:
        publisher, hands = self.of(table)
        if visit.in_private:
            publisher.refresh_after(visit)
            self._refresh_private(table, but=visit.member.user)
            await hands.show(visit)
            return
        self._refresh_private(table)
        await publisher.answer(visit)
        if not was_playing:
            await hands.deal_to(visit)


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
