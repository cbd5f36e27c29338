"""Deciding what a member means by what they type into `/rules`.

Two opinions are added up: the listed phrases of `search.py`, and weights for single words that
`scripts/train_questions.py` has learnt from examples. Either alone gives a wrong answer too often.
"""

import json
import math
from functools import cache
from typing import NamedTuple

import discord

from bot.blackjack.refusal import Refusal
from bot.help.screens.answers import QUESTIONS
from bot.help.search import ELSEWHERE, Evidence, QuestionIndex, language_of
from bot.learning.typed_hands import TypedHand, named_in
from bot.store.servers import Store
from bot.text.keys import key_of
from bot.text.language import Language, language, typed_in
from bot.text.messages import ENGLISH, FOLDER
from bot.ui.interactions.suggestions import Suggestions

ADVICE = "advice"
KINDS = (*QUESTIONS, ADVICE, ELSEWHERE)
"""All that a typed text can be: one of the questions, a request for advice on a hand, or something else."""
Weights = dict[str, dict[str, float]]
"""By feature, what it adds to each kind."""
WEIGHTS_FILE = "question_weights.json"

SURE = 0.8
"""The likelihood from which a question is answered at once. A close rival keeps it lower."""
_PHRASE_WEIGHT = 1.5
_LEAST_PHRASE_SCORE = 1.5
"""What advice and other subjects score without any phrase, since few are listed for them."""
_SUGGESTED = 10
_MAX_VALUE = 100


class Match(NamedTuple):
    """A question, with how likely it is to be the one that was meant."""

    id: str
    likelihood: float

    @property
    def sure(self) -> bool:
        return self.likelihood >= SURE


def matches(typed: str, *, unfinished: bool = False) -> list[Match]:
    """The questions that fit, best first. An id, or a question as it is written, means only itself."""
    if id_ := (_named(language_of(typed)) | _named(language(typed_in.get()))).get(_name_of(typed)):
        return [Match(id_, 1)]
    evidence, found = _weigh(typed, unfinished=unfinished)
    found["best-play"] += found[ADVICE] / 2  # for a hand that could not be read, it points to `/strategy`
    # A question that shares no listed word with the text is offered only if the examples speak for it.
    fitting = (id_ for id_ in QUESTIONS if id_ in evidence.scores or found[id_] > 1 - SURE)
    return sorted((Match(id_, found[id_]) for id_ in fitting), key=lambda each: -each.likelihood)


def hand_asked_about(typed: str) -> tuple[TypedHand, str | None] | None:
    """The hand on which the text asks for advice, and any dealer's card."""
    if found := named_in(typed):
        return found
    wants_advice = _weigh(typed)[1][ADVICE] >= SURE
    return named_in(typed, wants_advice=True) if wants_advice else None


def _weigh(typed: str, *, unfinished: bool = False) -> tuple[Evidence, dict[str, float]]:
    say = language_of(typed)
    evidence = index(say).search(typed, unfinished=unfinished)
    return evidence, likelihoods(evidence, _weights(say.code))


def likelihoods(evidence: Evidence, weights: Weights) -> dict[str, float]:
    """How likely each of `KINDS` is."""
    scores = {ADVICE: _LEAST_PHRASE_SCORE} | evidence.scores
    scores[ELSEWHERE] = max(2 * scores.get(ELSEWHERE, 0), _LEAST_PHRASE_SCORE)
    sums = {kind: _PHRASE_WEIGHT * math.log1p(scores.get(kind, 0)) for kind in KINDS}
    for feature, amount in evidence.features.items():
        for kind, weight in weights.get(feature, {}).items():
            sums[kind] += weight * amount
    whole = sum(map(math.exp, sums.values()))
    return {kind: math.exp(each) / whole for kind, each in sums.items()}


async def suggest_questions(_: Store, interaction: discord.Interaction, typed: str) -> Suggestions:
    say, unfinished = language(interaction.locale.value), not typed[-1:].isspace()
    ids = [each.id for each in matches(typed, unfinished=unfinished)] if typed.strip() else list(QUESTIONS)
    if len(ids) == 1:  # a word that is an id, such as "split", still has its neighbours
        scores = _weigh(typed)[0].scores
        ids += sorted(scores.keys() - {*ids, ELSEWHERE}, key=lambda id_: (-scores[id_], id_))
    found = [(say(f"question-{id_}"), id_) for id_ in ids[:_SUGGESTED]]
    # Enter picks the first suggestion, so a question about a hand must be there as it was typed.
    return [(typed, typed), *found] if len(typed) <= _MAX_VALUE and _names_a_hand(typed) else found


def _names_a_hand(typed: str) -> bool:
    try:
        return hand_asked_about(typed) is not None
    except Refusal:  # it could be either of two, and the answer will ask which
        return True


@cache
def index(say: Language) -> QuestionIndex:
    return QuestionIndex(list(QUESTIONS), say)


@cache
def _weights(code: str) -> Weights:
    """A language that has no examples makes do with the English weights, which its synonyms lead to."""
    own, english = (FOLDER / each / WEIGHTS_FILE for each in (code, ENGLISH))
    weights: Weights = json.loads((own if own.is_file() else english).read_bytes())
    return weights


def _name_of(text: str) -> str:
    return key_of(text.strip().rstrip("?;!."))


@cache
def _named(own: Language) -> dict[str, str]:
    return {
        _name_of(text): id_
        for id_ in QUESTIONS
        for say in (language(), own)
        for text in (id_, say(f"question-{id_}"))
    }
