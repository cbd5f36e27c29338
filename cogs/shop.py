"""`/shop` and `/casino shop`."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from bot.competition.store.champion_roles import is_prize
from bot.shop import ids
from bot.shop.role_sales import RoleSales
from bot.shop.screens import NO_TITLE, hidden_channels_question, role_question, shop_screen, title_question
from bot.shop.store import paying, roles, titles
from bot.shop.store.roles import Offer
from bot.store import players
from bot.store.role_changes import RoleOutcome
from bot.text.language import moment
from bot.ui.discord_api.faults import FAULTS
from bot.ui.discord_api.roles import UnfitRole, hidden_channels, sellable
from bot.ui.interactions.cog_loader import handles, slash
from bot.ui.interactions.options import chips_of, order
from bot.ui.interactions.permissions import require_may_hand_out
from bot.ui.interactions.visit import Visit
from bot.ui.role_keeper import RoleKeeper
from bot.ui.screens.resets import reset_lines


@dataclass(eq=False)
class Shop(commands.Cog):
    """Selling titles and roles for chips."""

    sales: RoleSales
    keeper: RoleKeeper

    @slash("shop")
    async def shop(self, visit: Visit) -> None:
        if not await self._give_back(visit):
            await _show_shop(visit)

    @handles(ids.SHOP)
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
            await visit.show(role_question(visit.say, visit.id, offer, until))

    @handles(ids.BUY_TITLE)
    async def wear(self, visit: Visit, title: str) -> None:
        await visit.write(titles.wear, visit.member, title)
        await _show_shop(visit, visit.say("shop-title-worn" if title else "shop-title-off"))

    @handles(ids.BUY_ROLE)
    async def buy_role(self, visit: Visit, quote: int, role: int, price: int, days: int) -> None:
        mention = f"<@&{role}>"

        async def tell_later(given: bool) -> None:
            with suppress(*FAULTS):
                if not visit.expired:
                    key = "shop-role-given" if given else "shop-role-refunded"
                    await visit.tell(visit.say(key, role=mention))

        if await self._give_back(visit):
            return
        held = _holds(visit, sellable(visit.interaction.guild, role))
        extends = role in await visit.read(roles.timed, visit.member.user)
        outcome = await self.sales.sell(
            visit.guild, quote, visit.member, Offer(role, price, days), tell_later, holds_it=held
        )
        until = (await visit.read(roles.timed, visit.member.user)).get(role)
        if (given := outcome is RoleOutcome.DONE) and until:
            key = "shop-role-extended" if extends else "shop-role-given-until"
            note = visit.say(key, role=mention, date=moment(until, "f"))
        else:
            key = "given" if given else "unknown" if outcome is RoleOutcome.UNKNOWN else "failed"
            cause = "" if given else visit.say(f"shop-cause-{outcome}")
            note = visit.say(f"shop-role-{key}", role=mention, cause=cause)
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
            await visit.read(roles.require_may_add, offer, is_prize)
            await visit.tell(hidden_channels_question(visit.say, offer, hidden))
        else:
            await self.sell(visit, *offer)

    @handles(ids.SELL_ROLE, admin=True)
    async def sell(self, visit: Visit, role: int, price: int, days: int) -> None:
        mention = require_may_hand_out(visit, role).mention
        await visit.write(roles.add, order(visit, None), Offer(role, price, days), is_prize)
        await _show_shop(visit, visit.say("shop-added", role=mention))

    @slash("casino shop remove")
    async def remove(self, visit: Visit, role: discord.Role) -> None:
        await visit.write(roles.remove, order(visit, None), role.id)
        await _show_shop(visit, visit.say("shop-removed", role=role.mention))

    async def _give_back(self, visit: Visit) -> bool:
        """Gives a member back the roles that they lost by leaving the server.

        Returns whether it showed the shop.
        """
        member, lines, given = visit.interaction.user, [], []
        if not (isinstance(member, discord.Member) and member.joined_at):
            return False
        for purchase in await visit.read(roles.lost_by_leaving, member.id, member.joined_at.timestamp()):
            role = purchase.whose.role
            mention = f"<@&{role}>"
            if not member.get_role(role):
                try:
                    sellable(visit.interaction.guild, role)
                except Refusal as refusal:  # an admin can help, unless the role is deleted or unsafe
                    if refusal.reason in (UnfitRole.BOT_CANNOT_MANAGE_ROLES, UnfitRole.ROLE_ABOVE_BOT):
                        cause = visit.say("shop-cause-permissions")
                        lines.append(visit.say("shop-not-given-back", role=mention, cause=cause))
                    continue
                if (outcome := await self.keeper.give(purchase.whose)) is not RoleOutcome.DONE:
                    cause = visit.say(f"shop-cause-{outcome}")
                    lines.append(visit.say("shop-not-given-back", role=mention, cause=cause))
                    break
                lines.append(visit.say("shop-given-back", role=mention))
                given.append(role)
            await visit.store.update(visit.guild, roles.note_given, purchase)
        if lines:
            await _show_shop(visit, "\n".join(lines), just_given=given)
        return bool(lines)


def _holds(visit: Visit, role: discord.Role) -> bool:
    member = visit.interaction.user
    return isinstance(member, discord.Member) and member.get_role(role.id) is not None


async def _show_shop(visit: Visit, note: str | None = None, just_given: Collection[int] = ()) -> None:
    member, guild = visit.member, visit.interaction.guild
    player, offers, timed = await visit.read(
        lambda books: (players.look_up(books, member), roles.offers(books), roles.timed(books, member.user))
    )
    resets = reset_lines(visit.say, await visit.read(lambda books: books.settings), visit.arrived)
    named = {offer: role.name for offer in offers if guild and (role := guild.get_role(offer.role))}
    ended = {role for role, until in timed.items() if until <= visit.store.clock.now()}
    own = visit.interaction.user.roles if isinstance(visit.interaction.user, discord.Member) else []
    held = {*just_given, *(role.id for role in own)} - ended
    await visit.show(shop_screen(visit.say, player, named, timed, note, held, resets))
