"""Discord's roles: which the bot may sell or award, and the calls that give and take them."""

import logging
from collections.abc import Callable
from enum import auto

import discord

from bot.blackjack.refusal import Reason, Refusal
from bot.runtime.clock import TryAgain
from bot.store.role_changes import MemberRole, RoleOutcome
from bot.ui.discord_api.faults import (
    FAULTS,
    NEEDS_TWO_FACTOR,
    UNKNOWN_GUILD,
    UNKNOWN_MEMBER,
    code,
    describe,
    is_transient,
)
from bot.ui.discord_api.invites import grant_link
from bot.ui.discord_api.pacer import RequestPacer

log = logging.getLogger(__name__)

POWERS = (
    *("administrator", "kick_members", "ban_members", "moderate_members", "mute_members", "deafen_members"),
    *("move_members", "mention_everyone", "view_audit_log", "pin_messages"),
    *(name for name, _ in discord.Permissions() if name.startswith("manage_")),
)
"""The permissions that a role may not add to those of `@everyone`, if it is to be sold or won."""


class UnfitRole(Reason):
    """Why a role may not be sold, or be a prize."""

    NOT_FOR_SALE = auto()
    BOT_CANNOT_MANAGE_ROLES = auto()
    ADMIN_CANNOT_MANAGE_ROLES = auto()
    ROLE_IS_MANAGED = auto()
    ROLE_IS_POWERFUL = auto()
    ROLE_ABOVE_BOT = auto()
    ROLE_ABOVE_ADMIN = auto()


def sellable(guild: discord.Guild | None, id_: int) -> discord.Role:
    """Returns the role, or refuses if the bot cannot give it or it confers power. Every sale checks this."""
    if not (guild and (role := guild.get_role(id_))):
        raise Refusal(UnfitRole.NOT_FOR_SALE)
    if role.managed or role.is_default():
        raise Refusal(UnfitRole.ROLE_IS_MANAGED)
    everyone = guild.default_role
    grants = [("", role.permissions, everyone.permissions)]
    grants += [
        (str(each.id), allowed, each.permissions_for(everyone))
        for each in guild.channels
        if (allowed := each.overwrites_for(role).pair()[0]).value
    ]
    for channel, granted, usual in grants:
        if power := next(
            (name for name in POWERS if getattr(granted, name) and not getattr(usual, name)), None
        ):
            raise Refusal(UnfitRole.ROLE_IS_POWERFUL, permission=power, channels=channel)
    if not guild.me.guild_permissions.manage_roles:
        raise Refusal(UnfitRole.BOT_CANNOT_MANAGE_ROLES, link=grant_link(guild, manage_roles=True))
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
    """The calls that give and take roles on Discord. It is the `RoleKeeper`'s `RoleCalls`."""

    def __init__(self, client: discord.Client, pacer: RequestPacer, now: Callable[[], float]) -> None:
        self._client = client
        self._pacer = pacer
        self._now = now

    def obstacle(self, guild: int, role: int) -> RoleOutcome | None:
        if not (server := self._client.get_guild(guild)) or server.unavailable:
            return RoleOutcome.PAUSED
        try:
            sellable(server, role)
        except Refusal:
            return RoleOutcome.UNFIT
        return None

    async def give(self, whose: MemberRole) -> RoleOutcome:
        try:
            await self._client.http.add_role(*whose)
        except FAULTS as fault:
            return _outcome_of(fault)
        return RoleOutcome.DONE

    async def has(self, whose: MemberRole) -> bool:
        await self._pacer.take_spare_turn(self._now)  # every server's week may end at the same moment
        try:
            member = await self._client.http.get_member(whose.guild, whose.user)
        except FAULTS as fault:
            if is_transient(fault):
                raise TryAgain from None
            return False
        return whose.role in map(int, member["roles"])

    async def take(self, whose: MemberRole) -> RoleOutcome:
        if self._client.get_guild(whose.guild) is None:
            return RoleOutcome.PAUSED  # the bot has been removed, and may be added again
        try:
            await self._client.http.remove_role(*whose)
        except discord.NotFound as fault:  # a member or a role that is gone needs nothing taken
            return RoleOutcome.PAUSED if fault.code == UNKNOWN_GUILD else RoleOutcome.DONE
        except FAULTS as fault:
            return _outcome_of(fault)
        return RoleOutcome.DONE


def _outcome_of(fault: Exception) -> RoleOutcome:
    log.warning("Could not change a member's role: %s", describe(fault))
    if isinstance(fault, discord.RateLimited):
        return RoleOutcome.PAUSED
    if is_transient(fault):
        return RoleOutcome.UNKNOWN
    if code(fault) == UNKNOWN_MEMBER:
        return RoleOutcome.ABSENT
    return RoleOutcome.TWO_FACTOR if code(fault) == NEEDS_TWO_FACTOR else RoleOutcome.PERMISSIONS
