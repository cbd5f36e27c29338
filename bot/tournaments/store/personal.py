"""What tournaments store about a person."""

from bot.blackjack.refusal import Refusal
from bot.records.store.personal import rounds_of
from bot.store.books import Books
from bot.store.personal import Json, NoErasure, PersonalData, rows_of
from bot.store.players import Player
from bot.tournaments.store.rows import entered_by


class TournamentData(PersonalData):
    """A member's entries, and their hands in tournaments."""

    by_account = ("entrants", "tournament_plays", "dropped_entrants")
    notes = {
        "tournaments": "Stacks, and the amounts of their rounds, are tournament chips. A prize is real ones."
    }

    def export_account(self, books: Books, player: Player) -> Json:
        return {
            "tournaments": rows_of(books, "entrants", player.account),
            "dropped_from": rows_of(books, "dropped_entrants", player.account),
            "tournament_rounds": list(rounds_of(books, player.account, "tournament_plays")),
        }

    def require_erasable(self, books: Books, user: int) -> None:
        if entered_by(books, user):  # a cancellation would owe them their buy-in
            raise Refusal(NoErasure.IN_TOURNAMENT)
