"""`/casino`: chips, bans, tables, seasons, and the record of it all."""

from collections.abc import Callable

import discord
from discord import ButtonStyle

from bot.blackjack.chips import Cents
from bot.casino import orders
from bot.store import actions, ledger, moderation, players, saved_tables, seasons
from bot.store.actions import Order
from bot.store.amounts import Amount
from bot.store.boards import Board
from bot.store.books import Books
from bot.store.players import Member
from bot.store.settings import Place
from bot.tables import seating
from bot.tables.turn import Turn
from bot.ui.controls import Button, Screen, control_id
from bot.ui.language import chips
from bot.ui.literal import literal
from bot.ui.permissions import Lacking, require_room
from bot.ui.screens.admin import ledger_screen, log_screen
from bot.ui.screens.leaderboard import board_screen, read_page
from bot.ui.screens.paging import PAGE
from bot.ui.visit import Visit
from cogs.admin_options import Channel, Why, order
from cogs.options import amount_of, person
from cogs.topic import Topic, control, slash
from cogs.wellbeing import cancel_button

_LOG_PAGE = 6


class Moderation(Topic):
    @slash("casino grant")
    async def grant(self, visit: Visit, member: discord.User, chips: str, reason: Why) -> None:
        await _adjust(visit, "granted", moderation.grant, order(visit, reason), person(visit, member), chips)

    @slash("casino take")
    async def take(self, visit: Visit, member: discord.User, amount: str, reason: Why) -> None:
        await _adjust(visit, "taken", moderation.take, order(visit, reason), person(visit, member), amount)

    @slash("casino ban")
    async def ban(self, visit: Visit, member: discord.User, reason: Why) -> None:
        who = person(visit, member)
        await orders.ban(self.casino, visit.guild, visit.id, order(visit, reason), who)
        await visit.tell(visit.say("banned", name=literal(who.name)))

    @slash("casino unban")
    async def unban(self, visit: Visit, member: discord.User, reason: Why | None = None) -> None:
        who = person(visit, member)
        await visit.write(moderation.unban, order(visit, reason), who)
        await visit.tell(visit.say("unbanned", name=literal(who.name)))

    @slash("casino close")
    async def close(self, visit: Visit, channel: Channel | None = None, reason: Why | None = None) -> None:
        place = Place(visit.guild, channel.id) if channel else visit.place
        if await visit.read(saved_tables.load, place.channel) is None:
            await visit.tell(visit.say("no-table-here"))
            return

        def close(turn: Turn) -> None:
            seating.close(turn)
            actions.record(turn.books, order(visit, reason), "close", channel=place.channel)

        await self.casino.floor.change(place, close, visit.id)
        await visit.tell(visit.say("table-closed"))

    @slash("casino ledger")
    async def ledger(self, visit: Visit, member: discord.User) -> None:
        await _show_ledger(visit, person(visit, member), 0)

    @control("ledger", admin=True)
    async def turn_ledger(self, visit: Visit, user: int, page: int) -> None:
        await _show_ledger(visit, Member(user, visit.say("deleted-player")), page)

    @slash("casino log")
    async def log(self, visit: Visit) -> None:
        await self.turn_log(visit, 0)

    @control("log", admin=True)
    async def turn_log(self, visit: Visit, page: int) -> None:
        fetched = await visit.read(actions.listed, page * _LOG_PAGE, _LOG_PAGE + 1)
        await visit.show(log_screen(visit.say, fetched, page, _LOG_PAGE))

    @slash("casino end-season")
    async def preview_season_end(self, visit: Visit, reason: Why | None = None) -> None:
        def preview(books: Books) -> Screen:
            books.require_season()
            say = visit.say
            words = say(
                "season-preview",
                season=books.season,
                count=seasons.player_count(books),
                tables=saved_tables.in_play(books),
                chips=chips(books.settings.starting_chips),
            )
            embed = board_screen(say, read_page(books, Board(), 0, None), None).embed
            assert embed
            # A reason is too long for a button's id, so it rides in the footer, which shows no markdown.
            embed.set_footer(text=reason)
            confirm = Button(
                say("button-end-season"), control_id("end-season", books.season), ButtonStyle.danger
            )
            return Screen(words, embed, [[confirm, cancel_button(visit)]])

        require_room(visit, Lacking.CANNOT_ANNOUNCE)
        await self.desk.presence.check(visit.interaction.guild, Board(), 0)
        await visit.tell(await visit.read(preview))

    @control("end-season", admin=True)
    async def end_season(self, visit: Visit, season: int) -> None:
        require_room(visit, Lacking.CANNOT_ANNOUNCE)
        embeds = visit.interaction.message.embeds if visit.interaction.message else []
        reason = embeds[0].footer.text if embeds else None
        await orders.end_season(self.casino, visit.place, visit.id, order(visit, reason), season)
        await visit.show(visit.say("season-ending", season=season))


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
