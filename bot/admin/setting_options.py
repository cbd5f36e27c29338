"""How each kind of setting is asked for and read."""

from collections.abc import Sequence
from functools import partial
from inspect import Parameter, Signature
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bot.blackjack.refusal import Refusal
from bot.store.settings import Setting
from bot.text.language import CODES
from bot.ui.interactions.cog_loader import Suggest
from bot.ui.interactions.options import BadOption, Why, chips_of, chips_or_none, count_of, time_zone_of
from bot.ui.interactions.suggestions import suggest_time_zones
from bot.ui.interactions.visit import Visit


class Option(NamedTuple):
    """A command's option for one setting."""

    annotation: Any
    """The type from which discord.py makes the option."""
    offer: Sequence[str] | Suggest = ()
    is_optional: bool = False


def option_for(setting: Setting) -> Option:
    match setting.kind:
        case "chips":
            return Option(str)
        case "number" | "seconds":
            return Option(app_commands.Range[int, setting.least, setting.most])
        case "switch":
            return Option(bool)
        case "zone":
            return Option(str, suggest_time_zones)
        case "language":
            return Option(str, ("auto", *CODES))
        case "role":
            return Option(discord.Role | None, is_optional=True)


def value_of(visit: Visit, setting: Setting, given: Any) -> str | int | None:
    """Reads a setting's new value, from a command's option or from a form or menu in the panel."""
    match setting.kind:
        case "chips":
            return chips_of(given) if setting.least else chips_or_none(given)
        case "number" | "seconds":
            return count_of(str(given), setting.least, setting.most, seconds=setting.kind == "seconds")
        case "switch":
            return bool(given)
        case "zone":
            return time_zone_of(given, visit.store.clock.now())
        case "language":
            return given if given in CODES else None
        case "role":
            role = int(getattr(given, "id", given) or 0)
            if role == visit.guild:
                raise Refusal(BadOption.ROLE_IS_EVERYONE)
            return role or None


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
