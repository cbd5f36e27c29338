"""Badges: for milestones, skill, rare hands and trophies. Each key names its message."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from bot.blackjack.cards import total
from bot.blackjack.round import Seat
from bot.records.store import careers, history, progress
from bot.records.store.careers import Career
from bot.store.books import Books, read_books
from bot.store.db.files import reading
from bot.strategy.mastery import CELLS

MILESTONES = {
    "first-win": ("wins", 1),
    "rounds-100": ("rounds", 100),
    "rounds-1000": ("rounds", 1000),
    "rounds-10000": ("rounds", 10_000),
    "blackjacks-1": ("blackjacks", 1),
    "blackjacks-25": ("blackjacks", 25),
    "blackjacks-250": ("blackjacks", 250),
    "streak-5": ("best_streak", 5),
    "streak-10": ("best_streak", 10),
    "best-plays-50": ("best_plays", 50),
    "best-plays-500": ("best_plays", 500),
    "best-plays-5000": ("best_plays", 5000),
}
"""For each milestone badge, the figure of a `Career` that earns it and the value needed."""
LEARNING = {
    "challenges-7": ("challenges", 7),
    "challenges-30": ("challenges", 30),
    "challenges-100": ("challenges", 100),
    "chart-half": ("most_mastered", len(CELLS) // 2),
    "chart-whole": ("most_mastered", len(CELLS)),
}
"""For each learning badge, the figure of a `Learning` that earns it and the value needed.

Neither figure ever falls.
"""
RARE_HANDS = ("suited-blackjack", "five-cards", "three-sevens", "six-seven-eight", "four-hands")
TROPHIES = ("tournament-podium", "tournament-win", "season-podium", "season-win")
ALL = (*MILESTONES, *LEARNING, *RARE_HANDS, *TROPHIES)
PODIUM = 3


class Collection(NamedTuple):
    """A player's badges, and their progress towards the others."""

    earned: list[str]
    ahead: dict[str, tuple[int, int]]
    """For each milestone that the player has yet to reach, their figure and the figure needed."""


def award(books: Books, account: int, seat: Seat) -> str:
    """Stores the badges that a scored round has earned. Returns the rarest new badge, or "" for none."""
    career = careers.career(books, account)
    assert career
    held = career.badges.split()
    new = [key for key in (*_milestones(career), *_rare_hands(seat)) if key not in held]
    if new:
        _store(books, account, [*held, *new])
    return new[-1] if new else ""


def for_place(contest: str, place: int, *, beat_someone: bool) -> str:
    """The keys of the badges that a place in a `tournament` or a `season` earns, with spaces between them."""
    earned = {"podium": place <= PODIUM and beat_someone, "win": place == 1}
    return " ".join(f"{contest}-{name}" for name, is_earned in earned.items() if is_earned)


def collection(books: Books, account: int) -> Collection:
    career, learning = careers.career(books, account), progress.of(books, account)
    figures = [
        *((key, getattr(career, figure, 0), needed) for key, (figure, needed) in MILESTONES.items()),
        *((key, getattr(learning, figure), needed) for key, (figure, needed) in LEARNING.items()),
    ]
    earned = {*_trophies(books, account), *(career.badges.split() if career else ())}
    earned.update(key for key, count, needed in figures if count >= needed)
    ahead = {key: (count, needed) for key, count, needed in figures if key not in earned}
    return Collection([key for key in ALL if key in earned], ahead)


def search_history(path: Path, guild: int, account: int) -> set[str]:
    """The badges for rare hands that a player's stored rounds earn.

    It opens its own connection, so that it can run in the helper process.
    """
    found: set[str] = set()
    with reading(path) as db:
        books = read_books(db, guild, 0)
        for play in history.plays(books, account):
            if not play.tournament and (past := history.find(books, play.number)):
                found.update(_rare_hands(past.facts.seats[past.facts.accounts.index(account)]))
    return found


def note_search(books: Books, account: int, found: Iterable[str]) -> None:
    if career := careers.career(books, account):
        _store(books, account, [*career.badges.split(), *found])
        books.db.execute("UPDATE careers SET unsearched = 0 WHERE account = ?", (account,))


def note_rare_hands(books: Books, past: history.PastRound) -> None:
    """Stores the badges for a round's rare hands before the round is deleted.

    A search of its players' history would no longer find them afterwards.
    """
    if not past.facts.tournament:
        for account, seat in zip(past.facts.accounts, past.facts.seats, strict=True):
            if (rare := list(_rare_hands(seat))) and (career := careers.career(books, account)):
                _store(books, account, [*career.badges.split(), *rare])


def _store(books: Books, account: int, keys: Iterable[str]) -> None:
    books.db.execute(
        "UPDATE careers SET badges = ? WHERE account = ?", (" ".join(dict.fromkeys(keys)), account)
    )


def _milestones(career: Career) -> list[str]:
    return [key for key, (figure, needed) in MILESTONES.items() if getattr(career, figure) >= needed]


def _rare_hands(seat: Seat) -> Iterator[str]:
    for hand in seat.hands:
        if hand.blackjack and hand.cards[0][1] == hand.cards[1][1]:
            yield "suited-blackjack"
        if len(hand.cards) >= 5 and total(hand.cards).points <= 21:
            yield "five-cards"
        ranks = "".join(sorted(card[0] for card in hand.cards))
        if key := {"777": "three-sevens", "678": "six-seven-eight"}.get(ranks):
            yield key
    if len(seat.hands) >= 4:
        yield "four-hands"


def _trophies(books: Books, account: int) -> Iterator[str]:
    sql = """SELECT badges FROM entrants WHERE account = ?1
             UNION SELECT badges FROM season_places WHERE account = ?1
             UNION SELECT badges FROM winners WHERE account = ?1"""
    for (keys,) in books.db.execute(sql, (account,)):
        yield from keys.split()
