"""Shows tables on Discord."""

from typing import NamedTuple

import discord

from bot.runtime.clock import Clock
from bot.tables.message.bet_notes import BetNotes
from bot.tables.message.calls import MessageCalls
from bot.tables.message.private_hands import PrivateHands
from bot.tables.message.publisher import Publisher
from bot.tables.message.waiting_list import WaitingList
from bot.tables.screens.table import TableScreens
from bot.tables.table import Table
from bot.ui.discord_api.pacer import RequestPacer
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.press_guard import PressGuard


class TableDisplay(NamedTuple):
    """What keeps one table's public message, private hands and waiting members up to date."""

    publisher: Publisher
    hands: PrivateHands
    waiting: WaitingList
    bet_notes: BetNotes

    def refresh_private(self, but: int | None = None) -> None:
        self.hands.refresh(but)
        self.waiting.refresh()
        self.bet_notes.refresh()


class TablePresenter:
    """Holds what shows each table. It is the tables' `TableObserver`."""

    def __init__(
        self,
        client: discord.Client,
        clock: Clock,
        screens: TableScreens,
        pacer: RequestPacer,
        guard: PressGuard,
        notes: Notes,
    ) -> None:
        self._client = client
        self._clock = clock
        self._screens = screens
        self._pacer = pacer
        self._guard = guard
        self._notes = notes
        self._displays: dict[Table, TableDisplay] = {}

    def of(self, table: Table) -> TableDisplay:
        if table not in self._displays:
            clock, screens, guard = self._clock, self._screens, self._guard
            self._displays[table] = TableDisplay(
                Publisher(
                    table, MessageCalls(table, self._client, clock, screens, guard), clock, self._pacer
                ),
                PrivateHands(table, clock, screens, guard),
                WaitingList(table, clock, self._notes),
                BetNotes(table, clock),
            )
        return self._displays[table]

    def changed(self, table: Table) -> None:
        self.of(table).publisher.refresh()
        self.of(table).refresh_private()

    def revealing(self, table: Table) -> bool:
        """Whether the table's message is holding back a result."""
        return table in self._displays and self._displays[table].publisher.revealing

    def caught_up(self, table: Table) -> bool:
        return table not in self._displays or self._displays[table].publisher.caught_up

    def forget(self, table: Table) -> None:
        self._displays.pop(table, None)

    def retry(self, guild: int) -> None:
        """Shows again the tables that Discord refused, where permissions now allow it.

        The permissions are checked first, since many refused calls get a bot banned.
        """
        for table, (publisher, *_) in self._displays.items():
            if table.place.guild == guild and publisher.blocked and self._can_post(table):
                publisher.retry()

    def _can_post(self, table: Table) -> bool:
        channel = self._client.get_channel(table.place.channel)
        if isinstance(channel, discord.abc.GuildChannel):
            may = channel.permissions_for(channel.guild.me)
            return may.embed_links and may.send_messages
        if isinstance(channel, discord.Thread) and channel.parent and not channel.archived:
            may = channel.permissions_for(channel.guild.me)
            return may.embed_links and may.send_messages_in_threads
        return False
