"""Paying for something in the shop."""

from enum import auto

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store import ledger, players
from bot.store.books import Books
from bot.store.holds import Held, is_banned
from bot.store.players import Member, Player


class NoSale(Reason):
    """Why nothing is sold."""

    SHOP_UNAFFORDABLE = auto()
    NOT_FOR_SALE = auto()


def require_means(books: Books, member: Member, price: Cents) -> None:
    books.require_season()
    if is_banned(books, member.user):
        raise Refusal(Held.BANNED)
    if (balance := players.look_up(books, member).balance) < price:
        raise Refusal(NoSale.SHOP_UNAFFORDABLE, chips=price, balance=balance)


def pay(books: Books, member: Member, price: Cents, item: int) -> Player:
    """Charges the member the price. `item` is what the ledger names: a role's id, or a title's number."""
    require_means(books, member, price)
    player = players.enrol(books, member)
    ledger.adjust(books, ledger.Kind.SHOP, player.account, -price, item)
    return player
