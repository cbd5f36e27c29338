"""Loads the rule set that the command line or a written round names."""

from pathlib import Path

from bot.blackjack.presets import PRESETS, preset
from bot.blackjack.rule_file import MAX_BYTES, parse_rules
from bot.blackjack.rules import Rules
from bot.cli.failure import Failure
from bot.text.keys import key_of
from bot.text.language import rule_set_named


def load_rules(source: str) -> Rules:
    if (name := key_of(rule_set_named(source))) in PRESETS:
        return preset(name)
    try:
        with Path(source.strip()).open("rb") as file:
            return parse_rules(file.read(MAX_BYTES + 1))
    except (OSError, ValueError):
        raise Failure(
            f"“{source[:300]}” is neither a preset ({', '.join(PRESETS)}) nor a file that can be read."
        ) from None
