"""Amounts and durations, as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.blackjack.refusal import Refusal
from bot.text.amounts import MEANINGS, BadAmount, parse_amount
from bot.text.durations import UNITS, BadDuration, parse_duration
from bot.text.language import languages, words
from tests.support.rig import DAY, refused

AMOUNT_WORDS = words("amount", MEANINGS)
DURATION_WORDS = words("duration", (*UNITS, "ambiguous", "and", "filler"))


def near_misses(known):
    pieces = st.sampled_from([*"0123456789.,'_ %+-−e²٣\n", "000", "999999", *sorted(known)])
    return st.text(max_size=70) | st.lists(pieces, max_size=8).map("".join)


def bet_of(text, balance=123_456):
    return parse_amount(text, AMOUNT_WORDS).resolve(balance, 1000, 1_000_000) / 100


AMOUNTS = {
    250: ["250", " 250 ", "+250", "250 chips", "0.25k"],
    1000: ["1,000", "1.000", "1 000", "1\u00a0000", "1'000", "1,000.00", "1k"],
    1500: ["1.5k", "1,5k", "1.5 K"],
    2000: ["2K", "2e3", "$2,000", "Rs. 2000", "2k chips"],
    1234: ["all", "max", "ALL IN", "100%"],
    617: ["half", "50 %"],
    308: ["25%"],
    10: ["min"],
}
BAD_AMOUNTS = {
    BadAmount.AMOUNT_NOT_POSITIVE: ["0", "-50", "−50", "0%"],
    BadAmount.NOT_AN_AMOUNT: ["-50x", "nan", "inf", "1e400", "²", "", ".", "1,0,0", "-all", "10 20"],
    BadAmount.AMOUNT_NOT_WHOLE: ["10.5", "10,5", "1.0005k"],
    BadAmount.AMOUNT_TOO_LARGE: ["9" * 30, "9" * 5000, "1000000000001"],
    BadAmount.SHARE_TOO_LARGE: ["101%"],
    BadAmount.AMOUNT_AMBIGUOUS: ["1.500k"],
}
DURATIONS = {
    3600: ["1h", "an hour", "60 min", " 1 HOUR "],
    5400: ["90 min", "1.5h", "1,5 hours", "1h30min", "1 hour and 30 minutes", "1 hour,30 minutes"],
    10 * DAY: ["1w 3d", "10 days"],
    365 * DAY: ["1 year", "one year"],
}
BAD_DURATIONS = {
    BadDuration.DURATION_RANGE: ["59 min", "366 days", "0h"],
    BadDuration.DURATION_AMBIGUOUS: ["3m"],
    BadDuration.NOT_A_DURATION: ["", "5", "-1 day", "forever", "1e9 h", ".5 days", ",5 days", "1,000 hours"],
}


def each(table):
    pairs = [(text, key) for key, texts in table.items() for text in texts]
    return pytest.mark.parametrize(("text", "expected"), pairs, ids=[text[:20] for text, _ in pairs])


@each(AMOUNTS)
def test_an_amount_is_read(text, expected):
    assert bet_of(text) == expected


@each(BAD_AMOUNTS)
def test_a_bad_amount_is_refused_with_its_cause(text, expected):
    with refused(expected):
        bet_of(text)


def test_lakhs_are_read():
    assert parse_amount("1,25,000", AMOUNT_WORDS).chips == 12_500_000


def test_a_share_stops_at_the_limit():
    assert bet_of("half", balance=10**10) == 10_000


@settings(max_examples=400)
@given(near_misses(AMOUNT_WORDS))
def test_any_text_is_an_amount_or_is_refused(text):
    with suppress(Refusal):
        amount = parse_amount(text, AMOUNT_WORDS)
        assert amount.chips is None or (0 < amount.chips <= 10**14 and amount.chips % 100 == 0)
        assert amount.share is None or 0 < amount.share <= 1


@given(st.integers(1, 10**12), st.sampled_from(["", ",", ".", " ", "'"]))
def test_a_number_reads_the_same_however_it_is_grouped(number, separator):
    assert bet_of(f"{number:,}".replace(",", separator)) == number


@each(DURATIONS)
def test_a_duration_is_read(text, expected):
    assert parse_duration(text, DURATION_WORDS) == expected


@each(BAD_DURATIONS)
def test_a_bad_duration_is_refused_with_its_cause(text, expected):
    with refused(expected):
        parse_duration(text, DURATION_WORDS)


def test_every_suggested_duration_is_taken():
    for say in languages():
        assert all(parse_duration(text, DURATION_WORDS) for text in say("duration-examples").split(", "))


@settings(max_examples=400)
@given(near_misses(DURATION_WORDS))
def test_any_text_is_a_duration_or_is_refused(text):
    with suppress(Refusal):
        assert 3600 <= parse_duration(text, DURATION_WORDS) <= 365 * DAY
