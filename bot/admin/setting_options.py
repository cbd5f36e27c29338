"""How each kind of setting is asked for in a command."""

from collections.abc import Callable, Sequence
from functools import partial
from inspect import Parameter, Signature
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.blackjack.refusal import Refusal
from bot.store.settings import Setting
from bot.text.language import CODES
from bot.ui.interactions.cog_loader import Suggest
from bot.ui.interactions.options import BadOption, Why, chips_of, chips_or_none, time_zone_of
from bot.ui.interactions.suggestions import suggest_time_zones
from bot.ui.interactions.visit import Visit


class Option(NamedTuple):
    """A command's option for one setting."""

    annotation: Any
    """The type from which discord.py makes the option."""
    read: Callable[[Any], str | int | None] = lambda given: given
    offer: Sequence[str] | Suggest = ()
    is_optional: bool = False
    notes: tuple[str, str] = ("setting-saved", "setting-saved")
    """The messages that say that the setting has been set, and cleared."""


def option_for(setting: Setting) -> Option:
    match setting.kind:
        case "chips":
            return Option(str, chips_of if setting.least else chips_or_none)
        case "number" | "seconds":
            return Option(app_commands.Range[int, setting.least, setting.most])
        case "switch":
            return Option(bool)
        case "zone":
            return Option(str, time_zone_of, suggest_time_zones)
        case "language":
            return Option(str, lambda code: code if code in CODES else None, ("auto", *CODES))
        case "role":
            notes = "moderator-role-saved", "moderator-role-cleared"
            return Option(discord.Role | None, _role_of, is_optional=True, notes=notes)


def with_option(command: Any, name: str, option: Option) -> None:
    """Gives a command the signature from which discord.py reads its options: this one, and a reason."""
    parameter = partial(Parameter, kind=Parameter.POSITIONAL_OR_KEYWORD)
    command.__signature__ = Signature(
        [
            parameter("visit", annotation=Visit),
            parameter(
                name, annotation=option.annotation, default=None if option.is_optional else Parameter.empty
            ),
            parameter("reason", annotation=Why | None, default=None),
        ]
    )


def _role_of(role: discord.Role | None) -> int | None:
    if role and role.is_default():
        raise Refusal(BadOption.ROLE_IS_EVERYONE)
    return role.id if role else None
