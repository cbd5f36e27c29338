"""What an admin is told of house rules."""

from bot.store.rule_sets import RuleSet
from bot.store.settings import ServerSettings
from bot.text.language import Language
from bot.ui.controls import Screen, panel
from bot.ui.screens.rule_summary import edge_words, summary_lines


def rule_set_screen(say: Language, rule_set: RuleSet, ev: float, note: str) -> Screen:
    lines = [edge_words(say, ev), say("edge-exact", edge=say.percent(-ev, 4))]
    lines += [say("edge-warning")] if ev > 0 else []
    lines += ["", *(f"- {line}" for line in summary_lines(say, rule_set.rules))]
    return Screen(note, panel(say.rule_set(rule_set.name), "\n".join(lines)))


def saved_rules_words(say: Language, before: RuleSet | None, made: RuleSet, settings: ServerSettings) -> str:
    """What changed in a rule set, and whether any table will play it."""
    lines = [say("house-rules-created")]
    if before:
        old, new = before.rules.model_dump(), made.rules.model_dump()
        changes = [f"- `{key}`: {old[key]} → **{new[key]}**".lower() for key in new if old[key] != new[key]]
        lines = [say("house-rules-saved" if changes else "house-rules-same"), *changes]
    in_use = settings.rules == made.name or settings.channels_playing(made.name)
    return "\n".join([*lines, say("house-rules-in-use" if in_use else "house-rules-unused")])


def deleted_rules_words(say: Language, before: ServerSettings, name: str, default: str) -> str:
    lines = [say("house-rules-deleted", rules=say.rule_set(name))]
    if before.rules == name:
        lines.append(say("house-rules-new-default", rules=say.rule_set(default)))
    if channels := " ".join(f"<#{channel}>" for channel in before.channels_playing(name)):
        lines.append(say("house-rules-channels-reset", rules=say.rule_set(default), channels=channels))
    return "\n".join(lines)
