"""What the daily challenge stores about a person."""

from collections.abc import Mapping

from bot.learning.store import challenges
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.personal import Json, PersonalData, rows_of
from bot.store.players import Player


class ChallengeData(PersonalData):
    """A member's latest attempt at the challenge."""

    by_account = ("attempts",)

    def export_account(self, books: Books, player: Player) -> Json:
        return {"challenge": rows_of(books, "attempts", player.account)}

    def waits(self, books: Books, user: int, player: Player) -> Mapping[Hold, float]:
        tried = books.db.execute("SELECT day FROM attempts WHERE account = ?", (player.account,)).fetchone()
        challenge = challenges.current(books)
        return (
            {Hold.CHALLENGE: challenge.ends_at} if challenge and tried == (challenge.day.isoformat(),) else {}
        )
