"""What an admin can do to a member."""

from enum import auto
from typing import NamedTuple

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.competition.store import champion_roles, winners
from bot.economy.store.allowances import require_below_limit, require_supply
from bot.economy.store.gifts import NoGift
from bot.records.store.periods import this_week
from bot.store import actions, holds, ledger, moderator_bans, players
from bot.store.actions import Order
from bot.store.books import Books
from bot.store.holds import Hold
from bot.store.players import Member, Player
from bot.tournaments.store import bans
from bot.tournaments.store.rows import Tournament


class NoModeration(Reason):
    """Why a grant, take, ban or unban is refused."""

    GRANT_NEEDS_NUMBER = auto()
    TAKE_TOO_MUCH = auto()
    ALREADY_BANNED = auto()
    NOT_BANNED = auto()
    DATA_DELETED = auto()
    ADMINS_BAN = auto()


class Ban(NamedTuple):
    """A banned member, with their name unless none is stored."""

    user: int
    name: str | None
    by_admin: bool


def grant(books: Books, order: Order, member: Member, amount: Amount) -> tuple[Cents, Cents]:
    """Gives a member chips from the house. Returns the chips that moved, and the new balance."""
    books.require_season()
    if amount.chips is None:
        raise Refusal(NoModeration.GRANT_NEEDS_NUMBER)
    player = _account_of(books, member)
    require_below_limit(player, amount.chips)
    require_supply(books, amount.chips)
    action = actions.record(books, order, "grant", member, chips=amount.chips)
    ledger.adjust(books, ledger.Kind.GRANT, player.account, amount.chips, action)
    return amount.chips, player.balance + amount.chips


def take(books: Books, order: Order, member: Member, amount: Amount) -> tuple[Cents, Cents]:
    """Takes chips from a member's balance, never from their stakes.

    Returns the chips that were taken, and the new balance.
    """
    books.require_season()
    player = _account_of(books, member)
    chips = player.balance if amount.share == 1 else amount.resolve(player.balance, CHIP, player.balance)
    if not chips and player.balance >= CHIP:
        raise Refusal(NoGift.SHARE_TOO_SMALL, balance=player.balance)
    if not 0 < chips <= player.balance:
        raise Refusal(NoModeration.TAKE_TOO_MUCH, balance=player.balance)
    action = actions.record(books, order, "take", member, chips=chips)
    ledger.adjust(books, ledger.Kind.TAKE, player.account, -chips, action)
    return chips, player.balance - chips


def require_not_banned(books: Books, user: int, *, admin: bool) -> None:
    """Refuses a ban that would add nothing. An admin's ban confirms a moderator's."""
    if Hold.BAN in holds.holds(books, user) if admin else holds.is_banned(books, user):
        raise Refusal(NoModeration.ALREADY_BANNED)


def ban(books: Books, order: Order, member: Member, *, admin: bool) -> list[Tournament]:
    """Bans a member.

    Returns the tournaments that the member has lost. For a moderator's ban, they are the moderator's own.
    """
    require_not_banned(books, member.user, admin=admin)
    kind = Hold.BAN if admin else Hold.MODERATOR_BAN
    holds.place(books, member.user, kind, holds.FOREVER)
    actions.record(books, order, kind, member)
    if not admin:
        moderator_bans.begin(books, order.admin.user, member.user, this_week(books))
        return bans.withdraw_from_sign_ups(books, order.admin.user)
    holds.lift(books, member.user, Hold.MODERATOR_BAN)
    moderator_bans.confirm(books, member.user)
    _relist(books, member.user)
    return [*bans.withdraw_from_sign_ups(books, member.user), *bans.disqualify(books, member.user)]


def unban(books: Books, order: Order, member: Member, *, admin: bool) -> None:
    if holds.lift(books, member.user, Hold.MODERATOR_BAN):
        moderator_bans.lift(books, member.user, this_week(books))
    elif not holds.lift(books, member.user, Hold.BAN):
        raise Refusal(NoModeration.NOT_BANNED)
    elif not admin:
        raise Refusal(NoModeration.ADMINS_BAN)  # which rolls the lifting back
    _relist(books, member.user)
    actions.record(books, order, "unban", member)


def banned(books: Books, skip: int, count: int) -> list[Ban]:
    rows = books.db.execute(
        """SELECT user, coalesce(name, (SELECT member_name FROM actions
               WHERE guild = holds.guild AND member = holds.user ORDER BY id DESC LIMIT 1)), kind = 'ban'
           FROM holds LEFT JOIN players USING (guild, user)
           WHERE guild = ? AND kind IN ('ban', 'moderator-ban') ORDER BY user LIMIT ? OFFSET ?""",
        (books.guild, count, skip),
    )
    return [Ban(user, name, bool(by_admin)) for user, name, by_admin in rows]


def _relist(books: Books, user: int) -> None:
    players.relist(books, [user])
    if any(each.user == user for each in winners.crowned(books)):
        champion_roles.assign(books)


def _account_of(books: Books, member: Member) -> Player:
    if players.has_deleted(books, member.user):
        raise Refusal(NoModeration.DATA_DELETED)
    return players.enrol(books, member)
