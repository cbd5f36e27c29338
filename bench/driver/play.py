"""Choosing a button from what a message shows, as a decent player would."""

import re

from bot.blackjack.cards import POINTS, total
from bot.ui.card_emojis import NAMES

SLIPS = 0.05
_EMOJI = re.compile(r"<:(\w+):\d+>")
_CARDS = {name: card for card, name in NAMES.items() if card}


def enabled_moves(message):
    """Button ids, by move."""
    return {
        id_.rpartition(":")[2]: id_
        for id_, control in message.shown.controls.items()
        if id_.startswith("move:") and not control.get("disabled")
    }


def choose(message, chance):
    """Close to basic strategy, with some slips for the coach to mark. None if there is no move to make."""
    moves = enabled_moves(message)
    if not moves:
        return None
    if chance.random() < SLIPS:
        return chance.choice(list(moves.values()))
    if "decline" in moves:
        return moves["decline"]
    _, dealer, *hands = message.shown.embeds[0]["description"].split("\n# ")
    hand = _cards(next((lines for lines in hands if lines.startswith("👉")), hands[0]))
    wishes = _wishes(hand, POINTS[_cards(dealer)[0]])
    return next(moves[move] for move in (*wishes, *moves) if move in moves)


def _cards(text):
    cards = [_CARDS[name] for name in _EMOJI.findall(text) if name in _CARDS]
    assert cards, f"no card emojis in {text!r}"
    return cards


def _wishes(hand, up):
    points, soft = total(hand)
    weak = 2 <= up <= 6
    if POINTS[hand[0]] in (1, 8) or (weak and POINTS[hand[0]] in (2, 3, 6, 7, 9)):
        yield "split"
    if (points in (10, 11) and 2 <= up < points) or (up in (5, 6) and (points == 9 or soft) and points < 19):
        yield "double"
    yield "stand" if points >= (18 if soft else 13 if weak else 17) else "hit"
