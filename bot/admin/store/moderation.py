"""What an admin can do to a member."""

from enum import auto

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.competition.store import weeks
from bot.economy.store.allowances import require_below_limit, require_supply
from bot.economy.store.gifts import NoGift
from bot.store import actions, holds, ledger, players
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
    BAN_OF_CONTENDER = auto()
    BAN_AT_SEASONS_END = auto()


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


def ban(books: Books, order: Order, member: Member, *, admin: bool) -> list[Tournament]:
    """Bans a member, and returns the tournaments that this has taken them out of."""
    if Hold.BAN in holds.holds(books, member.user):
        raise Refusal(NoModeration.ALREADY_BANNED)
    if not admin and books.ending:
        raise Refusal(NoModeration.BAN_AT_SEASONS_END)
    if not admin and weeks.is_contender(books, member.user):
        raise Refusal(NoModeration.BAN_OF_CONTENDER)
    if not admin:
        bans.require_moderator_may_ban(books, order.admin.user, member.user)
    holds.place(books, member.user, Hold.BAN, holds.FOREVER)
    players.relist(books, [member.user])
    actions.record(books, order, "ban", member)
    tournaments = bans.remove_entrant(books, member.user)
    if not admin:
        for tournament in tournaments:
            bans.keep_moderator_out(books, order.admin.user, tournament)
    return tournaments


def unban(books: Books, order: Order, member: Member) -> None:
    if not holds.lift(books, member.user, Hold.BAN):
        raise Refusal(NoModeration.NOT_BANNED)
    players.relist(books, [member.user])
    actions.record(books, order, "unban", member)


def banned(books: Books, skip: int, count: int) -> list[tuple[int, str | None]]:
    """Each banned member's id, and their name unless none is stored."""
    return books.db.execute(
        """SELECT user, coalesce(name, (SELECT member_name FROM actions
               WHERE guild = holds.guild AND member = holds.user ORDER BY id DESC LIMIT 1))
           FROM holds LEFT JOIN players USING (guild, user)
           WHERE guild = ? AND kind = 'ban' ORDER BY user LIMIT ? OFFSET ?""",
        (books.guild, count, skip),
    ).fetchall()


def _account_of(books: Books, member: Member) -> Player:
    if players.has_deleted(books, member.user):
        raise Refusal(NoModeration.DATA_DELETED)
    return players.enrol(books, member)
