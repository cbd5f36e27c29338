"""Where tables meet Discord: a click travels down to the table once, and its answer comes back up once."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import discord

from bot.blackjack.refusal import Refusal
from bot.clock import Clock
from bot.tables.table import Table
from bot.tables.turn import Turn
from bot.ui.faces import Faces
from bot.ui.gate import Pace
from bot.ui.private_hands import PrivateHands
from bot.ui.publisher import Publisher
from bot.ui.visit import Visit

T = TypeVar("T")


class Showing(NamedTuple):
    publisher: Publisher
    hands: PrivateHands


class Stage:
    def __init__(self, client: discord.Client, clock: Clock, faces: Faces) -> None:
        self._client = client
        self._clock = clock
        self._faces = faces
        self._pace = Pace()
        self._showing: dict[Table, Showing] = {}

    def of(self, table: Table) -> Showing:
        if table not in self._showing:
            publisher = Publisher(table, self._client, self._clock, self._faces, self._pace)
            self._showing[table] = Showing(publisher, PrivateHands(table, self._clock, self._faces))
        return self._showing[table]

    def changed(self, table: Table) -> None:
        publisher, hands = self.of(table)
        publisher.refresh()
        hands.refresh()

    def caught_up(self, table: Table) -> bool:
        return table not in self._showing or self._showing[table].publisher.caught_up

    def forget(self, table: Table) -> None:
        self._showing.pop(table, None)

    def retry(self, guild: int) -> None:
        """Discord bans a bot for many refused calls, so only where the permissions now allow it."""
        for table, (publisher, _) in self._showing.items():
            if table.place.guild == guild and publisher.barred and self._has_room(table):
                publisher.retry()

    def _has_room(self, table: Table) -> bool:
        channel = self._client.get_channel(table.place.channel)
        if isinstance(channel, discord.abc.GuildChannel):
            may = channel.permissions_for(channel.guild.me)
            return may.embed_links and may.send_messages
        if isinstance(channel, discord.Thread) and channel.parent and not channel.archived:
            may = channel.permissions_for(channel.guild.me)
            return may.embed_links and may.send_messages_in_threads
        return False

    async def summon(self, visit: Visit, change: Callable[[Turn], bool]) -> None:
        """For a change that brings the table to the bottom. It returns whether it placed a bet."""
        table = visit.casino.floor.table(visit.place)
        publisher, hands = self.of(table)
        try:
            with publisher.summoning():
                has_bet = await table.apply(_in_locale(visit, change), visit.id)
        except BaseException:
            if table.loaded:
                publisher.refresh()  # it may have been waiting for this message
            raise
        hands.refresh()
        await publisher.repost(visit)
        if not has_bet:
            playing = table.state.playing(visit.member.user)
            await visit.tell(visit.say("no-bet-own-hand" if playing else "no-bet-already-in"))
        await hands.deal_to(visit)

    async def press(self, visit: Visit, change: Callable[[Turn], object], button: str | None = None) -> None:
        """For a control on the table or on a private hand. With `button`, a double tap does nothing."""
        table = await visit.casino.floor.open(visit.place)
        publisher, hands = self.of(table)
        tap = publisher.taps.press(visit.member.user, button, visit.arrived) if button else None
        if button and not tap:
            await visit.acknowledge()
            return
        was_playing = table.state.playing(visit.member.user)
        try:
            await table.apply(_in_locale(visit, change), visit.id)
            if tap and not visit.in_private:
                tap.version = table.version
            await self._answer(visit, table, was_playing=was_playing)
        except BaseException as error:
            if tap:
                publisher.taps.forget(tap)
            if isinstance(error, Refusal):
                publisher.nudge(visit)  # the message may have misled them
                hands.refresh()
            raise
        if tap and visit.in_private:
            tap.seen = True

    async def _answer(self, visit: Visit, table: Table, *, was_playing: bool) -> None:
        publisher, hands = self.of(table)
        if visit.in_private:
            publisher.nudge(visit)
            await hands.show(visit)
            return
        hands.refresh()
        await publisher.answer(visit)
        if not was_playing:
            await hands.deal_to(visit)


def _in_locale(visit: Visit, change: Callable[[Turn], T]) -> Callable[[Turn], T]:
    def changed(turn: Turn) -> T:
        if turn.state.locale != visit.guild_locale:
            turn.update(locale=visit.guild_locale)
        return change(turn)

    return changed
