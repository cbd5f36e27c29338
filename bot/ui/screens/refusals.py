"""The replies that refuse something. Each gives the cause and, where it can, a button to carry on with."""

from collections.abc import Mapping
from typing import Any

from discord import ButtonStyle

from bot.admin.store.configuring import zone_label
from bot.blackjack.refusal import Refusal
from bot.economy.store.allowances import ClaimTimes
from bot.text.language import Language, Value, chips, moment
from bot.text.literal import literal
from bot.ui import control_ids
from bot.ui.controls import Button, Screen

_BREAK_SECONDS = 86400


def refusal_screen(say: Language, refusal: Refusal) -> Screen:
    facts = refusal.facts
    offers = dict.fromkeys(offer for offer in (facts.get("least"), facts.get("offer")) if offer)
    buttons = [
        Button(
            say("button-offer", chips=chips(offer)),
            control_ids.OFFER(offer, facts.get("wanted", "")),
            ButtonStyle.secondary if place else ButtonStyle.success,
        )
        for place, offer in enumerate(offers)
    ]
    return Screen(say(f"refused-{refusal.reason}", **shown(say, facts)), rows=[buttons])


def broke_screen(say: Language, refusal: Refusal, lifelines: ClaimTimes, now: float) -> Screen:
    """The refusal for a player who cannot cover the minimum, with the free chips that they can claim."""
    lines, buttons = [refusal_screen(say, refusal).text or ""], []
    if not lifelines.has_daily:
        lines.append(say("refused-daily-off"))
    elif lifelines.daily_at <= now:
        buttons.append(Button(say("button-daily"), control_ids.DAILY(), ButtonStyle.success))
    else:
        lines.append(say("broke-daily-later", when=moment(lifelines.daily_at)))
    if lifelines.top_up_at is not None:
        is_due = lifelines.top_up_at <= now
        buttons.append(
            Button(
                say("button-top-up", chips=chips(lifelines.top_up_to)), control_ids.TOP_UP(), enabled=is_due
            )
        )
        lines += [] if is_due else [say("broke-top-up-later", when=moment(lifelines.top_up_at))]
    elif not lifelines.has_top_up:
        lines.append(say("refused-top-up-off"))
    elif lifelines.staked:
        lines.append(say("broke-staked", chips=chips(lifelines.staked)))
    else:
        lines.append(say("broke-elsewhere"))
    # The id says that the break was asked for long ago, so a press brings up its confirmation.
    rest = Button(say("button-take-break"), control_ids.BREAK(_BREAK_SECONDS, 0))
    return Screen("\n".join(lines), rows=[buttons, [rest]])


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
        elif name == "zone":
            values[name] = literal(zone_label(fact))
        elif name == "link":
            values[name] = f"<{fact}>"
        elif name == "rules":
            values[name] = say.rule_set(str(fact))
        else:
            values[name] = literal(fact, 64 if name == "text" else 850) if isinstance(fact, str) else fact
    return values
