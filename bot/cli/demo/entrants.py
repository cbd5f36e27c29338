"""The demo's regulars in tournaments and duels. They join and play with the buttons that people use."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random

from simcord import ChannelHandle, MemberActor, SetupError

from bot.app import Casino
from bot.blackjack.legality import legal_moves
from bot.blackjack.view import view
from bot.cli.demo.clock import RealTimeClock
from bot.cli.demo.rivals import duel_button
from bot.duels import ids as duel_ids
from bot.duels.store import rows as duel_rows
from bot.strategy.coach import options, spot_of
from bot.tables import ids as table_ids
from bot.tables.model import TableModel
from bot.tournaments import ids as tournament_ids
from bot.tournaments.heat_policy import heat_of
from bot.tournaments.store import rows

_THINKING_SECONDS = 1.2
_SIZES = ("25", "100", "100", "250", "max")


class Entrants:
    """Has the regulars join any tournament or duel in the channel, and play it to its end."""

    def __init__(
        self, casino: Casino, channel: ChannelHandle, regulars: Sequence[MemberActor], chance: Random
    ) -> None:
        self._casino = casino
        self._channel = channel
        self._guild = regulars[0].guild.id
        self._regulars = regulars
        self._chance = chance
        self._asked: set[tuple[int, int]] = set()
        """Each tournament or duel, with a regular who has asked to join it, even if they were refused."""

    async def run(self, clock: RealTimeClock, is_taken_over: Callable[[int], bool]) -> None:
        """Presses buttons at a person's pace until cancelled.

        It skips any regular whom a person is playing.
        """
        while True:
            await asyncio.sleep(_THINKING_SECONDS)
            async with clock.turn():
                await self.act(is_taken_over)

    async def act(self, is_taken_over: Callable[[int], bool] = lambda _: False) -> bool:
        """Has one regular press one button. Returns False if no regular had a button to press."""
        tournament = await self._casino.store.read(self._guild, rows.latest_in, self._channel.id)
        table = self._casino.tables.in_memory(self._channel.id)
        for regular in self._chance.sample(self._regulars, len(self._regulars)):
            if is_taken_over(regular.id):
                continue
            if (
                tournament
                and tournament.phase is rows.TournamentPhase.OPEN
                and (tournament.id, regular.id) not in self._asked
            ):
                self._asked.add((tournament.id, regular.id))
                await self._press(regular, tournament_ids.JOIN(tournament.id))
                return True
            if table and (button := await self._choice(table.state, regular.id)):
                if not await self._press(regular, button):  # at a face-down table, moves are in private
                    await self._press(regular, table_ids.MY_HAND())
                return True
            if await self._duel(regular):
                return True
        return False

    async def _duel(self, regular: MemberActor) -> bool:
        """Has the regular accept an invitation, or else make their next bet or move in a duel."""
        waiting = "ending IS NULL AND NOT accepted AND message AND ifnull(invited = ?, 1)"
        for duel in await self._casino.store.read(self._guild, duel_rows.select, waiting, regular.id):
            if (duel.id, regular.id) not in self._asked:
                self._asked.add((duel.id, regular.id))
                return await self._press(regular, duel_ids.ACCEPT(duel.id))
        button = await duel_button(self._casino, self._guild, regular.id, self._chance)
        return bool(button and await self._press(regular, button))

    async def _choice(self, state: TableModel, user: int) -> str | None:
        if not (state.running_heat and (sitter := state.sitter(user))):
            return None
        heat = heat_of(state)
        stack = heat.contest.contender(sitter.account).stack
        if not (deal := state.live):
            size = self._chance.choice(_SIZES) if stack >= heat.contest.ranking()[0].stack / 3 else "max"
            return None if sitter.bet else tournament_ids.HEAT_BET(heat.id, size)
        seat, rules = deal.seat_of(user), deal.round.rules
        if seat is None or not legal_moves(deal.round, seat):
            return None
        spot = spot_of(view(deal.round, seat), seat, stack - deal.round.seats[seat].staked)
        return table_ids.MOVE(
            deal.number, next(iter(options(rules, await self._casino.odds.get(rules), spot)))
        )

    async def _press(self, regular: MemberActor, button: str) -> bool:
        """Presses the button, and returns False if no message that the regular sees offers it."""
        for message in reversed(self._channel.history(viewer=regular)):
            with suppress(SetupError):
                await regular.click(message, custom_id=button)
                return True
        return False
