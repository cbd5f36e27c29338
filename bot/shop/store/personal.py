"""What the shop stores about a person."""

from bot.shop.store import roles
from bot.store.books import Books
from bot.store.personal import Json, PersonalData, as_date, rows_of
from bot.store.players import Player


class ShopData(PersonalData):
    """Purchases, and the timed roles that must still come off."""

    by_account = ("purchases",)
    by_user = {"timed_roles": "user"}

    def export_user(self, books: Books, user: int) -> Json:
        return {
            "timed_roles": {str(role): as_date(until) for role, until in roles.timed(books, user).items()}
        }

    def export_account(self, books: Books, player: Player) -> Json:
        return {"purchases": rows_of(books, "purchases", player.account)}

    def require_erasable(self, books: Books, user: int) -> None:
        roles.require_none_pending(books, user)
