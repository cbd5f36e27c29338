"""A rule set in short lines, built from the live `Rules`."""

from bot.blackjack.rules import Rules
from bot.text.language import Language, Value
from bot.ui.screens.hands import payout_values


def variables(say: Language, rules: Rules) -> dict[str, Value]:
    """Every rule key as a variable that messages can select on. A switch is `yes` or `no`."""
    values: dict[str, Value] = {
        key: ("yes" if value else "no") if isinstance(value, bool) else value or 0
        for key, value in rules.model_dump().items()
    }
    return (
        values
        | payout_values(rules)
        | {"dealt": say.percent(rules.penetration), "card_limit": rules.card_limit or 0}
    )


def summary_lines(say: Language, rules: Rules) -> list[str]:
    """The rules, with one line for each topic. Every key that has an effect shows in one of the lines."""
    topics = ["shoe", "payout", "soft-17", "peek", "double", "split"]
    topics += ["aces"] if rules.max_hands > 1 else []
    topics += ["insurance", "surrender"]
    topics += ["face-down"] if rules.cards_face_down else []
    topics += ["charlie"] if rules.charlie else ["max-cards"] if rules.max_cards else []
    values = variables(say, rules)
    return [say(f"summary-{topic}", **values) for topic in topics]


def edge_words(say: Language, ev: float) -> str:
    return say("edge-players" if ev > 0 else "edge-house", edge=say.percent(-ev, 2))
