"""Rating how remarkable a win was, by its cards alone. The top-rated win is the hand of the week."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from bot.blackjack.cards import Cards, total
from bot.blackjack.round import Hand, Seat
from bot.blackjack.settlement import SeatResult
from bot.store.formats.rounds import load_cards


class Win(NamedTuple):
    """A round that a player won. `feat` names the message that says what was remarkable about it."""

    rating: int
    feat: str
    hands: tuple[Cards, ...]
    dealer: Cards

    def to_json(self) -> str:
        hands = [" ".join(cards) for cards in self.hands]
        return json.dumps({"feat": self.feat, "hands": hands, "dealer": " ".join(self.dealer)})

    @staticmethod
    def from_json(rating: int, text: str) -> "Win":
        fields = json.loads(text)
        hands = tuple(map(load_cards, fields["hands"]))
        return Win(rating, fields["feat"], hands, load_cards(fields["dealer"]))


def rate(seat: Seat, result: SeatResult, dealer: Cards) -> Win | None:
    """Rates a seat's win by its most remarkable feat. Returns None if the seat lost or broke even."""
    won = [hand for hand, paid in zip(seat.hands, result.hands, strict=True) if paid.net > 0]
    if result.net <= 0 or not won:
        return None
    rating, feat, best = max((*each, hand.cards) for hand in won for each in _feats(hand, dealer))
    if len(won) == len(seat.hands) > 1 and (sweep := 230 * len(won) - 250) > rating:
        return Win(sweep, "split", tuple(hand.cards for hand in won), dealer)
    return Win(rating, feat, (best,), dealer)


def _feats(hand: Hand, dealer: Cards) -> Iterator[tuple[int, str]]:
    """Yields the rating and the name of each feat that a winning hand achieved.

    The more rarely good play produces a feat, the higher its rating. A close finish adds a little.
    """
    cards, points = hand.cards, total(hand.cards).points
    close = 10 * (points == 21) + 20 * (points == total(dealer).points + 1)
    ranks, suited = "".join(sorted(card[0] for card in cards)), len({card[1] for card in cards}) == 1
    yield len(cards) + close, "win"
    if hand.blackjack:
        yield (200, "suited-blackjack") if suited else (100, "blackjack")
    if hand.doubled and points == 21:
        yield 120 + close, "doubled"
    if len(cards) >= 5:
        yield 200 * len(cards) - 750 + close, "cards"
    if ranks in ("678", "777"):
        yield (260 if ranks == "678" else 550) + 400 * suited + close, ranks
