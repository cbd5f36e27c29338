"""`/balance`, `/daily`, `/give` and `/casino economy`."""

from dataclasses import dataclass
from functools import partial

import discord
from discord.ext import commands

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Refusal
from bot.economy import ids
from bot.economy.screens import economy_embed, supply_curve
from bot.economy.store import allowances, gifts
from bot.economy.store.allowances import Claim, NoAllowance
from bot.economy.store.report import DAYS, EconomyReport, read_report, small_report
from bot.learning.screens.challenge import challenge_button
from bot.records import ids as records_ids
from bot.records.screens.rewards import goal_lines
from bot.records.store import goals
from bot.records.store.boards import By
from bot.records.store.periods import Span
from bot.runtime.worker import Worker
from bot.store import holds, ledger, players
from bot.store.books import Books
from bot.store.players import Member
from bot.store.settings import ServerSettings
from bot.tables import ids as table_ids
from bot.tables.screens.refusals import refusal_screen
from bot.text.language import chips, moment
from bot.text.literal import literal
from bot.ui.controls import Button, Row, Screen, picture
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.heavy_jobs import HeavyJobs
from bot.ui.interactions.options import amount_of, person
from bot.ui.interactions.visit import Visit
from bot.ui.pictures.jobs import supply_picture
from bot.ui.screens.curves import curve_words
from bot.ui.screens.resets import reset_lines


@dataclass(eq=False)
class Economy(commands.Cog):
    """A member's balance, free chips and gifts, and an admin's view of them all."""

    heavy: HeavyJobs
    worker: Worker

    @slash("balance")
    async def balance(self, visit: Visit, member: discord.User | None = None) -> None:
        who = person(visit, member)
        player, settings = await visit.read(lambda books: (players.look_up(books, who), books.settings))
        amounts = {"balance": chips(player.balance), "staked": chips(player.staked)}
        words = visit.say("balance", name=literal(who.name), **amounts)
        await visit.tell("\n".join([words, *reset_lines(visit.say, settings, visit.arrived)]))

    @slash("daily")
    @handles(ids.DAILY)
    async def daily(self, visit: Visit) -> None:
        try:
            claim = await visit.write(allowances.claim_daily, visit.member)
            lines, rows = [_claim_words(visit, "daily-paid", claim)], await _way_back_to_play(visit, claim)
            if not claim.on_break:
                lines.append(visit.say("daily-next", when=moment(claim.next_at)))
        except Refusal as refusal:
            if refusal.reason not in (NoAllowance.DAILY_CLAIMED, NoAllowance.DAILY_OFF):
                raise
            lines, rows = [refusal_screen(visit.say, refusal).text or ""], []
        if todays := await visit.read(_goals, visit.member):
            lines += ["", *goal_lines(visit.say, todays)]
            points = Button(visit.say("button-points-board"), records_ids.BOARD(By.POINTS, Span.WEEK, 0, 0))
            rows = [[challenge_button(visit.say), points], *rows]
        await visit.show(Screen("\n".join(lines), rows=rows))

    @handles(ids.TOP_UP)
    async def top_up(self, visit: Visit) -> None:
        claim = await visit.write(allowances.claim_top_up, visit.member, visit.place)
        words = _claim_words(visit, "top-up-paid", claim)
        await visit.show(Screen(words, rows=await _way_back_to_play(visit, claim)))

    @slash("give")
    async def give(self, visit: Visit, member: discord.User, amount: str) -> None:
        receiver, wanted = person(visit, member, present=True), amount_of(amount)

        def give(books: Books) -> tuple[Cents, Cents, ServerSettings]:
            balance = players.look_up(books, visit.member).balance
            gift = gifts.give(books, visit.member, receiver, wanted)
            return gift, wanted.resolve(balance, CHIP, balance), books.settings

        gift, asked, settings = await visit.write(give)
        names = {"giver": literal(visit.member.name), "receiver": literal(receiver.name)}
        await visit.announce(
            Screen(visit.public_language(settings)("gift-given", chips=chips(gift), **names))
        )
        if gift < asked:
            cut = {"asked": chips(asked), "chips": chips(gift), "limit": chips(settings.gift_cap)}
            await visit.tell(visit.say("gift-cut", **cut))

    @slash("casino economy")
    async def economy(self, visit: Visit) -> None:
        say, now = visit.say, visit.store.clock.now()

        async def with_curve(report: EconomyReport) -> Screen:
            supply, first, last, locale = supply_curve(say, report, now)
            png = await self.worker.run(supply_picture, supply, first, last, locale)
            embed = economy_embed(say, report).set_footer(text=say("economy-picture"))
            return picture(embed, png, "supply.png", curve_words(say, "economy-picture", supply, first, last))

        if report := await visit.read(small_report):
            await visit.tell(Screen(embed=economy_embed(say, report)))
        else:
            with self.heavy.slot(visit):
                supply = await visit.read(ledger.supply)
                await visit.tell(say("economy-counting", chips=chips(supply), days=DAYS))
                try:
                    report = await self.worker.run_long(read_report, visit.store.path, visit.guild, now)
                except Refusal as refusal:
                    await visit.revise(refusal_screen(say, refusal))
                    return
            await visit.revise(Screen(embed=economy_embed(say, report)))
        await self.heavy.follow(visit, partial(with_curve, report))


def _goals(books: Books, member: Member) -> list[tuple[goals.Goal, int]]:
    """Returns today's goals.

    A member who is on a break or banned gets none, so nothing urges them to play.
    """
    barred = holds.bar_on_betting(books, member.user)
    return [] if barred else goals.today(books, players.look_up(books, member).account)


async def _way_back_to_play(visit: Visit, claim: Claim) -> list[Row]:
    """A button that bets the minimum, for a member who could not cover it before this claim and now may."""

    def minimum(books: Books) -> Cents:
        may_bet = books.settings.allows(visit.place) and not holds.bar_on_betting(books, visit.member.user)
        return books.settings.terms(visit.place).min_bet if may_bet else 0

    if not claim.balance - claim.amount < (bet := await visit.read(minimum)) <= claim.balance:
        return []
    label = visit.say("button-offer", chips=chips(bet))
    return [[Button(label, table_ids.OFFER(bet, ""), discord.ButtonStyle.success)]]


def _claim_words(visit: Visit, key: str, claim: Claim) -> str:
    amounts = {"chips": chips(claim.amount), "balance": chips(claim.balance)}
    return visit.say(key, streak=claim.streak, when=moment(claim.next_at), **amounts)
