"""`/leaderboard` and `/history`."""

from dataclasses import dataclass
from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.competition import ids as competition_ids
from bot.competition.screens.champions import champions_screen
from bot.competition.store import champions
from bot.records import ids
from bot.records.screens.history import plays_screen, round_screen
from bot.records.screens.leaderboard import CHAMPIONS, PERIODS, board_screen
from bot.records.store import boards, history
from bot.records.store.boards import Board, BoardPage, By, read_page
from bot.records.store.periods import Span
from bot.store import players
from bot.store.books import Books
from bot.ui.card_emojis import CardEmojis
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.visit import Visit
from bot.ui.membership import MembershipChecker
from bot.ui.screens.paging import PAGE


@dataclass(eq=False)
class Records(commands.Cog):
    """Boards and past rounds."""

    membership: MembershipChecker
    heavy: HeavyJobs
    emojis: CardEmojis
    history_days: int

    @slash("leaderboard", by=[*map(str, By), CHAMPIONS], period=list(PERIODS))
    async def leaderboard(
        self,
        visit: Visit,
        by: str = "chips",
        period: str = "all",
        season: app_commands.Range[int, 1, 99_999] | None = None,
    ) -> None:
        if by == CHAMPIONS:
            settings, titles = await visit.read(lambda books: (books.settings, champions.past(books, 0)))
            await visit.announce(champions_screen(visit.public_language(settings), titles, 0))
            return
        board = Board(By(by), Span.SEASON if season else PERIODS[period], season or 0)
        page = await self._read_board(visit, board, 0)
        await visit.announce(board_screen(visit.public_language(page.settings), page, visit.member.name))

    @handles(ids.BOARD)
    async def turn_board(self, visit: Visit, by: By, span: int, season: int, number: int) -> None:
        page = await self._read_board(visit, Board(by, Span(span), season), max(number, 0))
        await visit.show(board_screen(visit.say, page, visit.member.name))

    @handles(ids.BOARD_MENU)
    async def choose_board(self, visit: Visit, span: int, season: int) -> None:
        if visit.typed == CHAMPIONS:
            await self.turn_champions(visit, 0)
        else:
            await self.turn_board(visit, By(visit.typed), span, season, 0)

    @handles(competition_ids.CHAMPIONS)
    async def turn_champions(self, visit: Visit, page: int) -> None:
        await visit.show(champions_screen(visit.say, await visit.read(champions.past, max(page, 0)), page))

    @handles(ids.PERIOD_MENU)
    async def choose_period(self, visit: Visit, by: By) -> None:
        season = 0 if visit.typed in PERIODS else int(visit.typed)
        await self.turn_board(visit, by, PERIODS.get(visit.typed, Span.SEASON), season, 0)

    @slash("history")
    async def history(self, visit: Visit, round: app_commands.Range[int, 1] | None = None) -> None:
        await (self.turn_round(visit, round, 0) if round else self.turn_history(visit, 0))

    @handles(ids.HISTORY)
    async def turn_history(self, visit: Visit, page: int) -> None:
        def read(books: Books) -> list[history.Play]:
            return history.plays(books, players.look_up(books, visit.member).account, page * PAGE, PAGE + 1)

        await visit.show(plays_screen(visit.say, await visit.read(read), page))

    @handles(ids.OPEN_ROUND)
    async def open_round(self, visit: Visit) -> None:
        # The round comes as a new message, so that the list is still there to pick another from.
        await self._round(visit, int(visit.typed), 0, in_place=False)

    @handles(ids.ROUND)
    async def turn_round(self, visit: Visit, number: int, page: int) -> None:
        await self._round(visit, number, max(page, 0), in_place=True)

    async def _round(self, visit: Visit, number: int, page: int, *, in_place: bool) -> None:
        past = await visit.read(history.find, number)
        if past and past.verdicts is None:
            await self.heavy.odds(past.rule_set.rules)
            past = await visit.read(history.find, number)
        if past is None:
            await visit.tell(await self._why_no_round(visit, number))
            return
        names = await visit.read(players.names, past.facts.accounts)
        is_own = (await visit.read(players.look_up, visit.member)).account in past.facts.accounts
        screen = round_screen(visit.say, self.emojis.draw, past, names, page, is_own)
        await (visit.show if in_place else visit.tell)(screen)

    async def _why_no_round(self, visit: Visit, number: int) -> str:
        def played(books: Books) -> bool:
            return history.played_in(books, players.look_up(books, visit.member).account, number)

        if await visit.read(played):
            return visit.say("history-dropped", number=str(number))
        if days := self.history_days:
            return visit.say("history-not-kept", number=str(number), days=days)
        return visit.say("history-no-round", number=str(number))

    async def _read_board(self, visit: Visit, board: Board, number: int) -> BoardPage:
        await self.membership.check(visit.guild, partial(boards.named_from, board=board, number=number))
        return await visit.read(read_page, board, number, visit.member.user)
