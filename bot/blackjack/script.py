"""Rounds played from known cards and written moves, such as `2:hit double=40`."""

import re
from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from bot.blackjack.cards import Cards, parse_cards
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.dealing import deal, play
from bot.blackjack.refusal import Reason, Refusal
from bot.blackjack.round import Move, Phase, Round
from bot.blackjack.rules import Rules

_MOVE = re.compile(rf"(?:([0-9]{{1,3}}):)?(?:({'|'.join(Move)})|double=([0-9]{{1,15}}))")


class BadScript(Reason):
    """Why a written round cannot be played."""

    NOT_A_MOVE = auto()
    TOO_FEW_CARDS = auto()
    TOO_FEW_MOVES = auto()
    TOO_MANY_MOVES = auto()


class WrittenMove(NamedTuple):
    """One word of a written round, such as `2:double=40`. Its seat counts from 0."""

    seat: int
    move: Move
    for_less: Cents | None


def parse_moves(text: str) -> tuple[WrittenMove, ...]:
    joined = re.sub(r" ?([:=]) ?", r"\1", " ".join(text.split()))
    return tuple(_parse_move(word) for word in re.findall(r"[^\s,;]+", joined))


def play_script(rules: Rules, bets: Sequence[Cents], cards: str, moves: str = "") -> Round:
    """Plays the written moves with the given cards, and returns the round, finished or not."""
    round = deal(rules, parse_cards(cards), bets, _no_more_cards)
    for seat, move, for_less in parse_moves(moves):
        if round.phase is Phase.OVER:
            raise Refusal(BadScript.TOO_MANY_MOVES, text=move)
        round = play(round, seat, move, _no_more_cards, for_less)
    return round


def _parse_move(word: str) -> WrittenMove:
    match = _MOVE.fullmatch(word.lower())
    if not match:
        raise Refusal(BadScript.NOT_A_MOVE, text=word, allowed=", ".join(Move))
    seat, name, chips = match.groups()
    return WrittenMove(int(seat or 1) - 1, Move(name or Move.DOUBLE), int(chips) * CHIP if chips else None)


def _no_more_cards(_: Cards) -> Cards:
    raise Refusal(BadScript.TOO_FEW_CARDS)
