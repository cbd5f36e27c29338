"""`/shop` and `/casino shop`."""

from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from bot.store.economy import players
from bot.store.shop import paying, roles, titles
from bot.store.shop.roles import Offer
from bot.ui import control_ids
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import chips_of, order
from bot.ui.interactions.permissions import require_membership
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.visit import Visit
from bot.ui.roles import DiscordRoles, require_may_give, sellable
from bot.ui.screens.shop import NO_TITLE, role_question, shop_screen, title_question

_OUTCOMES = {True: "shop-role-given", False: "shop-role-failed", None: "shop-role-unknown"}


class Shop(BaseCog):
    """Titles and roles, for chips."""

    def __init__(self, desk: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(desk, tree)
        self.casino.role_sales.giver = DiscordRoles(tree.client)

    @slash("shop")
    async def shop(self, visit: Visit) -> None:
        await _show_shop(visit)

    @handles(control_ids.SHOP)
    async def choose(self, visit: Visit) -> None:
        choice, player = visit.typed, await visit.read(players.look_up, visit.member)
        if choice in titles.PRICES and choice not in player.titles.split():
            await visit.read(paying.require_means, visit.member, titles.PRICES[choice])
            await visit.show(title_question(visit.say, choice))
        elif not choice.isdecimal():
            await self.wear(visit, "" if choice == NO_TITLE else choice)
        else:
            offer = await visit.read(roles.offer_of, int(choice))
            held = _holds(visit, sellable(visit.interaction.guild, offer.role))
            await visit.read(roles.require_may_buy, visit.member.user, offer.role, holds_it=held)
            await visit.read(paying.require_means, visit.member, offer.price)
            await visit.show(role_question(visit.say, visit.id, offer, extends=held))

    @handles(control_ids.BUY_TITLE)
    async def wear(self, visit: Visit, title: str) -> None:
        await visit.write(titles.wear, visit.member, title)
        await _show_shop(visit, visit.say("shop-title-worn" if title else "shop-title-off"))

    @handles(control_ids.BUY_ROLE)
    async def buy_role(self, visit: Visit, quote: int, role: int, price: int, days: int) -> None:
        held = _holds(visit, sellable(visit.interaction.guild, role))
        given = await self.casino.role_sales.sell(
            visit.guild, quote, visit.member, Offer(role, price, days), holds_it=held
        )
        await _show_shop(visit, visit.say(_OUTCOMES[given], role=f"<@&{role}>"))

    @slash("casino shop add")
    async def add(
        self,
        visit: Visit,
        role: discord.Role,
        price: str,
        days: app_commands.Range[int, 1, 365] | None = None,
    ) -> None:
        require_membership(visit)
        assert isinstance(visit.interaction.user, discord.Member)
        require_may_give(visit.interaction.user, sellable(visit.interaction.guild, role.id))
        await visit.write(roles.add, order(visit, None), Offer(role.id, chips_of(price), days or 0))
        await _show_shop(visit, visit.say("shop-added", role=role.mention))

    @slash("casino shop remove")
    async def remove(self, visit: Visit, role: discord.Role) -> None:
        await visit.write(roles.remove, order(visit, None), role.id)
        await _show_shop(visit, visit.say("shop-removed", role=role.mention))

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        with suppress(Refusal):  # the shop leaves out a role that is gone in any case
            await self.casino.read(role.guild.id, roles.offer_of, role.id)
            await self.casino.write(role.guild.id, None, roles.forget, role.id)


def _holds(visit: Visit, role: discord.Role) -> bool:
    member = visit.interaction.user
    return isinstance(member, discord.Member) and member.get_role(role.id) is not None


async def _show_shop(visit: Visit, note: str | None = None) -> None:
    member, guild = visit.member, visit.interaction.guild
    player, offers, timed = await visit.read(
        lambda books: (players.look_up(books, member), roles.offers(books), roles.timed(books, member.user))
    )
    named = {offer: role.name for offer in offers if guild and (role := guild.get_role(offer.role))}
    await visit.show(shop_screen(visit.say, player, named, timed, note))
