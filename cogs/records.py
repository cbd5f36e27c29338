"""`/leaderboard`, `/stats` and `/history`."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands

from bot.blackjack.refusal import Refusal
from bot.learning.drawing import profit_picture, record_picture
from bot.records.screens.history import plays_screen, round_screen
from bot.records.screens.leaderboard import PERIODS, board_screen
from bot.records.screens.rewards import badges_embed
from bot.records.store import badges, history
from bot.records.store.boards import Board, BoardPage, By, read_page
from bot.records.store.periods import Span
from bot.runtime.limits import RateLimiter
from bot.stats.screens import PAGES, coach_embed, curve_of, overview_embed, page_rows
from bot.stats.store import Profile, read_profile
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member
from bot.strategy.mastery import states
from bot.text.literal import literal
from bot.ui import control_ids
from bot.ui.controls import Screen, picture
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import person, rule_set_of
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.visit import Visit
from bot.ui.screens.paging import PAGE

_SHARE_EVERY = 600


class Records(BaseCog):
    """Boards, a player's record and past rounds."""

    def __init__(self, desk: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(desk, tree)
        self._shares = RateLimiter(1, _SHARE_EVERY)

    @slash("leaderboard", by=[by.value for by in By], period=list(PERIODS))
    async def leaderboard(
        self,
        visit: Visit,
        by: str = "chips",
        period: str = "all",
        season: app_commands.Range[int, 1, 99_999] | None = None,
    ) -> None:
        board = Board(By(by), Span.SEASON if season else PERIODS[period], season or 0)
        page = await self._read_board(visit, board, 0)
        await visit.announce(board_screen(visit.public_language(page.settings), page, visit.member.name))

    @handles(control_ids.BOARD)
    async def turn_board(self, visit: Visit, by: By, span: int, season: int, number: int) -> None:
        page = await self._read_board(visit, Board(by, Span(span), season), max(number, 0))
        await visit.show(board_screen(visit.say, page, visit.member.name))

    @handles(control_ids.BOARD_MENU)
    async def choose_board(self, visit: Visit, span: int, season: int) -> None:
        await self.turn_board(visit, By(visit.typed), span, season, 0)

    @handles(control_ids.PERIOD_MENU)
    async def choose_period(self, visit: Visit, by: By) -> None:
        season = 0 if visit.typed in PERIODS else int(visit.typed)
        await self.turn_board(visit, by, PERIODS.get(visit.typed, Span.SEASON), season, 0)

    @slash("stats")
    async def stats(self, visit: Visit, member: discord.User | None = None) -> None:
        await self._show_stats(visit, PAGES[0], person(visit, member))

    @handles(control_ids.STATS)
    async def turn_stats(self, visit: Visit, page: str, user: int) -> None:
        player = None if user == visit.member.user else await visit.read(players.find, user)
        name = (
            visit.member.name
            if user == visit.member.user
            else player.name
            if player
            else visit.say("deleted-player")
        )
        await self._show_stats(visit, page, Member(user, name))

    @handles(control_ids.STATS_SHARE)
    async def share_stats(self, visit: Visit) -> None:
        profile, settings = await visit.read(
            lambda books: (read_profile(books, visit.member), books.settings)
        )
        if profile is None:
            await visit.tell(visit.say("stats-none", name=literal(visit.member.name)))
        elif self._shares.try_acquire((visit.place.channel, visit.member.user), visit.arrived):
            await visit.announce(Screen(embed=overview_embed(visit.public_language(settings), profile)))
        else:
            await self.router.presenter.notes.tell(visit, visit.say("stats-shared-lately"))

    async def _show_stats(self, visit: Visit, page: str, who: Member) -> None:
        say, profile = visit.say, await visit.read(read_profile, who)
        if profile is None:
            await visit.show(say("stats-none", name=literal(who.name)))
            return
        with self.router.heavy.slot(visit):
            pages = {"coach": self._coach_page, "badges": self._badges_page}
            screen = await pages.get(page, self._overview_page)(visit, profile)
        misses = page == "coach" and any(each.kind != "insurance" for each in profile.missed)
        await visit.show(
            screen._replace(
                rows=page_rows(say, page, who.user, is_own=who.user == visit.member.user, misses=misses)
            )
        )

    async def _overview_page(self, visit: Visit, profile: Profile) -> Screen:
        embed = overview_embed(visit.say, profile)
        if profile.stats is None:
            return Screen(embed=embed)
        png = await self.casino.worker.run(profit_picture, *curve_of(visit.say, profile.stats))
        return picture(embed.set_footer(text=visit.say("stats-picture")), png, "profit.png")

    async def _coach_page(self, visit: Visit, profile: Profile) -> Screen:
        rules, record = (await rule_set_of(visit, None)).rules, states(profile.learning.chart, profile.missed)
        png = await self.casino.worker.run(
            record_picture, rules, await self.casino.odds.get(rules), record, visit.say.code
        )
        return picture(coach_embed(visit.say, profile, record), png, "record.png")

    async def _badges_page(self, visit: Visit, profile: Profile) -> Screen:
        account = profile.player.account
        if profile.stats and profile.stats.career.unsearched:
            path = self.casino.database.path.resolve()
            with suppress(Refusal):  # the search is tried again next time
                found = await self.casino.worker.run_long(badges.search_history, path, visit.guild, account)
                await visit.write(badges.note_search, account, found)
        return Screen(
            embed=badges_embed(visit.say, profile.member.name, await visit.read(badges.collection, account))
        )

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
        # The round comes as a new message, so that the list is still there to pick another from.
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
        is_own = (await visit.read(players.look_up, visit.member)).account in past.facts.accounts
        screen = round_screen(visit.say, self.router.emojis.draw, past, names, page, is_own)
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
