"""What a ban does to a member's tournaments."""

from bot.store import players
from bot.store.books import Books
from bot.tournaments.store import progress, rows
from bot.tournaments.store.rows import Tournament


def withdraw_from_sign_ups(books: Books, user: int) -> list[Tournament]:
    """Takes a member out of each tournament that has not started, with their buy-in, and returns those."""
    entered = _entered(books, user)
    return [progress.take_out(books, each, account) for each, account in entered if each.takes_entrants]


def disqualify(books: Books, user: int) -> list[Tournament]:
    """Takes a member out of each tournament that is being played, and returns those."""
    entered = [(each, account) for each, account in _entered(books, user) if not each.takes_entrants]
    for tournament, account in entered:
        _disqualify(books, tournament.id, account)
    return [tournament for tournament, _ in entered]


def _disqualify(books: Books, tournament: int, account: int) -> None:
    """Marks the entrant as banned.

    If they had won a seat in the next stage, it passes to the next eligible player at their table.
    """
    books.db.execute(
        """UPDATE entrants SET through = 1 WHERE tournament = ?1 AND account = (
               SELECT other.account
               FROM entrants AS own JOIN entrants AS other USING (tournament, stage, heat)
               WHERE tournament = ?1 AND own.account = ?2 AND own.through AND other.has_bet
               AND NOT (other.through OR other.banned) AND ifnull(other.out, 'broke') = 'broke'
               ORDER BY other.rank, other.seat LIMIT 1)""",
        (tournament, account),
    )
    sql = "UPDATE entrants SET banned = 1, through = 0 WHERE tournament = ? AND account = ?"
    books.db.execute(sql, (tournament, account))


def _entered(books: Books, user: int) -> list[tuple[Tournament, int]]:
    """The unfinished tournaments that the member has joined, each with the member's account."""
    player, found = players.find(books, user), (rows.find(books, id_) for id_ in rows.entered_by(books, user))
    return [(each, player.account) for each in found if each and player]
