"""`/casino settings`, `/casino set`, `/casino channels` and `/casino check`."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from discord.ext import commands

from bot.admin.screens import server_settings_screen
from bot.admin.setting_options import option_for, with_option
from bot.admin.store import configuring
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.settings import SETTINGS, Place, Setting
from bot.tables.registry import TableRegistry
from bot.tables.seating import betting
from bot.tables.store import saved_tables
from bot.tables.turn import Turn
from bot.text import time_zones
from bot.text.language import rule_set_named
from bot.ui.interactions import permissions
from bot.ui.interactions.cog_loader import slash
from bot.ui.interactions.options import Channel, Why, chips_of, order
from bot.ui.interactions.suggestions import suggest_rule_sets
from bot.ui.interactions.visit import Visit


@dataclass(eq=False)
class ServerSetup(commands.Cog):
    """The commands with which an admin reads and changes a server's settings."""

    tables: TableRegistry
    on_new_zone: Callable[[int], Awaitable[None]]

    def __post_init__(self) -> None:
        for key, setting in SETTINGS.items():
            setattr(self, key, self._command_for(key, setting))

    def _command_for(self, key: str, setting: Setting) -> Callable[..., Awaitable[None]]:
        option = option_for(setting)

        async def command(visit: Visit, reason: str | None = None, **given: Any) -> None:
            value = option.read(given.get(setting.option))
            note = option.notes[value is None]
            await self._change(visit, reason, partial(configuring.set_value, key=key, value=value), note)
            if setting.kind == "zone":
                await self.on_new_zone(visit.guild)

        with_option(command, setting.option, option)
        offers = {setting.option: option.offer} if option.offer else {}
        return slash(f"casino set {key.replace('_', '-')}", **offers)(command)

    @slash("casino settings")
    async def settings(self, visit: Visit) -> None:
        await _show_settings(visit)

    @slash("casino set rules", rules=suggest_rule_sets)
    async def rules(
        self, visit: Visit, rules: str, channel: Channel | None = None, reason: Why | None = None
    ) -> None:
        where = channel.id if channel else None
        await self._change(
            visit, reason, partial(configuring.set_default_rules, name=rule_set_named(rules), channel=where)
        )
        await self._restore_rules(visit, where)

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
            await self._restore_rules(visit, channel.id)
        elif await self._restore_rules(visit, channel.id):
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
        if not permissions.may_open_threads(visit):
            lines.append(say("check-threads"))
        if not await visit.read(lambda books: books.settings.allows(visit.place)):
            lines.append(say("check-channel-closed"))
        await visit.tell("\n".join(lines))

    async def _restore_rules(self, visit: Visit, channel: int | None) -> bool:
        """Puts tables at which a player chose the rules back on their default rules.

        An admin may want this even when the default has not changed. Returns False only if it is certain
        that no table had to change.
        """
        changed = finished = False

        def change(turn: Turn) -> None:
            nonlocal changed
            before = turn.state
            betting.restore_rules(turn, channel)
            changed = changed or turn.state is not before

        async def restore() -> None:
            nonlocal finished
            for chosen in await visit.read(saved_tables.with_chosen_rules):
                await self.tables.change(Place(visit.guild, chosen), change)
            finished = True

        await visit.store.clock.scheduler.run_now(restore)
        return changed or not finished

    async def _change(
        self,
        visit: Visit,
        reason: str | None,
        change: Callable[[Books, Order], None],
        note: str = "setting-saved",
    ) -> None:
        await visit.write(change, order(visit, reason))
        await self.tables.apply_outside_changes(visit.guild)
        await _show_settings(visit, visit.say(note))


async def _show_settings(visit: Visit, note: str | None = None) -> None:
    settings, season = await visit.read(lambda books: (books.settings, books.season))
    if (label := time_zones.zone_label(settings.time_zone)) != settings.time_zone:
        settings = settings.model_copy(update={"time_zone": visit.say("setting-fixed-offset", zone=label)})
    await visit.tell(server_settings_screen(visit.say, settings, season, note))
