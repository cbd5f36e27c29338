"""A length of time, as people type it: `90 min`, `2 days`, `1w 3d`."""

import re
from collections.abc import Mapping
from enum import auto
from fractions import Fraction

from bot.blackjack.refusal import Reason, Refusal
from bot.text.keys import key_of

UNITS = {"minute": 60, "hour": 3600, "day": 86400, "week": 604800, "month": 30 * 86400, "year": 365 * 86400}
NUMBERS = tuple(map(str, (*range(2, 13), 14, 15, 30)))
"""The numbers that may be written as a word."""
DURATION_WORDS = (*UNITS, *NUMBERS, "second", "half", "ambiguous", "and", "filler")
MAX_LENGTH = 60

_SECONDS = UNITS | {"second": 1}
_PART = r"(?:([0-9]{1,9}(?:[.,][0-9]{1,2})?) ?)?([^\W\d_]+)"


class BadDuration(Reason):
    """Why text is not a length of time."""

    NOT_A_DURATION = auto()
    DURATION_AMBIGUOUS = auto()
    DURATION_RANGE = auto()


def parse_duration(
    text: str, words: Mapping[str, str], within: tuple[int, int] = (UNITS["hour"], UNITS["year"])
) -> int:
    """Reads a typed length of time, as seconds.

    `words` maps each word, as `key_of` writes it, to one of `DURATION_WORDS`.
    """
    typed = " ".join(text.split())
    if len(typed) > MAX_LENGTH:
        raise Refusal(BadDuration.NOT_A_DURATION, text=text)
    typed = re.sub(r"[^\W\d_]+-?", lambda word: _in_digits(word[0], words), typed)
    if (short := re.fullmatch(r"(.*[0-9] ?([^\W\d_]+)) ?([0-5][0-9])", typed)) and (
        words.get(key_of(short[2])) == "hour"
    ):
        typed = f"{short[1]} {short[3]} {next(word for word in words if words[word] == 'minute')}"  # 1h30
    if not re.search(_PART, typed) or re.sub(_PART, "", typed).strip(" ,."):
        raise Refusal(BadDuration.NOT_A_DURATION, text=text)
    seconds, share, last, whole = Fraction(0), Fraction(1), 0, 0
    for number, word in re.findall(_PART, typed):
        unit = words.get(key_of(word))
        if unit == "ambiguous":
            raise Refusal(BadDuration.DURATION_AMBIGUOUS, text=text)
        if unit in ("and", "half", "filler") and not number:
            whole = 1 if unit == "and" and not last else whole  # as in "one and a half days"
            share = whole + Fraction(1, 2) if unit == "half" else share
            continue
        if unit not in _SECONDS or re.search(r"[0-9][.,][0-9]{3}|(?<![0-9])\.[0-9]|(?<!\w),[0-9]", typed):
            raise Refusal(BadDuration.NOT_A_DURATION, text=text)
        if number and share < 1:  # in "an hour and a half 10 min", the half is of the hour
            seconds += share * last
        seconds += Fraction(number.replace(",", ".") or share) * _SECONDS[unit]
        share, last, whole = Fraction(1), _SECONDS[unit], 0
    seconds += share * last if share < 1 else 0
    if not within[0] <= seconds <= within[1]:
        raise Refusal(BadDuration.DURATION_RANGE, text=text)
    return int(seconds)


def _in_digits(word: str, words: Mapping[str, str]) -> str:
    # The space keeps two numbers in a row from reading as one.
    return f" {meaning}" if (meaning := words.get(key_of(word))) in NUMBERS else word
