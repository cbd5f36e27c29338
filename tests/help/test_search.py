import pytest

from bot.help.questions import matches
from bot.help.screens.answers import QUESTIONS
from bot.text.language import languages
from tests.help.scores import phrasings, score


@pytest.mark.parametrize("codes", [("en", "el"), ("es",), ("pt-BR",)])
def test_phrasings_that_were_not_used_for_tuning_get_the_right_answer_or_none(codes):
    counts = score([row for row in phrasings("held-out") if row[1] in codes])
    assert counts["asked"] >= 220
    assert counts["answered rightly"] >= 0.85 * counts["asked"]
    assert counts["answered wrongly"] <= 0.02 * counts["asked"]
    assert counts["in three"] >= 0.95 * counts["asked"]


@pytest.mark.parametrize("say", languages(), ids=lambda say: say.code)
def test_each_question_is_found_by_its_id_and_by_its_own_words(say, typing_in):
    typing_in(say.code)
    asked = {text: id_ for id_ in QUESTIONS for text in (id_, say(f"question-{id_}"))}
    assert {text: matches(text.upper())[0].id for text in asked} == asked
    assert max(map(len, asked)) <= 80  # a button's label


@pytest.mark.parametrize(
    "text", ["", "   ", "???", "asdf qwer", "how do I play poker", "τι καιρό κάνει", "é" * 6000]
)
def test_what_fits_nothing_gets_no_sure_answer(text):
    assert not any(each.sure for each in matches(text))
