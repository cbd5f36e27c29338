"""`/casino`: chips, bans, tables, and the record of it all."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord.ext import commands

from bot.admin import ids
from bot.admin.orders import Orders
from bot.admin.screens.records import ban_question, ban_words, bans_screen, ledger_screen, log_screen
from bot.admin.store import moderation
from bot.blackjack.amounts import Amount
from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Refusal
from bot.store import actions, ledger, players
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.players import Member
from bot.store.settings import Place
from bot.tables.registry import TableRegistry
from bot.tables.seating import leaving
from bot.tables.store import saved_tables
from bot.tables.turn import Turn
from bot.text.language import chips
from bot.text.literal import literal
from bot.tournaments.secret_bets import NotInHeat
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.options import Channel, Why, amount_of, order, person
from bot.ui.interactions.permissions import is_admin, require_may_ban
from bot.ui.interactions.visit import Visit
from bot.ui.screens.paging import PAGE

_LOG_PAGE = 6


@dataclass(eq=False)
class Moderation(commands.Cog):
    """What an admin does to members and tables."""

    orders: Orders
    tables: TableRegistry

    @slash("casino grant")
    async def grant(self, visit: Visit, member: discord.User, chips: str, reason: Why) -> None:
        await _adjust(visit, "granted", moderation.grant, order(visit, reason), person(visit, member), chips)

    @slash("casino take")
    async def take(self, visit: Visit, member: discord.User, amount: str, reason: Why) -> None:
        await _adjust(visit, "taken", moderation.take, order(visit, reason), person(visit, member), amount)

    @slash("casino ban")
    async def ban(self, visit: Visit, member: discord.User, reason: Why) -> None:
        who = person(visit, member)
        await require_may_ban(visit, member)
        if is_admin(visit):
            await self._ban(visit, who, reason, admin=True)
        else:
            await visit.read(moderation.require_not_banned, who.user, admin=False)
            await visit.tell(ban_question(visit.say, who, reason))

    @handles(ids.BAN, moderator=True)
    async def confirm_ban(self, visit: Visit, user: int) -> None:
        assert visit.interaction.message
        asked = visit.interaction.message.embeds[0]
        if guild := visit.interaction.client.get_guild(visit.guild):
            with suppress(discord.NotFound):  # they may have been made a moderator since the question
                await require_may_ban(visit, await guild.fetch_member(user))
        await self._ban(visit, Member(user, asked.author.name or ""), asked.footer.text, admin=False)

    async def _ban(self, visit: Visit, who: Member, reason: str | None, *, admin: bool) -> None:
        tournaments = await self.orders.ban(visit.guild, visit.id, order(visit, reason), who, admin=admin)
        await visit.show(ban_words(visit.say, who.name, tournaments, admin=admin))

    @slash("casino unban")
    async def unban(self, visit: Visit, member: discord.User, reason: Why | None = None) -> None:
        who = person(visit, member)
        await require_may_ban(visit, member)
        await self.orders.unban(visit.guild, visit.id, order(visit, reason), who, admin=is_admin(visit))
        await visit.tell(visit.say("unbanned", name=literal(who.name)))

    @slash("casino bans")
    async def bans(self, visit: Visit) -> None:
        await self.turn_bans(visit, 0)

    @handles(ids.BANS, moderator=True)
    async def turn_bans(self, visit: Visit, page: int) -> None:
        await visit.show(
            bans_screen(visit.say, await visit.read(moderation.banned, page * PAGE, PAGE + 1), page)
        )

    @slash("casino close")
    async def close(self, visit: Visit, channel: Channel | None = None, reason: Why | None = None) -> None:
        place = Place(visit.guild, channel.id) if channel else visit.place
        if await visit.read(saved_tables.load, place.channel) is None:
            await visit.tell(visit.say("no-table-here"))
            return

        done: list[str] = []

        def close(turn: Turn) -> None:
            state = turn.state
            if not state.policy.is_open:
                raise Refusal(NotInHeat.CLOSE_TOURNAMENT_TABLE)
            effects = {
                "table-closed-hands": state.live,
                "table-closed-bets": any(sitter.bet for sitter in state.sitters),
                "table-closed-seats": state.in_use,
                "table-closed-rules": state.rule_set.name != state.terms.rules,
            }
            done[:] = (key for key, happens in effects.items() if happens)
            if done:
                leaving.close(turn)
                actions.record(turn.books, order(visit, reason), "close", channel=place.channel)

        await self.tables.change(place, close, visit.id)
        await visit.tell(" ".join(map(visit.say, ["table-closed", *done] if done else ["nothing-to-close"])))

    @slash("casino ledger")
    async def ledger(self, visit: Visit, member: discord.User) -> None:
        await _show_ledger(visit, person(visit, member), 0)

    @handles(ids.LEDGER, moderator=True)
    async def turn_ledger(self, visit: Visit, user: int, page: int) -> None:
        await _show_ledger(visit, Member(user, visit.say("deleted-player")), page)

    @slash("casino log")
    async def log(self, visit: Visit) -> None:
        await self.turn_log(visit, 0)

    @handles(ids.LOG, moderator=True)
    async def turn_log(self, visit: Visit, page: int) -> None:
        fetched = await visit.read(actions.listed, page * _LOG_PAGE, _LOG_PAGE + 1)
        await visit.show(log_screen(visit.say, fetched, page, _LOG_PAGE))


async def _adjust(
    visit: Visit,
    key: str,
    work: Callable[[Books, Order, Member, Amount], tuple[Cents, Cents]],
    by: Order,
    who: Member,
    typed: str,
) -> None:
    moved, balance = await visit.write(work, by, who, amount_of(typed))
    await visit.tell(visit.say(key, name=literal(who.name), chips=chips(moved), balance=chips(balance)))


async def _show_ledger(visit: Visit, who: Member, page: int) -> None:
    player = await visit.read(players.look_up, who)
    fetched = await visit.read(ledger.entries, player.account, page * PAGE, PAGE + 1)
    await visit.show(ledger_screen(visit.say, who.user, player.name, fetched, page))
