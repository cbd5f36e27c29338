"""`/casino set`, `/casino channels` and `/casino check`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from discord.ext import commands

from bot.admin.screens.questions import zone_question
from bot.admin.setting_changes import Change, SettingChanges
from bot.admin.setting_options import option_for, with_option
from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.store.settings import SETTINGS, Setting
from bot.text.language import rule_set_named
from bot.ui.interactions import permissions
from bot.ui.interactions.cog_loader import slash
from bot.ui.interactions.options import BadOption, Channel, Why, chips_of
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class ServerSetup(commands.Cog):
    """The commands with which an admin changes a server's settings."""

    changes: SettingChanges

    def __post_init__(self) -> None:
        for key, setting in SETTINGS.items():
            setattr(self, key, self._command_for(key, setting))

    def _command_for(self, key: str, setting: Setting) -> Callable[..., Awaitable[None]]:
        option = option_for(setting)

        async def command(visit: Visit, reason: str | None = None, **given: Any) -> None:
            try:
                await visit.tell(await self.changes.set_value(visit, key, given.get(setting.option), reason))
            except Refusal as refusal:
                if refusal.reason is not BadOption.AMBIGUOUS_TIME_ZONE:
                    raise
                await visit.tell(zone_question(visit.say, refusal, visit.store.clock.now()))

        with_option(command, setting.option, option)
        offers = {setting.option: option.offer} if option.offer else {}
        return slash(f"casino set {key.replace('_', '-')}", **offers)(command)

    @slash("casino set rules", rules=suggest_rule_sets)
    async def rules(
        self, visit: Visit, rules: str, channel: Channel | None = None, reason: Why | None = None
    ) -> None:
        where = channel.id if channel else None
        await self._change(
            visit, reason, partial(configuring.set_default_rules, name=rule_set_named(rules), channel=where)
        )
        await self.changes.restore_rules(visit, where)

    @slash("casino set limits")
    async def limits(
        self, visit: Visit, min: str, max: str, channel: Channel | None = None, reason: Why | None = None
    ) -> None:
        where = channel.id if channel else None
        change = partial(configuring.set_limits, least=chips_of(min), most=chips_of(max), channel=where)
        await self._change(visit, reason, change)

    @slash("casino channels allow")
    async def allow(self, visit: Visit, channel: Channel, reason: Why | None = None) -> None:
        await self._change(visit, reason, partial(configuring.allow_channel, channel=channel.id))

    @slash("casino channels remove")
    async def remove(self, visit: Visit, channel: Channel, reason: Why | None = None) -> None:
        await self._change(visit, reason, partial(configuring.remove_channel, channel=channel.id))

    @slash("casino channels all")
    async def allow_all(self, visit: Visit, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.allow_all_channels)

    @slash("casino channels reset")
    async def reset(self, visit: Visit, channel: Channel, reason: Why | None = None) -> None:
        if await visit.read(lambda books: channel.id in books.settings.rooms):
            await self._change(visit, reason, partial(configuring.reset_channel, channel=channel.id))
            await self.changes.restore_rules(visit, channel.id)
        elif await self.changes.restore_rules(visit, channel.id):
            # No setting has to change, but a player's choice of rules was undone, which belongs in the log.
            await self._change(visit, reason, partial(configuring.reset_channel, channel=channel.id))
        else:
            await visit.tell(visit.say("nothing-to-reset"))

    @slash("casino check")
    async def check(self, visit: Visit) -> None:
        permissions.require_membership(visit)
        permissions.require_not_timed_out(visit)
        say, lacking = visit.say, permissions.missing(visit)
        lines = [say("check-missing"), *(f"- {name}" for name in lacking)] if lacking else []
        if permissions.is_outside_thread(visit):
            lines.append(say("refused-not-in-thread"))
        lines = lines or [say("check-fine")]
        if not permissions.may_open_threads(visit.interaction.app_permissions):
            lines.append(say("check-threads"))
        if not await visit.read(lambda books: books.settings.allows(visit.place)):
            lines.append(say("check-channel-closed"))
        if link := permissions.link_to_manage_roles(visit):
            lines.append(say("check-roles", link=f"<{link}>"))
        await visit.tell("\n".join(lines))

    async def _change(self, visit: Visit, reason: str | None, change: Change) -> None:
        await visit.tell(await self.changes.make(visit, change, reason))
