"""What the intake and the router ask of the tables, about any press in a table's channel."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import discord

from bot.blackjack.refusal import Refusal
from bot.tables import ids
from bot.tables.lookups import words_in_play
from bot.tables.message.presenter import TablePresenter
from bot.tables.registry import TableRegistry
from bot.tables.screens.refusals import refusal_screen
from bot.tables.table import Table
from bot.ui.control_ids import ControlId
from bot.ui.controls import Screen
from bot.ui.interactions.intake import Press
from bot.ui.interactions.visit import Visit

_RETURNS = (ids.OFFER.name, ids.PLAY.name, "blackjack")
"""What brings a player back to a table, apart from its own controls."""


class PressesInPlay:
    """Knows which presses a table is waiting for. It is the intake's `AwaitedPresses`."""

    def __init__(self, tables: TableRegistry, controls: Iterable[ControlId[*tuple[Any, ...]]]) -> None:
        self._tables = tables
        self._controls = {each.name for each in controls}

    def is_awaited(self, press: Press) -> bool:
        table = self._table_of(press)
        return bool(table and table.state.awaits(press.user) and table.state.policy.position(table.state))

    def note_shed(self, press: Press) -> None:
        if table := self._table_of(press):
            table.note_unheard(press.user)

    def _table_of(self, press: Press) -> Table | None:
        at_table = press.control.partition(":")[0] in self._controls
        return self._tables.in_memory(press.channel) if at_table else None


class PressWatcher:
    """Lets a table react to every interaction in its channel. It is the router's `TableWatcher`."""

    def __init__(
        self,
        tables: TableRegistry,
        presenter: TablePresenter,
        controls: Iterable[ControlId[*tuple[Any, ...]]],
        on_return: Callable[[Visit, Table], Awaitable[None]],
    ) -> None:
        self._controls = {each.name for each in controls}
        self._tables = tables
        self._presenter = presenter
        self._on_return = on_return

    @contextmanager
    def skipping_reveal(self, visit: Visit) -> Iterator[None]:
        table = self._tables.in_memory(visit.place.channel)
        was_revealing = table and self._presenter.revealing(table)
        try:
            yield
        finally:
            if table and was_revealing:
                self._presenter.changed(table)

    async def note_press(self, interaction: discord.Interaction) -> None:
        if table := self._tables.in_memory(interaction.channel_id or 0):
            await self._tables.note_press(table, interaction.user.id)

    async def catch_up(self, visit: Visit) -> bool:
        # No other private message has a table's controls.
        if not (visit.in_private and (visit.interaction.custom_id or "").partition(":")[0] in self._controls):
            return False
        hands = self._presenter.of(await self._tables.open(visit.place)).hands
        if is_stale := not hands.is_current(visit):
            await hands.show(visit)
        return is_stale

    def refusal_screen(self, visit: Visit, refusal: Refusal) -> Screen:
        return refusal_screen(words_in_play(self._tables, visit), refusal)

    async def after_answer(self, visit: Visit) -> None:
        """Calls `on_return` for a player who is back at a table, unless the answer was a form.

        No message can follow a form.
        """
        interaction, tables = visit.interaction, self._tables
        name = (interaction.custom_id or "").partition(":")[0] or getattr(interaction.command, "name", "")
        if (name in self._controls or name in _RETURNS) and visit.answered and not visit.opened_form:
            with suppress(Refusal):
                # Of a table's buttons, only Rules is answered without loading it.
                if name == ids.RULES.name:
                    await self._on_return(visit, await tables.open(visit.place))
                elif table := tables.in_memory(visit.place.channel):
                    await self._on_return(visit, table)
