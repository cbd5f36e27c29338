"""A picture of a curve in words, for a screen reader."""

from collections.abc import Sequence

from bot.blackjack.chips import CHIP
from bot.text.language import Language


def curve_words(say: Language, title: str, values: Sequence[float], first_day: str, last_day: str) -> str:
    """The alt text of a curve whose `values` are in chips. `title` is the id of a message."""
    figures = {"start": values[0], "end": values[-1], "low": min(values), "high": max(values)}
    amounts = {name: say.amount(round(value * CHIP)) for name, value in figures.items()}
    return say("curve-alt", title=say(title), first=first_day, last=last_day, **amounts)
