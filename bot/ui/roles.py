"""Discord's roles: which the bot may sell or award, and the calls that give and take them."""

import logging
from collections.abc import Awaitable
from enum import auto

import discord

from bot.blackjack.refusal import Reason, Refusal
from bot.shop.store.paying import NoSale
from bot.shop.store.roles import Grant, Obstacle
from bot.ui.discord_api.faults import FAULTS, NEEDS_TWO_FACTOR, UNKNOWN_GUILD, code, describe, is_transient

log = logging.getLogger(__name__)

_MODERATING = {
    *("administrator", "kick_members", "ban_members", "moderate_members", "mute_members", "deafen_members"),
    *("move_members", "mention_everyone", "view_audit_log", "pin_messages"),
}


class UnfitRole(Reason):
    """Why a role may not be sold, or be a prize."""

    BOT_CANNOT_MANAGE_ROLES = auto()
    ADMIN_CANNOT_MANAGE_ROLES = auto()
    ROLE_IS_MANAGED = auto()
    ROLE_IS_POWERFUL = auto()
    ROLE_ABOVE_BOT = auto()
    ROLE_ABOVE_ADMIN = auto()


def sellable(guild: discord.Guild | None, id_: int) -> discord.Role:
    """Returns the role, or refuses if the bot cannot give it or it confers power. Every sale checks this."""
    if not (guild and (role := guild.get_role(id_))):
        raise Refusal(NoSale.NOT_FOR_SALE)
    if role.managed or role.is_default():
        raise Refusal(UnfitRole.ROLE_IS_MANAGED)
    if _is_powerful(role.permissions) or any(
        _is_powerful(each.overwrites_for(role).pair()[0]) for each in guild.channels
    ):
        raise Refusal(UnfitRole.ROLE_IS_POWERFUL)
    if not guild.me.guild_permissions.manage_roles:
        raise Refusal(UnfitRole.BOT_CANNOT_MANAGE_ROLES)
    if role >= guild.me.top_role:
        raise Refusal(UnfitRole.ROLE_ABOVE_BOT)
    return role


def hidden_channels(guild: discord.Guild) -> list[int]:
    """The channels that the bot cannot view. Discord does not tell it what a role may do in them."""
    return [each.id for each in guild.channels if not each.permissions_for(guild.me).view_channel]


def require_may_give(admin: discord.Member, role: discord.Role) -> None:
    """Refuses an admin who could not give this role themselves."""
    if not admin.guild_permissions.manage_roles:
        raise Refusal(UnfitRole.ADMIN_CANNOT_MANAGE_ROLES)
    if role >= admin.top_role and admin.id != admin.guild.owner_id:
        raise Refusal(UnfitRole.ROLE_ABOVE_ADMIN)


class DiscordRoles:
    """Gives and takes roles on Discord. It is the shop's `RoleGiver`, and the champions' `PrizeGiver`."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._http = client.http
        self._obstacles: dict[int, Obstacle] = {}

    def obstacle(self, guild: int) -> Obstacle:
        return self._obstacles.get(guild, Obstacle.PERMISSIONS)

    def is_fit(self, guild: int, role: int) -> bool | None:
        if not (server := self._client.get_guild(guild)) or server.unavailable:
            return None
        try:
            sellable(server, role)
        except Refusal:
            return False
        return True

    async def give(self, grant: Grant) -> bool | None:
        fault = await self._fault_of(grant, self._http.add_role(grant.guild, grant.user, grant.role))
        if isinstance(fault, discord.RateLimited):  # the call was not made
            self._obstacles[grant.guild] = Obstacle.PAUSED
            return False
        return True if fault is None else None if is_transient(fault) else False

    async def holds(self, grant: Grant) -> bool | None:
        try:
            member = await self._http.get_member(grant.guild, grant.user)
        except FAULTS as fault:
            return None if is_transient(fault) else False
        return grant.role in map(int, member["roles"])

    async def take(self, grant: Grant) -> bool | None:
        if self._client.get_guild(grant.guild) is None:
            return None  # the bot has been removed, and may be added again
        fault = await self._fault_of(grant, self._http.remove_role(grant.guild, grant.user, grant.role))
        # A 404 for the member or the role means that the role is gone. A 404 for the server does not.
        if fault is None or (isinstance(fault, discord.NotFound) and fault.code != UNKNOWN_GUILD):
            return True
        return None if is_transient(fault) or code(fault) == UNKNOWN_GUILD else False

    async def _fault_of(self, grant: Grant, call: Awaitable[None]) -> Exception | None:
        try:
            await call
        except FAULTS as fault:
            log.warning("Could not change a member's role: %s", describe(fault))
            if not is_transient(fault):
                two_factor = code(fault) == NEEDS_TWO_FACTOR
                self._obstacles[grant.guild] = Obstacle.TWO_FACTOR if two_factor else Obstacle.PERMISSIONS
            return fault
        self._obstacles.pop(grant.guild, None)
        return None


def _is_powerful(permissions: discord.Permissions) -> bool:
    return any(
        granted and (name in _MODERATING or name.startswith("manage_")) for name, granted in permissions
    )
