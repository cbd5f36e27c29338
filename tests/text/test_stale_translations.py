import pytest

from bot.text import messages
from bot.text.language import CODES, ENGLISH
from scripts import mark_translated


@pytest.mark.parametrize("code", [code for code in CODES if code != ENGLISH])
def test_no_translation_is_older_than_its_english(code):
    stale = mark_translated.stale(code)
    assert not stale, f"Translate these again, and run scripts/mark_translated.py {code}: {', '.join(stale)}"


def test_a_change_to_the_english_names_its_message(monkeypatch):
    def changed(code, name):
        return (
            "button-bet = Wager"
            if (code, name) == (ENGLISH, "button-bet")
            else messages.source_of(code, name)
        )

    monkeypatch.setattr(mark_translated, "source_of", changed)
    assert mark_translated.stale("es") == ["button-bet"]
