"""Titles, which show beside a player's name and outlast a season."""

from bot.blackjack.chips import CHIP
from bot.blackjack.refusal import Refusal
from bot.shop.store.paying import NoSale, pay
from bot.store import players
from bot.store.books import Books
from bot.store.players import Member

PRICES = {
    "regular": 1000 * CHIP,
    "hustler": 5000 * CHIP,
    "shark": 20_000 * CHIP,
    "high-roller": 75_000 * CHIP,
    "tycoon": 250_000 * CHIP,
    "legend": 1_000_000 * CHIP,
}
NUMBERS = {title: number for number, title in enumerate(PRICES, 1)}
"""The number by which the ledger names each title. A new title must therefore go last in `PRICES`."""


def wear(books: Books, member: Member, title: str) -> None:
    """Sets the title that the member shows, or none if `title` is "".

    If the member does not own the title yet, they pay for it first.
    """
    player = players.look_up(books, member)
    owned = player.titles.split()
    if title and title not in owned:
        if title not in PRICES:
            raise Refusal(NoSale.NOT_FOR_SALE)
        player = pay(books, member, PRICES[title], NUMBERS[title])
        owned.append(title)
    books.db.execute(
        "UPDATE players SET title = ?, titles = ? WHERE account = ?", (title, " ".join(owned), player.account)
    )
