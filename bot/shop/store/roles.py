"""The roles that are for sale, their purchases, and when timed roles end.

A purchase is paid for first, and is pending until the bot knows whether Discord gave the role.
"""

from collections.abc import Callable
from enum import auto
from functools import partial
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.shop.store.paying import NoSale, pay
from bot.store import actions, ledger
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.db.connection import Sql
from bot.store.holds import is_banned
from bot.store.players import Member
from bot.store.role_changes import MemberRole, RoleChange, RoleOutcome, note_stuck

MAX_ROLES = 15
_DAY = 86400
_RECENT_SECONDS = 60
"""How long after a role is given a member's clicks may still not list it among their roles."""
_PURCHASES = "SELECT id, abs(guild), user, role FROM purchases JOIN players USING (account) WHERE pending"


class NoRole(Reason):
    """Why a role is not put on sale, or not sold."""

    TOO_MANY_ROLES = auto()
    ROLE_IS_MODERATORS = auto()
    ROLE_IS_FOR_SALE = auto()
    ROLE_IS_PRIZE = auto()
    ROLE_HELD = auto()
    ROLE_TERMS_CHANGED = auto()
    ALREADY_BOUGHT = auto()
    PURCHASE_PENDING = auto()
    ROLE_ENDING = auto()


class Offer(NamedTuple):
    """A role on sale. If `days` is 0, the buyer keeps the role for good."""

    role: int
    price: Cents
    days: int


class Purchase(NamedTuple):
    """A role that a member has paid for. `id` is that of the interaction that quoted the price."""

    id: int
    whose: MemberRole


def offers(books: Books) -> list[Offer]:
    sql = "SELECT role, price, days FROM shop_roles WHERE guild = ? ORDER BY price, role"
    return [Offer(*row) for row in books.db.execute(sql, (books.guild,))]


def offer_of(books: Books, role: int) -> Offer:
    if found := next((offer for offer in offers(books) if offer.role == role), None):
        return found
    raise Refusal(NoSale.NOT_FOR_SALE)


def require_may_add(books: Books, offer: Offer, is_prize: Callable[[Books, int], bool]) -> None:
    if offer.role == books.settings.moderator_role:
        raise Refusal(NoRole.ROLE_IS_MODERATORS)
    if is_prize(books, offer.role):
        raise Refusal(NoRole.ROLE_IS_PRIZE)
    if sum(each.role != offer.role for each in offers(books)) >= MAX_ROLES:
        raise Refusal(NoRole.TOO_MANY_ROLES, count=MAX_ROLES)


def add(books: Books, order: Order, offer: Offer, is_prize: Callable[[Books, int], bool]) -> None:
    """Puts a role on sale, or changes its terms."""
    require_may_add(books, offer, is_prize)
    books.db.execute("INSERT OR REPLACE INTO shop_roles VALUES (?, ?, ?, ?)", (books.guild, *offer))
    actions.record(books, order, "shop-add", role=str(offer.role), chips=offer.price, count=offer.days)


def remove(books: Books, order: Order, role: int) -> None:
    offer_of(books, role)
    forget(books, role)
    actions.record(books, order, "shop-remove", role=str(role))


def forget(books: Books, role: int) -> None:
    books.db.execute("DELETE FROM shop_roles WHERE guild = ? AND role = ?", (books.guild, role))


def timed(books: Books, user: int) -> dict[int, int]:
    """When each of a member's timed roles ends."""
    sql = "SELECT role, until FROM timed_roles WHERE guild = ? AND user = ?"
    return dict(books.db.execute(sql, (books.guild, user)))


def is_sold(books: Books, role: int) -> bool:
    """Whether the role is on sale, or is still to be taken from someone who bought it for a time."""
    sql = "SELECT 1 FROM timed_roles WHERE guild = ? AND role = ?"
    is_lent = books.db.execute(sql, (books.guild, role)).fetchone() is not None
    return is_lent or any(offer.role == role for offer in offers(books))


def require_none_pending(books: Books, user: int) -> None:
    if any(each.whose.user == user for each in pending(books)):
        raise Refusal(NoRole.PURCHASE_PENDING)


def require_may_buy(books: Books, user: int, role: int, *, holds_it: bool) -> None:
    until = timed(books, user).get(role)
    require_none_pending(books, user)
    if until is not None and until <= books.now:  # the role may be being taken off right now
        raise Refusal(NoRole.ROLE_ENDING)
    sql = """SELECT 1 FROM players JOIN purchases USING (account)
             WHERE user = ? AND guild = ? AND role = ? AND at > ?"""
    just_given = books.db.execute(sql, (user, books.guild, role, books.now - _RECENT_SECONDS)).fetchone()
    if until is None and (holds_it or just_given):
        raise Refusal(NoRole.ROLE_HELD)


