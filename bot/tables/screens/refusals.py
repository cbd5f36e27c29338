"""A refusal, with buttons for the bets that would be taken instead."""

from discord import ButtonStyle

from bot.blackjack.refusal import Refusal
from bot.tables import ids
from bot.text.language import Language, chips
from bot.ui.controls import Button, Screen
from bot.ui.screens.refusals import refusal_words


def refusal_screen(say: Language, refusal: Refusal) -> Screen:
    facts = refusal.facts
    offers = dict.fromkeys(offer for offer in (facts.get("least"), facts.get("offer")) if offer)
    buttons = [
        Button(
            say("button-offer", chips=chips(offer)),
            ids.OFFER(offer, facts.get("wanted", "")),
            ButtonStyle.secondary if place else ButtonStyle.success,
        )
        for place, offer in enumerate(offers)
    ]
    return Screen(refusal_words(say, refusal), rows=[buttons])
