"""Showing the settings panel as things stand, after each step that an admin takes in it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.admin.screens.panel import START, PanelFacts, panel_screen
from bot.admin.screens.questions import zone_question
from bot.blackjack.refusal import Refusal
from bot.store import rule_sets
from bot.store.books import Books
from bot.tournaments.store import sign_up
from bot.ui.controls import Screen
from bot.ui.interactions import permissions
from bot.ui.interactions.options import BadOption
from bot.ui.interactions.visit import Visit
from bot.ui.screens.refusals import refusal_words

_MOST_WARNINGS = 3


class PanelReply:
    """What one press in the panel has to say."""

    def __init__(self) -> None:
        self.notes: list[str] = []
        self.question: Screen | None = None
        """What to ask next, in place of the page."""


@asynccontextmanager
async def step(visit: Visit, page: str = START) -> AsyncIterator[PanelReply]:
    """Wraps a step, and then draws the page again, which also clears a choice that was refused."""
    made = PanelReply()
    try:
        yield made
    except Refusal as refusal:
        if refusal.reason is BadOption.AMBIGUOUS_TIME_ZONE:
            made.question = zone_question(visit.say, refusal, visit.store.clock.now())
        else:
            made.notes.append(f"❌ {refusal_words(visit.say, refusal)}")
    if made.question:
        await visit.show(made.question._replace(text="\n".join([*made.notes, made.question.text or ""])))
    else:
        await visit.show(await page_screen(visit, page, "\n".join(made.notes) or None))


async def page_screen(visit: Visit, page: str = START, note: str | None = None) -> Screen:
    facts = await visit.read(_facts)
    settings, night = facts.settings, facts.game_night
    try:
        permissions.require_membership(visit)
        permissions.require_not_timed_out(visit)
    except Refusal as refusal:
        lacks = [refusal]
    else:
        used = [settings.scoreboard and settings.scoreboard_channel, night and night.channel]
        channels = dict.fromkeys(filter(None, [*used, *(settings.channels or [visit.place.channel])]))
        lacks = [lack for each in channels if (lack := permissions.lack_in(visit, each))]
    warnings = [refusal_words(visit.say, each) for each in lacks[:_MOST_WARNINGS]]
    facts = facts._replace(warnings=warnings, roles_link=permissions.link_to_manage_roles(visit))
    return panel_screen(visit.say, facts, page, note)


def _facts(books: Books) -> PanelFacts:
    names = [name for name, _ in rule_sets.offered(books)]
    return PanelFacts(books.settings, sign_up.game_night(books), names, books.now)
