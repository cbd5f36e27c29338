"""The replies that refuse something. Each gives the cause and, where it can, a button to carry on with."""

from collections.abc import Mapping
from typing import Any

from bot.blackjack.refusal import Refusal
from bot.text.language import Language, Value, chips, moment
from bot.text.literal import literal
from bot.text.time_zones import zone_label


def refusal_words(say: Language, refusal: Refusal) -> str:
    return say(f"refused-{refusal.reason}", **shown(say, refusal.facts))


def shown(say: Language, facts: Mapping[str, Any]) -> dict[str, Value]:
    """Turns facts into a message's variables, formatting each by its name.

    Text is escaped, since a user may have written it.
    """
    values: dict[str, Value] = {}
    for name, fact in facts.items():
        if name in ("chips", "balance", "limit", "offer"):
            values[name] = chips(int(fact))
        elif name == "when":
            values |= {"when": moment(float(fact)), "date": moment(float(fact), "f")}
        elif name in ("channel", "channels"):
            values[name] = " ".join(f"<#{id_}>" for id_ in str(fact).split()) if fact else say("whole-server")
        elif name == "rule_sets":
            values[name] = ", ".join(map(say.rule_set, fact.split("\n")))
        elif name == "role":
            values[name] = f"<@&{fact}>"
        elif name == "permission":
            values[name] = say(f"permission-{fact.replace('_', '-')}")
        elif name == "zone":
            values[name] = literal(zone_label(fact))
        elif name == "link":
            values[name] = f"<{fact}>"
        elif name == "rules":
            values[name] = say.rule_set(str(fact))
        else:
            values[name] = literal(fact, 64 if name == "text" else 850) if isinstance(fact, str) else fact
    return values
