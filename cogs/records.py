"""`/leaderboard`, `/stats` and `/history`."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.blackjack.refusal import Refusal
from bot.store.db.books import Books
from bot.store.economy import players
from bot.store.records import history
from bot.store.records.boards import Board, BoardPage, By, read_page
from bot.store.records.periods import Span
from bot.store.records.stats import read_stats
from bot.store.rewards import badges
from bot.store.tournaments.rows import trophies
from bot.ui import control_ids
from bot.ui.controls import picture
from bot.ui.drawing import profit_picture
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import person
from bot.ui.interactions.visit import Visit
from bot.ui.screens.history import plays_screen, round_screen
from bot.ui.screens.leaderboard import board_screen
from bot.ui.screens.paging import PAGE
from bot.ui.screens.rewards import badges_field
from bot.ui.screens.stats import curve_of, stats_embed
from bot.ui.text.literal import literal

_PERIODS = {"today": Span.DAY, "week": Span.WEEK, "month": Span.MONTH, "season": Span.SEASON, "all": Span.ALL}


class Records(BaseCog):
    """Boards, a player's record and past rounds."""

    @slash("leaderboard", by=[by.value for by in By], period=list(_PERIODS))
    async def leaderboard(
        self,
        visit: Visit,
        by: str = "chips",
        period: str = "all",
        season: app_commands.Range[int, 1, 99_999] | None = None,
    ) -> None:
        board = Board(By(by), Span.SEASON if season else _PERIODS[period], season or 0)
        page = await self._read_board(visit, board, 0)
        await visit.announce(board_screen(visit.public_language(page.settings), page, visit.member.name))

    @handles(control_ids.BOARD)
    async def turn_board(self, visit: Visit, by: By, span: int, season: int, number: int) -> None:
        page = await self._read_board(visit, Board(by, Span(span), season), max(number, 0))
        await visit.show(board_screen(visit.say, page, visit.member.name))

    @slash("stats")
    async def stats(self, visit: Visit, member: discord.User | None = None) -> None:
        who = person(visit, member)
        stats = await visit.read(read_stats, who)
        won = await visit.read(trophies, who.user)
        honours = [visit.say("stats-trophies", count=won)] if won else []
        if stats is None:
            await visit.tell("\n".join([*honours, visit.say("stats-none", name=literal(who.name))]))
            return
        account = stats.player.account
        with self.router.heavy.slot(visit):
            if stats.career.unsearched:
                path = self.casino.database.path.resolve()
                with suppress(Refusal):  # it is tried again next time
                    found = await self.casino.worker.run_long(
                        badges.search_history, path, visit.guild, account
                    )
                    await visit.write(badges.note_search, account, found)
            png = await self.casino.worker.run(profit_picture, *curve_of(visit.say, stats))
        embed = stats_embed(visit.say, stats)
        embed.description = "\n".join([embed.description or "", *honours])
        name, value = badges_field(visit.say, await visit.read(badges.collection, account))
        embed.insert_field_at(1, name=name, value=value, inline=False)
        await visit.tell(picture(embed, png, "profit.png"))

    @slash("history")
    async def history(self, visit: Visit, round: app_commands.Range[int, 1] | None = None) -> None:
        await (self.turn_round(visit, round, 0) if round else self.turn_history(visit, 0))

    @handles(control_ids.HISTORY)
    async def turn_history(self, visit: Visit, page: int) -> None:
        def read(books: Books) -> list[history.Play]:
            return history.plays(books, players.look_up(books, visit.member).account, page * PAGE, PAGE + 1)

        await visit.show(plays_screen(visit.say, await visit.read(read), page))

    @handles(control_ids.OPEN_ROUND)
    async def open_round(self, visit: Visit) -> None:
        # As a new message, so that the list is still there to pick another from.
        await self._round(visit, int(visit.typed), 0, in_place=False)

    @handles(control_ids.ROUND)
    async def turn_round(self, visit: Visit, number: int, page: int) -> None:
        await self._round(visit, number, max(page, 0), in_place=True)

    async def _round(self, visit: Visit, number: int, page: int, *, in_place: bool) -> None:
        past = await visit.read(history.find, number)
        if past and past.verdicts is None:
            await self.router.heavy.odds(past.rule_set.rules)
            past = await visit.read(history.find, number)
        if past is None:
            await visit.tell(await self._why_no_round(visit, number))
            return
        names = await visit.read(players.names, past.facts.accounts)
        screen = round_screen(visit.say, self.router.emojis.draw, past, names, page)
        await (visit.show if in_place else visit.tell)(screen)

    async def _why_no_round(self, visit: Visit, number: int) -> str:
        def played(books: Books) -> bool:
            return history.played_in(books, players.look_up(books, visit.member).account, number)

        if await visit.read(played):
            return visit.say("history-dropped", number=str(number))
        if days := self.casino.retention.history_days:
            return visit.say("history-not-kept", number=str(number), days=days)
        return visit.say("history-no-round", number=str(number))

    async def _read_board(self, visit: Visit, board: Board, number: int) -> BoardPage:
        await self.router.membership.check(visit.interaction.guild, board, number)
        return await visit.read(read_page, board, number, visit.member.user)
