"""What may be seen of a duel. Screens are drawn from these, so they cannot give a player's game away."""

from typing import NamedTuple

from bot.blackjack.refusal import Refusal
from bot.duels.refusals import NoDuel
from bot.duels.rules import WITH_RESULT, Run
from bot.duels.store import hands, rows
from bot.duels.store.hands import DuelHand
from bot.duels.store.rows import Duel, DuelScore
from bot.store import holds, players
from bot.store.books import Books

_MOST_LISTED = 8


class Side(NamedTuple):
    """One player's part of a duel that has a result."""

    name: str
    result: str | None
    run: Run
    hands: list[DuelHand]
    score: DuelScore
    """Against the other player."""


class DuelView(NamedTuple):
    """A duel as everyone sees it."""

    duel: Duel
    language: str | None
    """The one that an admin has set."""
    names: list[str | None]
    """The challenger's, and then that of whoever accepted. A player who has deleted their data has None."""
    sides: list[Side]
    """The winner's comes first. There are none until the duel has a result."""


class OwnDuel(NamedTuple):
    """A duel as one of its players sees it."""

    public: DuelView
    name: str
    rival: str | None
    run: Run
    hand: DuelHand | None
    """Their live hand, or else their last."""


class OpenDuel(NamedTuple):
    """A line in a member's list of duels."""

    duel: Duel
    rival: str | None
    run: Run | None
    """The member's own, or None if they have only been invited."""


class OwnDuels(NamedTuple):
    """A member's open duels, and whether they can be invited to more."""

    duels: list[OpenDuel]
    unlisted: int
    takes_invitations: bool


def public(books: Books, id_: int) -> DuelView | None:
    if not (duel := rows.find(books, id_)):
        return None
    both = rows.duellists(books, id_)
    names = {bool(each.challenger): each.name for each in both}
    sides = [
        Side(
            each.name,
            each.result,
            each.run,
            [hand for hand in hands.seen(books, duel, each.account) if hand.result],
            rows.score(books, each.account, each.rival),
        )
        for each in sorted(both, key=lambda each: each.result != "won")
        if duel.ending in WITH_RESULT
    ]
    return DuelView(duel, books.settings.language, [names.get(True), names.get(False)], sides)


def own(books: Books, id_: int, user: int) -> OwnDuel:
    view, me = public(books, id_), rows.duellist(books, id_, user)
    if not (view and me):
        raise Refusal(NoDuel.DUEL_NOT_YOURS if view else NoDuel.DUEL_OVER)
    latest = hands.seen(books, view.duel, me.account, only_latest=True)
    return OwnDuel(view, me.name, view.names[me.challenger], me.run, next(iter(latest), None))


def all_own(books: Books, user: int) -> OwnDuels:
    found, every = [], rows.open_duels(books, user)
    for duel in every[:_MOST_LISTED]:
        view, me = public(books, duel.id), rows.duellist(books, duel.id, user)
        assert view
        found.append(OpenDuel(duel, view.names[bool(me and me.challenger)], me and me.run))
    return OwnDuels(found, len(every) - len(found), holds.Hold.NO_DUELS not in holds.holds(books, user))


def record(books: Books, account: int, viewer: int) -> tuple[DuelScore, DuelScore]:
    """An account's results against everyone, and against the user who is looking."""
    other = players.find(books, viewer)
    return rows.score(books, account), rows.score(books, account, other.account) if other else DuelScore()
