"""`/shop` and `/casino shop`."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from bot.competition.screens.scoreboard import reset_lines
from bot.shop.screens import NO_TITLE, hidden_channels_question, role_question, shop_screen, title_question
from bot.shop.store import paying, roles, titles
from bot.shop.store.roles import Offer
from bot.store import players
from bot.text.language import moment
from bot.ui import control_ids
from bot.ui.discord_api.faults import FAULTS
from bot.ui.interactions.base_cog import BaseCog, handles, slash
from bot.ui.interactions.options import chips_of, order
from bot.ui.interactions.permissions import require_may_hand_out
from bot.ui.interactions.router import InteractionRouter
from bot.ui.interactions.visit import Visit
from bot.ui.roles import DiscordRoles, UnfitRole, hidden_channels, sellable

_OUTCOMES = {True: "shop-role-given", False: "shop-role-failed", None: "shop-role-unknown"}


class Shop(BaseCog):
    """Selling titles and roles for chips."""

    def __init__(self, desk: InteractionRouter, tree: app_commands.CommandTree[Any]) -> None:
        super().__init__(desk, tree)
        self._roles = DiscordRoles(tree.client)
        self.casino.role_sales.giver = self.casino.champion_roles.giver = self._roles

    @slash("shop")
    async def shop(self, visit: Visit) -> None:
        if not await self._give_back(visit):
            await _show_shop(visit)

    @handles(control_ids.SHOP)
    async def choose(self, visit: Visit) -> None:
        choice, player = visit.typed, await visit.read(players.look_up, visit.member)
        if choice in titles.PRICES and choice not in player.titles.split():
            await visit.read(paying.require_means, visit.member, titles.PRICES[choice])
            await visit.show(title_question(visit.say, choice))
        elif not choice.isdecimal():
            await self.wear(visit, "" if choice == NO_TITLE else choice)
        elif not await self._give_back(visit):
            offer = await visit.read(roles.offer_of, int(choice))
            held = _holds(visit, sellable(visit.interaction.guild, offer.role))
            await visit.read(roles.require_may_buy, visit.member.user, offer.role, holds_it=held)
            await visit.read(paying.require_means, visit.member, offer.price)
            until = (await visit.read(roles.timed, visit.member.user)).get(offer.role)
            await visit.show(role_question(visit.say, visit.id, offer, extends=bool(until), until=until))

    @handles(control_ids.BUY_TITLE)
    async def wear(self, visit: Visit, title: str) -> None:
        await visit.write(titles.wear, visit.member, title)
        await _show_shop(visit, visit.say("shop-title-worn" if title else "shop-title-off"))

    @handles(control_ids.BUY_ROLE)
    async def buy_role(self, visit: Visit, quote: int, role: int, price: int, days: int) -> None:
        async def tell_later(given: bool) -> None:
            with suppress(*FAULTS):
                if not visit.expired:
                    await visit.tell(
                        visit.say("shop-role-given" if given else "shop-role-refunded", role=f"<@&{role}>")
                    )

        if await self._give_back(visit):
            return
        held = _holds(visit, sellable(visit.interaction.guild, role))
        extends = role in await visit.read(roles.timed, visit.member.user)
        given = await self.casino.role_sales.sell(
            visit.guild, quote, visit.member, Offer(role, price, days), holds_it=held, tell_later=tell_later
        )
        until = (await visit.read(roles.timed, visit.member.user)).get(role)
        if given and until:
            key = "shop-role-extended" if extends else "shop-role-given-until"
            note = visit.say(key, role=f"<@&{role}>", date=moment(until, "f"))
        else:
            note = visit.say(_OUTCOMES[given], role=f"<@&{role}>", cause=self._cause(visit))
        await _show_shop(visit, note, just_given=[role] if given else [])

    @slash("casino shop add")
    async def add(
        self,
        visit: Visit,
        role: discord.Role,
        price: str,
        days: app_commands.Range[int, 1, 365] | None = None,
    ) -> None:
        offer = Offer(role.id, chips_of(price), days or 0)
        if hidden := hidden_channels(require_may_hand_out(visit, role.id).guild):
            await visit.read(roles.require_may_add, offer)
            await visit.tell(hidden_channels_question(visit.say, offer, hidden))
        else:
            await self.sell(visit, *offer)

    @handles(control_ids.SELL_ROLE, admin=True)
    async def sell(self, visit: Visit, role: int, price: int, days: int) -> None:
        mention = require_may_hand_out(visit, role).mention
        await visit.write(roles.add, order(visit, None), Offer(role, price, days))
        await _show_shop(visit, visit.say("shop-added", role=mention))

    @slash("casino shop remove")
    async def remove(self, visit: Visit, role: discord.Role) -> None:
        await visit.write(roles.remove, order(visit, None), role.id)
        await _show_shop(visit, visit.say("shop-removed", role=role.mention))

    @commands.Cog.listener()
    async def on_guild_role_delete(self, role: discord.Role) -> None:
        with suppress(Refusal):  # the shop leaves out a role that is gone in any case
            await self.casino.read(role.guild.id, roles.offer_of, role.id)
            await self.casino.write(role.guild.id, None, roles.forget, role.id)

    async def _give_back(self, visit: Visit) -> bool:
        """Gives a member back the roles that they lost by leaving the server.

        Returns whether it showed the shop.
        """
        member, lines, given = visit.interaction.user, [], []
        if not (isinstance(member, discord.Member) and member.joined_at):
            return False
        for grant in await visit.read(roles.lost_by_leaving, member.id, member.joined_at.timestamp()):
            if not member.get_role(grant.role):
                try:
                    mention = sellable(visit.interaction.guild, grant.role).mention
                except Refusal as refusal:  # an admin can help, unless the role is deleted or unsafe
                    if refusal.reason in (UnfitRole.BOT_CANNOT_MANAGE_ROLES, UnfitRole.ROLE_ABOVE_BOT):
                        cause = visit.say("shop-cause-permissions")
                        lines.append(visit.say("shop-not-given-back", role=f"<@&{grant.role}>", cause=cause))
                    continue
                if not (outcome := await self._roles.give(grant)):
                    cause = self._cause(visit) if outcome is False else visit.say("shop-cause-unknown")
                    lines.append(visit.say("shop-not-given-back", role=mention, cause=cause))
                    break
                lines.append(visit.say("shop-given-back", role=mention))
                given.append(grant.role)
            await self.casino.write(visit.guild, None, roles.note_given, grant)
        if lines:
            await _show_shop(visit, "\n".join(lines), just_given=given)
        return bool(lines)

    def _cause(self, visit: Visit) -> str:
        return visit.say(f"shop-cause-{self._roles.obstacle(visit.guild)}")


def _holds(visit: Visit, role: discord.Role) -> bool:
    member = visit.interaction.user
    return isinstance(member, discord.Member) and member.get_role(role.id) is not None


async def _show_shop(visit: Visit, note: str | None = None, just_given: Collection[int] = ()) -> None:
    member, guild = visit.member, visit.interaction.guild
    player, offers, timed = await visit.read(
        lambda books: (players.look_up(books, member), roles.offers(books), roles.timed(books, member.user))
    )
    resets = reset_lines(visit.say, await visit.read(lambda books: books.settings))
    named = {offer: role.name for offer in offers if guild and (role := guild.get_role(offer.role))}
    ended = {role for role, until in timed.items() if until <= visit.casino.clock.now()}
    own = visit.interaction.user.roles if isinstance(visit.interaction.user, discord.Member) else []
    held = {*just_given, *(role.id for role in own)} - ended
    await visit.show(shop_screen(visit.say, player, named, timed, note, held, resets))
