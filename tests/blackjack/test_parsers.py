from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.blackjack.cards import DECK, parse_cards
from bot.blackjack.refusal import Refusal
from bot.blackjack.round import Move
from bot.blackjack.rule_file import KEYS, changed, choices, parse_rules, to_toml
from bot.blackjack.rules import Rules
from bot.blackjack.script import parse_moves
from bot.cli.failure import explain
from tests.support.generators import rule_sets


def near(*pieces):
    return st.text() | st.lists(st.sampled_from(pieces) | st.characters(codec="utf-8")).map("".join)


VALUES = near("true", '"', "nan", "inf", "1", "0.5", "9" * 5000, "[", "]", "{", "}", "6:5", "1979-05-27", "%")


def value_or_refusal(parse, text):
    try:
        return parse(text)
    except Refusal as refusal:
        assert explain(refusal)  # noqa: PT017
        return None


@given(near(*DECK, " ", "10", ","))
def test_any_text_is_cards_or_refused(text):
    assert set(value_or_refusal(parse_cards, text) or ()) <= set(DECK)


@given(near(*Move, " ", ":", "=", "2", "²"))
def test_any_text_is_moves_or_refused(text):
    assert all(written.move in Move for written in value_or_refusal(parse_moves, text) or ())


@given(st.binary() | st.builds(lambda key, value: f"{key} = {value}".encode(), st.sampled_from(KEYS), VALUES))
def test_any_file_is_rules_or_refused(content):
    assert isinstance(value_or_refusal(parse_rules, content), Rules | None)


@given(rule_sets())
def test_a_downloaded_file_uploads_equal(rules):
    assert parse_rules(to_toml(rules).encode()) == rules


def test_cards_and_moves_as_people_type_them():
    assert parse_cards(" 10H, as;KD ") == ("Th", "As", "Kd")
    assert parse_moves("2 : HIT,  Double = 40") == ((1, Move.HIT, None), (0, Move.DOUBLE, 4000))


@pytest.mark.parametrize("typed", ["6:5", "6 to 5", "6/5", " 6 : 5 ", "6 TO 5"])
def test_the_forms_of_a_payout(typed):
    assert parse_rules(f'blackjack_pays = "{typed}"'.encode()) == Rules(blackjack_pays="6:5")


@pytest.mark.parametrize(
    "line",
    ["decks = 0", "decks = true", "decks = 1.5", "penetration = 0.9", "penetration = nan", "max_cards = 10"],
)
def test_a_value_out_of_range_names_the_key(line):
    with pytest.raises(Refusal) as caught:
        parse_rules(line.encode())
    assert explain(caught.value).startswith(f"{line.split()[0]} cannot be")


def test_every_suggested_value_is_taken():
    for key in KEYS:
        made = set()
        for value in choices(key):
            with suppress(Refusal):
                made.add(changed(Rules(), {key: value}))
        assert len(made) == len(choices(key))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_line_ends_marks_and_stray_spaces(end):
    text = f'\ufeff# ours{end}decks\u00a0= 6{end}Insurance = " FULL "{end}'
    assert parse_rules(text.encode()) == Rules(decks=6, insurance="full")


def test_values_with_no_quotes_or_curly_ones():
    text = (
        "surrender = True # yes\ninsurance = Full\nblackjack_pays = “6:5”\ndouble_on = 9-11\npenetration=50%"
    )
    expected = Rules(
        surrender=True, insurance="full", blackjack_pays="6:5", double_on="9-11", penetration=0.5
    )
    assert parse_rules(text.encode()) == expected


def test_a_very_long_value_is_quoted_in_part():
    with pytest.raises(Refusal) as caught:
        parse_rules(b"decks = " + b"x" * 5000)
    assert explain(caught.value).endswith("x…”. It takes: 1–8.")


HEAVY_FILES = {
    "dotted key": ("a." * 8187 + "a=1\n[b]", "file-too-deep"),
    "dots once normalised": ("\u33c2" * 5459 + "a=1", "file-too-deep"),
    "dotted rule": ("decks" + ".a" * 1200 + "=1", "file-too-deep"),
    "quoted parts": ('"#" . ' * 2000 + "a=1", "file-too-deep"),
    "long number in a list": (f"decks = [0x{'f' * 5000}]", "bad-rule-value"),
    "long number": (f'"decks" = 0x{"f" * 5000}', "bad-rule-value"),
    "deep list": ("decks = " + "[" * 5000 + "]" * 5000, "file-not-toml"),
}


@pytest.mark.parametrize(("text", "reason"), HEAVY_FILES.values(), ids=HEAVY_FILES)
def test_a_file_that_would_be_slow_or_deep_is_refused(text, reason):
    with pytest.raises(Refusal) as caught:
        parse_rules(text.encode())
    assert caught.value.reason == reason


def test_dots_in_a_comment_are_no_nesting():
    assert parse_rules(f"# {'.' * 300}\ndecks = 2  # One. Two. E.g. v1.2.3".encode()).decks == 2
