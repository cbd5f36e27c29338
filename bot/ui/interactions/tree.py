"""The command tree: its words in every language, and keeping Discord's copy of it current."""

import asyncio
import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.runtime.clock import Clock, TryAgain
from bot.runtime.limits import RateLimiter
from bot.text.language import ENGLISH, language
from bot.ui.discord_api.faults import FAULTS, describe, is_transient

log = logging.getLogger(__name__)

LISTED_TWICE = (
    "The commands are also global, so the server of DEV_GUILD_ID lists each twice."
    " Clear DEV_GUILD_ID, or develop with a second application."
)
_COMPARED = {
    *("name", "name_localizations", "description", "description_localizations", "type", "options"),
    *("required", "choices", "value", "autocomplete", "channel_types", "default_member_permissions"),
    *("min_value", "max_value", "min_length", "max_length"),
}
_SETS = {"channel_types", "contexts", "integration_types"}
_SUBCOMMANDS = {
    discord.AppCommandOptionType.subcommand.value,
    discord.AppCommandOptionType.subcommand_group.value,
}
_START_WAITS = 2
_GLOBAL_ONLY = {"contexts", "integration_types"}


def phrase(key: str) -> app_commands.locale_str:
    """A command's name or description, which `Translator` gives in each language."""
    return app_commands.locale_str(language()(key), key=key)


class Translator(app_commands.Translator):
    """Gives discord.py the commands' words from the Fluent files."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say = language(locale.value)
        return say(string.extras["key"]) if say.code != ENGLISH and "key" in string.extras else None


async def payloads(
    tree: app_commands.CommandTree[Any], guild: discord.Object | None = None
) -> list[dict[str, Any]]:
    return [
        await command.get_translated_payload(tree, Translator()) for command in tree.get_commands(guild=guild)
    ]


async def registered(client: discord.Client, guild_id: int | None = None) -> list[dict[str, Any]]:
    """The commands that Discord has: the global ones, or one server's own."""
    scope = f"/guilds/{guild_id}" if guild_id else ""
    # Not `fetch_commands`, which leaves the translations out.
    route = Route("GET", f"/applications/{client.application_id}{scope}/commands")
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def is_synced(tree: app_commands.CommandTree[Any], guild_id: int | None, ids: dict[str, int]) -> bool:
    """Whether Discord's copy of the commands is the same as ours. It fills `ids` with each command's id."""
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
    keys = _COMPARED if guild else _COMPARED | _GLOBAL_ONLY
    theirs, ours = await registered(tree.client, guild_id), await payloads(tree, guild)
    ids.update({command["name"]: int(command["id"]) for command in theirs})
    return {c["name"]: _essence(c, keys) for c in theirs} == {c["name"]: _essence(c, keys) for c in ours}


@dataclass(eq=False)
class CommandSync:
    """Sends the commands to Discord at the start.

    If Discord is slow or failing, the sending goes on while the bot plays.
    """

    tree: app_commands.CommandTree[Any]
    clock: Clock
    guild_id: int | None
    ids: dict[str, int] = field(default_factory=dict)
    """Each command's id by its name, once Discord has given them."""
    _task: asyncio.Task[None] | None = None
    _clearings: RateLimiter = field(default_factory=lambda: RateLimiter(1, 3600))
    _started: bool = False
    _refusal: Exception | None = None

    async def start(self) -> None:
        """Starts sending the commands, and waits briefly for the outcome.

        It raises if Discord refuses them outright in that time, as it does for a wrong DEV_GUILD_ID.
        """
        self._task = self.clock.create_task(self.clock.scheduler.run_now(self._sync))
        await asyncio.wait([self._task], timeout=_START_WAITS)
        self._started = True
        if self._refusal:
            raise self._refusal

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _sync(self) -> None:
        self._task, guild_id = asyncio.current_task(), self.guild_id
        try:
            if not await is_synced(self.tree, guild_id, self.ids):
                synced = await self.tree.sync(guild=discord.Object(guild_id) if guild_id else None)
                self.ids.update({command.name: command.id for command in synced})
                log.info(
                    "Synced %d commands %s", len(synced), f"to server {guild_id}" if guild_id else "globally"
                )
            if guild_id and await registered(self.tree.client):
                log.warning(LISTED_TWICE)
        except FAULTS as fault:
            if is_transient(fault):
                log.warning("Could not send the commands, and will try again: %s", describe(fault))
                raise TryAgain from None
            self._refusal = fault
            if self._started:
                log.error("Discord refused the commands: %s", describe(fault))

    def clear_copies(self, guild_ids: list[int]) -> None:
        """Removes, in the background, any commands that an earlier DEV_GUILD_ID left in these servers."""
        if not self.guild_id and self._clearings.try_acquire(tuple(guild_ids), self.clock.now()):
            self.clock.start(partial(self._clear_copies, guild_ids))

    async def _clear_copies(self, guild_ids: Iterable[int]) -> None:
        for guild_id in guild_ids:
            try:
                if await registered(self.tree.client, guild_id):
                    await self.tree.sync(guild=discord.Object(guild_id))
                    log.info("Removed the second copy of the commands from server %d", guild_id)
            except discord.Forbidden:
                continue  # this server added the bot without its commands
            except FAULTS as fault:
                log.warning("Could not look for a second copy of the commands: %s", describe(fault))
                return


def _essence(part: Any, keys: set[str]) -> Any:
    """A command's JSON without what Discord adds, or drops as a default."""
    return {
        key: _comparable(key, value, keys)
        for key, value in part.items()
        if key in keys and value is not False and value not in (None, [], {})
    }


def _comparable(key: str, value: Any, keys: set[str]) -> Any:
    """Returns a field's value in a form that can be compared.

    Order is kept only where members see it, which is in a command's options and choices.
    """
    if key in _SETS:
        return set(map(str, value))
    if key == "options" and value[0]["type"] in _SUBCOMMANDS:
        return {each["name"]: _essence(each, keys) for each in value}
    if isinstance(value, list):
        return [_essence(each, keys) for each in value]
    return value if key.endswith("localizations") else str(value)
