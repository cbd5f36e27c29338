"""A finished tournament's places, prizes, badges and points, which are decided once and stored."""

from collections.abc import Sequence

from bot.economy.store import gifts
from bot.records.store import badges, goals
from bot.store import holds, ledger
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.ledger import Kind
from bot.tournaments.rules import stages
from bot.tournaments.rules.heat import Tier
from bot.tournaments.rules.prizes import prizes
from bot.tournaments.store import rows
from bot.tournaments.store.rows import Entrant, Tournament

PLAYERS_FOR_POINTS = 5
"""How many entrants must play before a tournament that a moderator opened gives points."""


def award(books: Books, tournament: Tournament, entrants: Sequence[Entrant]) -> bool:
    """Gives each entrant their result. If nobody may win, it changes nothing and returns False."""
    final = tournament.stage if len(rows.heats(books, tournament)) == 1 else 0
    places = stages.places(each.finish(final) for each in entrants)
    if not (winners := stages.prize_winners(places)):
        return False
    won, rivals = prizes(tournament.total, tournament.entered, winners), _rivals(books, tournament, entrants)
    below, place = [each for tied in places for each in tied], 1
    for tied in places:
        below, stayed = below[len(tied) :], tied[0].tier is Tier.STAYED
        beaten = [each.account for each in below if each.played]
        earned = badges.for_place("tournament", place, beat_someone=bool(beaten)) if stayed else ""
        for account in (each.account for each in tied):
            prize = won.get(account, 0)
            sql = "UPDATE entrants SET place = ?, prize = ?, badges = ? WHERE account = ? AND tournament = ?"
            books.db.execute(sql, (place, prize, earned, account, tournament.id))
            ledger.transfer(books, Kind.PRIZE, tournament.pool, account, prize, account, tournament.id)
            if stayed:
                goals.note_beaten(books, account, [rival for rival in beaten if rival in rivals])
        place += len(tied)
    return True


def _rivals(books: Books, tournament: Tournament, entrants: Sequence[Entrant]) -> set[int]:
    """The accounts that give points to whoever finishes above them."""
    played = [each for each in entrants if each.played]
    if not tournament.by_admin and len(played) < PLAYERS_FOR_POINTS:
        return set()
    return {
        each.account
        for each in played
        if books.now >= gifts.of_age_at(each.user) and Hold.BEATEN not in holds.holds(books, each.user)
    }