def buy(books: Books, quote: int, member: Member, offer: Offer, *, holds_it: bool) -> Purchase | None:
    """Charges the member for a quoted role.

    Each quote can be paid only once. Returns the purchase, or None if the member already holds it and the
    purchase only extends it.
    """
    if books.db.execute("SELECT 1 FROM purchases WHERE id = ? AND NOT pending", (quote,)).fetchone():
        raise Refusal(NoRole.ALREADY_BOUGHT)
    if offer_of(books, offer.role) != offer:
        raise Refusal(NoRole.ROLE_TERMS_CHANGED)
    require_may_buy(books, member.user, offer.role, holds_it=holds_it)
    account = pay(books, member, offer.price, offer.role).account
    books.db.execute(
        "INSERT INTO purchases VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?3)",
        (quote, account, int(books.now), *offer),
    )
    purchase = Purchase(quote, MemberRole(abs(books.guild), member.user, offer.role))
    if holds_it:
        settle(books, purchase, given=True)
    return None if holds_it else purchase


def settle(books: Books, purchase: Purchase, *, given: bool) -> None:
    """Completes a pending purchase or, if the role was not given, returns its price."""
    sql = "SELECT account, price, days FROM purchases WHERE id = ? AND pending"
    if not (row := books.db.execute(sql, (purchase.id,)).fetchone()):
        return
    (account, price, days), whose = row, (books.guild, purchase.whose.user, purchase.whose.role)
    if not given:
        books.db.execute("DELETE FROM purchases WHERE id = ?", (purchase.id,))
        ledger.adjust(books, ledger.Kind.SHOP_REFUND, account, price, purchase.whose.role)
        return
    books.db.execute("UPDATE purchases SET pending = 0 WHERE id = ?", (purchase.id,))
    if days:
        until = (
            max(timed(books, purchase.whose.user).get(purchase.whose.role, 0), int(books.now)) + days * _DAY
        )
        books.db.execute("INSERT OR REPLACE INTO timed_roles VALUES (?, ?, ?, ?)", (*whose, until))
    else:
        books.db.execute("DELETE FROM timed_roles WHERE guild = ? AND user = ? AND role = ?", whose)


def lost_by_leaving(books: Books, user: int, joined_at: float) -> list[Purchase]:
    """The roles that a member paid for, and lost by leaving the server and joining it again.

    A role that was bought for good counts only while it is on sale, or an admin could never retire it.
    """
    ends, on_sale = timed(books, user), {offer.role for offer in offers(books)}
    if is_banned(books, user):
        return []
    # With max(), SQLite takes the other columns from the row that has it: here, each role's latest purchase.
    sql = """SELECT id, role, days, max(given_at) FROM players JOIN purchases USING (account)
             WHERE user = ? AND guild = ? AND NOT pending GROUP BY role"""
    return [
        Purchase(id_, MemberRole(abs(books.guild), user, role))
        for id_, role, days, given_at in books.db.execute(sql, (user, books.guild))
        if given_at < int(joined_at)
        and role not in (books.settings.moderator_role, books.settings.champion_role)
        # In a role's last minute, the call that takes it off could overtake the one that gives it.
        and (ends[role] > books.now + _RECENT_SECONDS if role in ends else not days and role in on_sale)
    ]


def note_given(books: Books, purchase: Purchase) -> None:
    books.db.execute("UPDATE purchases SET given_at = ? WHERE id = ?", (int(books.now), purchase.id))


def pending(books: Books) -> list[Purchase]:
    return [purchase for purchase in all_pending(books.db) if purchase.whose.guild == abs(books.guild)]


def all_pending(db: Sql) -> list[Purchase]:
    return [Purchase(id_, MemberRole(*whose)) for id_, *whose in db.execute(_PURCHASES)]


def servers_with_timed(db: Sql) -> list[int]:
    return [guild for (guild,) in db.execute("SELECT DISTINCT abs(guild) FROM timed_roles")]


def endings(books: Books) -> list[RoleChange]:
    """The timed roles that have run out, and the next one to run out."""
    sql = """SELECT user, role, until FROM timed_roles WHERE guild = ?1
             AND until <= ifnull((SELECT min(until) FROM timed_roles WHERE guild = ?1 AND until > ?2), ?2)"""
    being_bought = {each.whose for each in pending(books)}
    return [
        RoleChange(whose, False, partial(_note_ending, whose, until), until)
        for user, role, until in books.db.execute(sql, (books.guild, books.now))
        if (whose := MemberRole(abs(books.guild), user, role)) not in being_bought
    ]


def _note_ending(whose: MemberRole, until: int, books: Books, outcome: RoleOutcome) -> None:
    note_stuck(books, "role-stuck", whose.role, outcome)
    if outcome is RoleOutcome.DONE:
        sql = "DELETE FROM timed_roles WHERE guild = ? AND user = ? AND role = ? AND until = ?"
        books.db.execute(sql, (books.guild, whose.user, whose.role, until))
