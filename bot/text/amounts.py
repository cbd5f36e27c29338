"""Amounts as people type them: `1,000`, `1.5k`, `half`, `25%`."""

import re
from collections.abc import Mapping
from enum import auto
from fractions import Fraction

from bot.blackjack.amounts import MAX_CHIPS, Amount
from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Reason, Refusal
from bot.text.keys import key_of

MAX_LENGTH = 40

_TYPED = re.compile(r"([+\-\u2212]?) ?([0-9.,][0-9.,'\u2019_ ]*?) ?(%|[^\W\d_]*)\.?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,'\u2019_ ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?")
_PLAIN = re.compile(r"([0-9]*)(?:[.,]([0-9]+))?")


class BadAmount(Reason):
    """Why text is not an amount."""

    NOT_AN_AMOUNT = auto()
    AMOUNT_AMBIGUOUS = auto()
    AMOUNT_NOT_POSITIVE = auto()
    AMOUNT_NOT_WHOLE = auto()
    AMOUNT_TOO_LARGE = auto()
    SHARE_TOO_LARGE = auto()


_SHARES = {"all": Amount(share=Fraction(1)), "half": Amount(share=Fraction(1, 2)), "min": Amount()}
_SHARES["max"] = _SHARES["all"]
_SCALES = {"chips": 1, "thousand": 1000, "million": 1_000_000}
MEANINGS = (*_SHARES, *_SCALES)


def parse_amount(text: str, words: Mapping[str, str]) -> Amount:
    """Reads a typed amount.

    `words` maps each word of any language, as `key_of` writes it, to one of `MEANINGS`.
    """
    if len(text) > MAX_LENGTH:
        raise Refusal(BadAmount.AMOUNT_TOO_LARGE if text.isdigit() else BadAmount.NOT_AN_AMOUNT, text=text)
    if (meaning := words.get(key_of(text), "")) in _SHARES and not text.strip().startswith("-"):
        return _SHARES[meaning]
    match = _TYPED.fullmatch(" ".join(text.split()))
    sign, digits, unit = match.groups() if match else ("", "", "")
    scale = _SCALES.get(words.get(key_of(unit), ""), 0) if unit not in ("", "%") else 1
    number = parse_number(digits, text, scaled=scale > 1 or unit == "%") if digits and scale else None
    if number is None:
        raise Refusal(BadAmount.NOT_AN_AMOUNT, text=text)
    if number == 0 or sign not in ("", "+"):
        raise Refusal(BadAmount.AMOUNT_NOT_POSITIVE, text=text)
    if unit == "%":
        if number > 100:
            raise Refusal(BadAmount.SHARE_TOO_LARGE, text=text)
        return Amount(share=number / 100)
    number *= scale
    if number > MAX_CHIPS:
        raise Refusal(BadAmount.AMOUNT_TOO_LARGE, text=text)
    if number.denominator != 1:
        raise Refusal(BadAmount.AMOUNT_NOT_WHOLE, text=text)
    return Amount(chips=int(number) * CHIP)


def parse_number(digits: str, text: str, *, scaled: bool) -> Fraction | None:
    """Reads digits with any grouping, and a decimal point or comma. Returns None if they are not a number."""
    if grouped := _GROUPED.fullmatch(digits):
        whole, separator, decimals = grouped.groups()
        if scaled and separator in ".," and whole.count(separator) == 1 and not decimals:
            # 1.500k is 1,500 to some and 1,500,000 to others.
            raise Refusal(BadAmount.AMOUNT_AMBIGUOUS, text=text)
        return Fraction(f"{whole.replace(separator, '')}.{decimals or 0}")
    plain = _PLAIN.fullmatch(digits)
    return Fraction(f"{plain[1] or 0}.{plain[2] or 0}") if plain else None
