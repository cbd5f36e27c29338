"""Amounts as people type them: `1,000`, `1.5k`, `half`, `25%`."""

from collections.abc import Mapping
from enum import auto
from fractions import Fraction
from itertools import dropwhile

from bot.blackjack.amounts import MAX_CHIPS, Amount
from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Reason, Refusal
from bot.text.figures import POWERS, figure_of
from bot.text.keys import key_of

MAX_LENGTH = 40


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
MEANINGS = (*_SHARES, *POWERS, "one", "unclear")


def parse_amount(text: str, words: Mapping[str, str]) -> Amount:
    """Reads a typed amount.

    `words` maps each word of any language, as `key_of` writes it, to one of `MEANINGS`.
    """
    if len(text) > MAX_LENGTH:
        raise Refusal(BadAmount.AMOUNT_TOO_LARGE if text.isdigit() else BadAmount.NOT_AN_AMOUNT, text=text)
    if (meaning := words.get(key_of(text.strip(" .!¡")), "")) in _SHARES and not text.strip().startswith("-"):
        return _SHARES[meaning]
    is_share = text.rstrip().endswith("%")
    figure = figure_of(_with_digit(text.rstrip().removesuffix("%"), words), words)
    if not figure or not (values := figure.values()) or (is_share and figure.power):
        raise Refusal(BadAmount.NOT_AN_AMOUNT, text=text)
    if len(values) > 1 and (figure.power or is_share):  # 1.500k is 1,500 to some and 1,500,000 to others
        raise Refusal(BadAmount.AMOUNT_AMBIGUOUS, text=text)
    if (number := Fraction(max(values))) <= 0:
        raise Refusal(BadAmount.AMOUNT_NOT_POSITIVE, text=text)
    if is_share:
        if number > 100:
            raise Refusal(BadAmount.SHARE_TOO_LARGE, text=text)
        return Amount(share=number / 100)
    if number > MAX_CHIPS:
        raise Refusal(BadAmount.AMOUNT_TOO_LARGE, text=text)
    if number.denominator != 1:
        raise Refusal(BadAmount.AMOUNT_NOT_WHOLE, text=text)
    return Amount(chips=int(number) * CHIP)


def _with_digit(text: str, words: Mapping[str, str]) -> str:
    """Writes "a thousand", or the bare word as some languages say it, as "1 thousand"."""
    rest = list(dropwhile(lambda word: words.get(key_of(word)) == "one", text.split()))
    is_scale = rest and len(rest[0]) > 2 and POWERS.get(words.get(key_of(rest[0]), ""))
    return f"1 {' '.join(rest)}" if is_scale else text
