"""Turns the marked methods of cogs into commands and controls, with their words from Fluent."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

import discord
from discord import app_commands
from discord.ext import commands

from bot.blackjack.refusal import Refusal
from bot.store import players
from bot.store.servers import Store
from bot.text.language import language, typed_in
from bot.ui.control_ids import ControlId
from bot.ui.interactions.permissions import require_admin, require_moderator
from bot.ui.interactions.router import InteractionRouter, NotHandled
from bot.ui.interactions.tree import phrase
from bot.ui.interactions.visit import Visit

Method = Callable[..., Awaitable[None]]
M = TypeVar("M", bound=Method)
Suggest = Callable[[Store, discord.Interaction, str], Coroutine[Any, Any, Sequence[tuple[str, str]]]]
_Cog = TypeVar("_Cog")
_Arguments = TypeVarTuple("_Arguments")

ADMIN_GROUP = "casino"
_FOR_MODERATORS = {"close", "ban", "unban", "bans", "ledger", "log"}
"""The commands of the admin group that a moderator may use too."""


class _Slash(NamedTuple):
    path: list[str]
    offers: Mapping[str, Sequence[str] | Suggest]


class _Control(NamedTuple):
    name: str
    admin: bool
    moderator: bool


def slash(path: str, **offers: Sequence[str] | Suggest) -> Callable[[M], M]:
    """Marks a method as a slash command.

    Each of `offers` gives an option its choices, or its autocomplete.
    """
    return _marked(_Slash(path.split(), offers))


def handles(
    control: ControlId[*_Arguments], *, admin: bool = False, moderator: bool = False
) -> Callable[
    [Callable[[_Cog, Visit, *_Arguments], Awaitable[None]]],
    Callable[[_Cog, Visit, *_Arguments], Awaitable[None]],
]:
    """Marks a method as the answer to a button, menu or form. The id's arguments fill its parameters."""
    return _marked(_Control(control.name, admin, moderator))


def _marked(mark: _Slash | _Control) -> Callable[[M], M]:
    def decorate(method: M) -> M:
        vars(method).setdefault("marks", []).append(mark)
        return method

    return decorate


@dataclass(eq=False)
class CogLoader:
    """Adds a cog's `@slash` and `@handles` methods to the bot. The router calls each with a `Visit`."""

    tree: app_commands.CommandTree[Any]
    router: InteractionRouter
    store: Store

    def load(self, cog: commands.Cog) -> None:
        for name, member in {**vars(cog), **vars(type(cog))}.items():
            for mark in getattr(member, "marks", ()):
                if isinstance(mark, _Slash):
                    self._add_command(getattr(cog, name), mark)
                else:
                    self._add_control(getattr(cog, name), mark)

    def _add_control(self, method: Method, mark: _Control) -> None:
        _, *kinds = (parameter.annotation for parameter in inspect.signature(method).parameters.values())

        async def handle(visit: Visit, arguments: str) -> None:
            if mark.admin:
                require_admin(visit)
            if mark.moderator:
                await require_moderator(visit)
            try:
                parts = arguments.split(":", len(kinds) - 1) if kinds else []
                values = [kind(part) for kind, part in zip(kinds, parts, strict=True)]
            except ValueError:
                raise Refusal(NotHandled.UNKNOWN_CONTROL) from None
            await method(visit, *values)

        self.router.controls[mark.name] = handle

    def _add_command(self, method: Method, mark: _Slash) -> None:
        async def callback(interaction: discord.Interaction, **options: Any) -> None:
            async def handle(visit: Visit) -> None:
                if mark.path[0] == ADMIN_GROUP and mark.path[1] in _FOR_MODERATORS:
                    await require_moderator(visit)
                elif mark.path[0] == ADMIN_GROUP:
                    require_admin(visit)
                if mark.path != ["blackjack"]:  # a bet stores the name anyway, and should not wait for a read
                    await _note_name(visit)
                await method(visit, **options)

            await self.router.dispatch(interaction, handle)

        # discord.py reads a command's options from its callback's signature.
        callback.__signature__ = signature = inspect.signature(method)  # type: ignore[attr-defined]
        for option in list(signature.parameters)[1:]:
            self._describe(callback, mark, option)
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            **_words(mark.path), callback=callback
        )
        self._parent(mark.path).add_command(
            command if len(mark.path) > 1 else app_commands.guild_only(command)
        )

    def _describe(self, callback: Any, mark: _Slash, option: str) -> None:
        own = f"option-{'-'.join(mark.path)}-{option}"
        key = own if language().has(own) else f"option-{option}"
        app_commands.rename(**{option: phrase(key)})(callback)
        app_commands.describe(**{option: phrase(f"{key}.about")})(callback)
        offer = mark.offers.get(option)
        if callable(offer):

            async def suggest(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
                found: Sequence[tuple[str, str]] = []
                typed_in.set(language(interaction.locale.value).code)
                with suppress(Refusal):
                    found = await offer(self.store, interaction, typed)
                return [app_commands.Choice(name=name, value=value) for name, value in found[:25]]

            app_commands.autocomplete(**{option: suggest})(callback)
        elif offer:
            choices = [app_commands.Choice(name=_choice_name(option, value), value=value) for value in offer]
            app_commands.choices(**{option: choices})(callback)

    def _parent(self, path: list[str]) -> app_commands.CommandTree[Any] | app_commands.Group:
        parent: app_commands.CommandTree[Any] | app_commands.Group = self.tree
        for depth in range(1, len(path)):
            group = parent.get_command(path[depth - 1])
            if not isinstance(group, app_commands.Group):
                needs = discord.Permissions(manage_guild=True) if path[0] == ADMIN_GROUP else None
                group = app_commands.Group(**_words(path[:depth]), guild_only=True, default_permissions=needs)
                parent.add_command(group)
            parent = group
        return parent


def _words(path: list[str]) -> dict[str, Any]:
    key = f"command-{'-'.join(path)}"
    return {"name": phrase(key), "description": phrase(f"{key}.about")}


def _choice_name(option: str, value: str) -> app_commands.locale_str | str:
    if option == "topic":
        return phrase(f"topic-{value}")
    key = f"choice-{option}-{value}"
    return phrase(key) if language().has(key) else language(value).name


async def _note_name(visit: Visit) -> None:
    with suppress(Refusal):
        player = await visit.read(players.find, visit.member.user)
        if player and player.outdated_by(visit.member):
            await visit.store.update(visit.guild, players.seen, dict([visit.member]))
