"""`/stats`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import discord
from discord.ext import commands

from bot.learning.drawing import record_picture
from bot.learning.screens.chart import record_words
from bot.records.screens.rewards import badges_embed
from bot.records.store import badges
from bot.runtime.limits import RateLimiter
from bot.runtime.worker import Worker
from bot.stats import ids
from bot.stats.screens import PAGES, coach_embed, curve_of, duels_button, overview_embed, page_rows
from bot.stats.store import Profile, read_profile
from bot.store import players
from bot.store.players import Member
from bot.store.rule_sets import RuleSet
from bot.strategy.mastery import states
from bot.tables.lookups import rule_set_of
from bot.tables.registry import TableRegistry
from bot.text.literal import literal
from bot.ui.controls import Screen, picture
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.notes import Notes
from bot.ui.interactions.options import person
from bot.ui.interactions.visit import Visit
from bot.ui.pictures.jobs import profit_picture
from bot.ui.screens.curves import curve_words

_SHARE_EVERY = 600


class _Page(NamedTuple):
    """What a page shows at once, and how to make what follows it from the helper."""

    embed: discord.Embed
    fuller: Callable[[], Awaitable[Screen]] | None


@dataclass(eq=False)
class PlayerStats(commands.Cog):
    """A player's record, page by page."""

    tables: TableRegistry
    heavy: HeavyJobs
    worker: Worker
    notes: Notes
    _shares: RateLimiter = field(default_factory=lambda: RateLimiter(1, _SHARE_EVERY))

    @slash("stats")
    async def stats(self, visit: Visit, member: discord.User | None = None) -> None:
        await self._show_stats(visit, PAGES[0], person(visit, member))

    @handles(ids.STATS)
    async def turn_stats(self, visit: Visit, page: str, user: int) -> None:
        who = visit.member
        if user != who.user:
            player = await visit.read(players.find, user)
            who = Member(user, player.name if player else visit.say("deleted-player"))
        await self._show_stats(visit, page, who)

    @handles(ids.STATS_SHARE)
    async def share_stats(self, visit: Visit) -> None:
        profile = await visit.read(read_profile, visit.member, visit.member.user)
        if profile is None:
            await visit.tell(visit.say("stats-none", name=literal(visit.member.name)))
        elif self._shares.try_acquire((visit.place.channel, visit.member.user), visit.arrived):
            say = visit.public_language(profile.settings)
            await visit.announce(Screen(embed=overview_embed(say, profile)))
        else:
            await self.notes.tell(visit, visit.say("stats-shared-lately"))

    async def _show_stats(self, visit: Visit, page: str, who: Member) -> None:
        say, profile = visit.say, await visit.read(read_profile, who, visit.member.user)
        if profile is None:
            own = [duels_button(say)] if who.user == visit.member.user else []
            await visit.show(Screen(say("stats-none", name=literal(who.name)), rows=[own]))
            return
        pages = {"coach": self._coach_page, "badges": self._badges_page}
        embed, fuller = await pages.get(page, self._overview_page)(visit, profile)
        misses = (
            (await self._coached_rules(visit, profile)).name if page == "coach" and profile.habits else None
        )
        rows = page_rows(say, page, who.user, is_own=who.user == visit.member.user, misses=misses)

        async def with_rows(make: Callable[[], Awaitable[Screen]]) -> Screen:
            return (await make())._replace(rows=rows)

        await visit.show(Screen(embed=embed, rows=rows))
        if fuller:
            await self.heavy.follow(visit, partial(with_rows, fuller))

    async def _overview_page(self, visit: Visit, profile: Profile) -> _Page:
        say, embed = visit.say, overview_embed(visit.say, profile)

        async def with_curve() -> Screen:
            points, first, last, locale = curve_of(say, profile)
            png = await self.worker.run(profit_picture, points, first, last, locale)
            alt_text = curve_words(say, "stats-picture", [profit for _, profit in points], first, last)
            return picture(embed.set_footer(text=say("stats-picture")), png, "profit.png", alt_text)

        return _Page(embed, with_curve if profile.career else None)

    async def _coach_page(self, visit: Visit, profile: Profile) -> _Page:
        say, rule_set = visit.say, await self._coached_rules(visit, profile)
        missed = [each.situation for each in profile.habits if each.belongs_to(rule_set)]
        odds, record = await self.heavy.odds(rule_set.rules), states(profile.learning.chart, missed)
        embed = coach_embed(say, profile, rule_set, odds, record)

        async def with_chart() -> Screen:
            png = await self.worker.run(record_picture, rule_set.rules, odds, record, say.code)
            return picture(embed, png, "record.png", record_words(say, record))

        return _Page(embed, with_chart)

    async def _coached_rules(self, visit: Visit, profile: Profile) -> RuleSet:
        """The rule set of the most costly habit, so that the page, its chart and its drill agree."""
        own = profile.habits[0].rule_set if profile.habits else None
        return own or await rule_set_of(self.tables, visit, None)

    async def _badges_page(self, visit: Visit, profile: Profile) -> _Page:
        account = profile.player.account

        async def collection() -> discord.Embed:
            return badges_embed(visit.say, profile.member.name, await visit.read(badges.collection, account))

        async def with_older_rounds() -> Screen:
            found = await self.worker.run_long(badges.search_history, visit.store.path, visit.guild, account)
            await visit.write(badges.note_search, account, found)
            return Screen(embed=await collection())

        return _Page(
            await collection(), with_older_rounds if profile.career and profile.career.unsearched else None
        )
