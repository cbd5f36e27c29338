"""A duel's cards: its shoes, and the hands of each player."""

from dataclasses import dataclass
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.blackjack.cards import Cards
from bot.blackjack.round import Phase, Round
from bot.blackjack.rules import Rules
from bot.blackjack.settlement import SeatResult, settle
from bot.blackjack.shoe import Shuffle, new_shoe
from bot.blackjack.view import RoundView, view
from bot.duels.rules import HANDS
from bot.duels.store.rows import Duel
from bot.store.books import Books
from bot.store.formats.rounds import Stored, StoredResult, StoredSeat, StoredStep, load_cards

_CARDS_KEPT = 104
"""How much of each shoe is stored. One player needs far less, and a shoe that runs out is refilled."""


class DuelHand(NamedTuple):
    """What a player has been shown of one of their hands."""

    number: int
    round: RoundView
    steps: int
    result: SeatResult | None


@dataclass(slots=True, kw_only=True)
class StoredDuelHand(Stored):
    """A stored `Round` of one seat: the `hand` column of `duel_hands`."""

    phase: str
    dealer: str
    seat: StoredSeat
    steps: list[StoredStep]
    shoe: str = ""
    result: StoredResult | None = None

    def load(self, rules: Rules) -> Round:
        steps = tuple(each.load() for each in self.steps)
        return Round(
            rules,
            load_cards(self.shoe),
            load_cards(self.dealer),
            (self.seat.load(),),
            Phase(self.phase),
            steps,
        )


_JSON = TypeAdapter(StoredDuelHand)


def shuffled(rules: Rules, shuffle: Shuffle) -> str:
    """A new duel's shoes, as they are stored."""
    return "\n".join(" ".join(new_shoe(rules, shuffle)[:_CARDS_KEPT]) for _ in range(HANDS))


def shoe(books: Books, duel: Duel, index: int) -> Cards:
    (shoes,) = books.db.execute("SELECT shoes FROM duels WHERE id = ?", (duel.id,)).fetchone()
    return load_cards(shoes.splitlines()[index])


def save(books: Books, duel: Duel, account: int, index: int, round: Round) -> SeatResult | None:
    """Stores a player's hand, and returns its result if it is over."""
    result = settle(round)[0] if round.phase is Phase.OVER else None
    stored = StoredDuelHand(
        phase=round.phase,
        dealer=" ".join(round.dealer),
        seat=StoredSeat.of(round.seats[0]),
        steps=list(map(StoredStep.of, round.steps)),
        shoe="" if result else " ".join(round.shoe),
        result=result and StoredResult.of(result),
    )
    row = account, duel.id, index, _JSON.dump_json(stored, exclude_defaults=True)
    books.db.execute("REPLACE INTO duel_hands VALUES (?, ?, ?, ?)", row)
    return result


def latest(books: Books, duel: Duel, account: int) -> Round | None:
    """The player's live hand or else their last, with its hidden cards."""
    return next(
        (each.load(duel.rule_set.rules) for _, each in _stored(books, duel, account, "DESC LIMIT 1")), None
    )


def seen(books: Books, duel: Duel, account: int, *, only_latest: bool = False) -> list[DuelHand]:
    return [
        DuelHand(
            number,
            view(each.load(duel.rule_set.rules), 0),
            len(each.steps),
            each.result.load() if each.result else None,
        )
        for number, each in _stored(books, duel, account, "DESC LIMIT 1" if only_latest else "")
    ]


def _stored(books: Books, duel: Duel, account: int, order: str) -> list[tuple[int, StoredDuelHand]]:
    sql = f"SELECT number, hand FROM duel_hands WHERE account = ? AND duel = ? ORDER BY number {order}"
    return [(number, _JSON.validate_json(hand)) for number, hand in books.db.execute(sql, (account, duel.id))]
