"""Each setting's name and value, in words."""

from bot.store.settings import SETTINGS, ChannelOverrides
from bot.text.language import Language, chips, language
from bot.text.literal import literal
from bot.text.time_zones import time_in, zone_label

_COMPETITION_KINDS = {
    "scoreboard": "channel",
    "champion_role": "role",
    "season_length": "length",
    "season_resets_chips": "switch",
}
"""The kinds of the settings that have commands of their own."""


def setting_line(say: Language, key: str, value: str | int | None) -> str:
    match SETTINGS[key].kind if key in SETTINGS else _COMPETITION_KINDS[key]:
        case "chips":
            words = say.amount(int(value or 0))
        case "number":
            words = say.number(value or 0)
        case "seconds":
            words = say("setting-seconds", count=value or 0)
        case "switch":
            words = say("setting-on" if value else "setting-off")
        case "language":
            words = language(str(value)).name if value else say("choice-language-auto")
        case "role":
            words = f"<@&{value}>" if value else say("setting-none")
        case "channel":
            words = f"<#{value}>" if value else say("setting-off")
        case "length":
            words = say(f"choice-length-{value}")
        case _:
            words = literal(str(value))
    return f"{setting_name(say, key)}: **{words}**"


def setting_name(say: Language, key: str) -> str:
    return say(f"setting-{key.replace('_', '-')}")


def zone_line(say: Language, zone: str, now: float) -> str:
    """The time zone, and the time there now."""
    key = "setting-zone" if zone_label(zone) == zone else "setting-fixed-offset"
    return f"{setting_line(say, 'time_zone', zone_label(zone))} · {say(key, time=time_in(say, zone, now))}"


def overrides_words(say: Language, room: ChannelOverrides) -> str:
    parts = [say.rule_set(room.rules)] if room.rules else []
    if room.limits:
        parts.append(say("table-limits", least=chips(room.limits[0]), most=chips(room.limits[1])))
    return f"**{' · '.join(parts)}**"
