"""What a ban does to a member's tournaments, and which entrants a moderator may ban."""

from bot.blackjack.refusal import Refusal
from bot.store import holds, players
from bot.store.books import Books
from bot.tournaments.store import progress, rows, sign_up
from bot.tournaments.store.rows import Tournament, TournamentPhase
from bot.tournaments.store.sign_up import NoTournament


def require_moderator_may_ban(books: Books, moderator: int, user: int) -> None:
    """Refuses a moderator's ban that could decide who gets a prize."""
    for tournament in _entered(books, user):
        if tournament.prize or (tournament.total and tournament.phase is TournamentPhase.PLAYING):
            raise Refusal(NoTournament.TOURNAMENT_BAN_NEEDS_ADMIN, channels=str(tournament.channel))
        if rows.is_decided(books, tournament):
            raise Refusal(NoTournament.TOURNAMENT_DECIDED)
    sign_up.require_no_rival(books, moderator, user)


def keep_moderator_out(books: Books, moderator: int, tournament: Tournament) -> None:
    """Keeps a moderator who has banned one of a tournament's entrants from joining it."""
    if tournament.takes_entrants:
        until = tournament.starts_at + progress.LATEST_START
        holds.place(books, moderator, holds.from_tournament(tournament.id), until)


def remove_entrant(books: Books, user: int) -> list[Tournament]:
    """Takes a banned member out of each tournament that they have entered, and returns those tournaments."""
    tournaments, player = _entered(books, user), players.find(books, user)
    for tournament in tournaments:
        assert player
        if tournament.takes_entrants:
            progress.take_out(books, tournament, player.account)
        else:
            _disqualify(books, tournament.id, player.account)
    return tournaments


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


def _entered(books: Books, user: int) -> list[Tournament]:
    return [tournament for id_ in rows.entered_by(books, user) if (tournament := rows.find(books, id_))]
