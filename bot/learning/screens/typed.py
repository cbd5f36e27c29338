"""A typed hand in words, so that its member sees how the bot has read it."""

from bot.blackjack.cards import total
from bot.blackjack.round import Move
from bot.learning.screens.chart import row_words
from bot.learning.typed_hands import TypedHand
from bot.strategy.chart import Cell, ChartRow
from bot.strategy.coach import Spot
from bot.text.language import Language


def asked_words(say: Language, hand: TypedHand, spot: Spot) -> str:
    return say("typed-asked", hand=_hand_words(say, hand, spot), up=say("typed-rank", rank=spot.up[0]))


def row_sentence(say: Language, hand: TypedHand, spot: Spot, moves: list[Move]) -> str:
    """Says what is best against each up card. `moves` are in the chart's order."""
    words = _hand_words(say, hand, spot)
    if len(set(moves)) == 1:
        return say("typed-asked-always", hand=words, move=say(f"move-{moves[0]}"))
    row = ChartRow("", tuple(Cell(move, None) for move in moves))
    return say("typed-asked-row", hand=words, moves=row_words(say, row))


def _hand_words(say: Language, hand: TypedHand, spot: Spot) -> str:
    points, soft = total(spot.cards)
    kind = say("total-soft" if soft else "typed-hard", points=points)
    if not hand.cards:
        return kind
    ranks = " + ".join(say("typed-rank", rank=card[0]) for card in spot.cards)
    return f"{ranks} ({say('typed-pair') if Move.SPLIT in spot.moves else kind})"
