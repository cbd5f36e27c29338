"""The rule sets that ship in `data/rules`."""

from functools import cache
from importlib.resources import files

from bot.blackjack.rule_file import parse_rules
from bot.blackjack.rules import Rules

PRESETS = ("strip", "single-deck", "pitch", "greek")
DEFAULT = PRESETS[0]


@cache
def preset(name: str) -> Rules:
    return parse_rules((files("data") / "rules" / f"{name}.toml").read_bytes())
