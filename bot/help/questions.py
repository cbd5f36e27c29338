"""Matching what a member types into `/rules` to the questions that have answers."""

from functools import cache

import discord

from bot.help.screens.answers import QUESTIONS
from bot.help.search import Match, QuestionIndex
from bot.learning.typed_hands import named_in
from bot.store.servers import Store
from bot.text.keys import key_of
from bot.text.language import language, languages
from bot.ui.interactions.suggestions import Suggestions

_SUGGESTED = 10
_MAX_VALUE = 100


def matches(typed: str, *, unfinished: bool = False) -> list[Match]:
    """The questions that fit, best first. An id, or a question as it is written, means only itself."""
    if id_ := _named().get(key_of(typed)):
        return [Match(id_, 1, sure=True)]
    return _index().search(typed, unfinished=unfinished)


async def suggest_questions(_: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    say, unfinished = language(interaction.locale.value), not typed[-1:].isspace()
    ids = [each.id for each in matches(typed, unfinished=unfinished)] if typed.strip() else list(QUESTIONS)
    if len(ids) == 1:  # a word that is an id, such as "split", still has its neighbours
        ids = list(dict.fromkeys([*ids, *(each.id for each in _index().search(typed))]))
    found = [(say(f"question-{id_}"), id_) for id_ in ids[:_SUGGESTED]]
    # Enter picks the first suggestion, so a question about a hand must be there as it was typed.
    return [(typed, typed), *found] if len(typed) <= _MAX_VALUE and named_in(typed) else found


@cache
def _index() -> QuestionIndex:
    return QuestionIndex(list(QUESTIONS))


@cache
def _named() -> dict[str, str]:
    return {
        key_of(text): id_
        for id_ in QUESTIONS
        for say in languages()
        for text in (id_, say(f"question-{id_}"))
    }
