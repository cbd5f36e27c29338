"""`/casino settings`, `/casino set`, `/casino channels` and `/casino check`."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

import discord
from discord import app_commands

from bot.admin.screens import server_settings_screen
from bot.admin.store import configuring
from bot.blackjack.refusal import Refusal
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.settings import Place
from bot.tables.seating import betting
from bot.tables.store import saved_tables
from bot.tables.turn import Turn
from bot.text.language import CODES, rule_set_named
from bot.ui.interactions import permissions
from bot.ui.interactions.base_cog import BaseCog, slash
from bot.ui.interactions.options import BadOption, Channel, Why, chips_of, chips_or_none, order, time_zone_of
from bot.ui.interactions.suggestions import suggest_rule_sets, suggest_time_zones
from bot.ui.interactions.visit import Visit

P = ParamSpec("P")


class ServerSetup(BaseCog):
    """The commands with which an admin reads and changes a server's settings."""

    @slash("casino settings")
    async def settings(self, visit: Visit) -> None:
        await _show_settings(visit)

    @slash("casino set starting-chips")
    async def starting_chips(self, visit: Visit, chips: str, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "starting_chips", chips_or_none(chips))

    @slash("casino set daily")
    async def daily(self, visit: Visit, chips: str, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "daily", chips_or_none(chips))

    @slash("casino set top-up")
    async def top_up(self, visit: Visit, enabled: bool, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "top_up", enabled)

    @slash("casino set min-rounds")
    async def min_rounds(
        self, visit: Visit, rounds: app_commands.Range[int, 0, 10_000], reason: Why | None = None
    ) -> None:
        await self._change(visit, reason, configuring.set_value, "min_rounds", rounds)

    @slash("casino set time-zone", zone=suggest_time_zones)
    async def time_zone(self, visit: Visit, zone: str, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "time_zone", time_zone_of(zone))

    @slash("casino set gifts")
    async def gifts(self, visit: Visit, enabled: bool, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "gifts", enabled)

    @slash("casino set gift-cap")
    async def gift_cap(self, visit: Visit, chips: str, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "gift_cap", chips_of(chips))

    @slash("casino set hints")
    async def hints(self, visit: Visit, enabled: bool, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "hints", enabled)

    @slash("casino set player-rules")
    async def player_rules(self, visit: Visit, enabled: bool, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.set_value, "player_rules", enabled)

    @slash("casino set moderator-role")
    async def moderator_role(
        self, visit: Visit, role: discord.Role | None = None, reason: Why | None = None
    ) -> None:
        if role and role.is_default():
            raise Refusal(BadOption.ROLE_IS_EVERYONE)
        await visit.write(
            configuring.set_value, order(visit, reason), "moderator_role", role.id if role else None
        )
        await _show_settings(visit, visit.say("moderator-role-saved" if role else "moderator-role-cleared"))

    @slash("casino set bet-timer")
    async def bet_timer(
        self, visit: Visit, seconds: app_commands.Range[int, 5, 120], reason: Why | None = None
    ) -> None:
        await self._change(visit, reason, configuring.set_value, "bet_timer", seconds)

    @slash("casino set move-timer")
    async def move_timer(
        self, visit: Visit, seconds: app_commands.Range[int, 10, 300], reason: Why | None = None
    ) -> None:
        await self._change(visit, reason, configuring.set_value, "move_timer", seconds)

    @slash("casino set language", language=("auto", *CODES))
    async def language(self, visit: Visit, language: str, reason: Why | None = None) -> None:
        await self._change(
            visit, reason, configuring.set_value, "language", language if language in CODES else None
        )

    @slash("casino set rules", rules=suggest_rule_sets)
    async def rules(
        self, visit: Visit, rules: str, channel: Channel | None = None, reason: Why | None = None
    ) -> None:
        where = channel.id if channel else None
        await self._change(visit, reason, configuring.set_default_rules, rule_set_named(rules), where)
        await self._restore_rules(visit, where)

    @slash("casino set limits")
    async def limits(
        self, visit: Visit, min: str, max: str, channel: Channel | None = None, reason: Why | None = None
    ) -> None:
        where = channel.id if channel else None
        await self._change(visit, reason, configuring.set_limits, chips_of(min), chips_of(max), where)

    @slash("casino channels allow")
    async def allow(self, visit: Visit, channel: Channel, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.allow_channel, channel.id)

    @slash("casino channels remove")
    async def remove(self, visit: Visit, channel: Channel, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.remove_channel, channel.id)

    @slash("casino channels all")
    async def allow_all(self, visit: Visit, reason: Why | None = None) -> None:
        await self._change(visit, reason, configuring.allow_all_channels)

    @slash("casino channels reset")
    async def reset(self, visit: Visit, channel: Channel, reason: Why | None = None) -> None:
        if await visit.read(lambda books: channel.id in books.settings.rooms):
            await self._change(visit, reason, configuring.reset_channel, channel.id)
            await self._restore_rules(visit, channel.id)
        elif await self._restore_rules(visit, channel.id):
            # No setting has to change, but a player's choice of rules was undone, which belongs in the log.
            await self._change(visit, reason, configuring.reset_channel, channel.id)
        else:
            await visit.tell(visit.say("nothing-to-reset"))

    @slash("casino check")
    async def check(self, visit: Visit) -> None:
        permissions.require_membership(visit)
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
                await self.casino.tables.change(Place(visit.guild, chosen), change)
            finished = True

        await self.casino.clock.keep_trying(restore)
        return changed or not finished

    async def _change(
        self,
        visit: Visit,
        reason: str | None,
        change: Callable[Concatenate[Books, Order, P], None],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        await visit.write(change, order(visit, reason), *args, **kwargs)
        await self.casino.tables.apply_outside_changes(visit.guild)
        await _show_settings(visit, visit.say("setting-saved"))


async def _show_settings(visit: Visit, note: str | None = None) -> None:
    settings, season = await visit.read(lambda books: (books.settings, books.season))
    if (label := configuring.zone_label(settings.time_zone)) != settings.time_zone:
        settings = settings.model_copy(update={"time_zone": visit.say("setting-fixed-offset", zone=label)})
    await visit.tell(server_settings_screen(visit.say, settings, season, note))
