"""What the economy stores about a person."""

from collections.abc import Mapping

from bot.economy.store.allowances import daily_due, top_up_due
from bot.store import ledger
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.personal import PersonalData
from bot.store.players import Player


class EconomyData(PersonalData):
    """The waits for free chips and gifts. Their times are exported with the account."""

    def waits(self, books: Books, user: int, player: Player) -> Mapping[Hold, float]:
        has_gifts = any(ledger.gifts_today(books, player.account))
        return {
            Hold.DAILY: daily_due(books, user, player),
            Hold.TOP_UP: top_up_due(books, user, player),
            Hold.GIFTS: books.settings.day_ends(books.now) if has_gifts else 0,
        }
