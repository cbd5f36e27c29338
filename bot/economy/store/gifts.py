"""Gifts of chips from one member to another."""

from enum import auto

from bot.blackjack.amounts import Amount
from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.economy.store.allowances import require_below_limit
from bot.records.store.careers import require_rounds
from bot.store import ledger, players
from bot.store.books import Books
from bot.store.holds import Held, Hold, holds, is_banned
from bot.store.players import Member

MIN_AGE_DAYS = 14
_DISCORD_EPOCH = 1_420_070_400


class NoGift(Reason):
    """Why a gift is refused."""

    GIFTS_OFF = auto()
    GIFT_TO_SELF = auto()
    GIVER_TOO_NEW = auto()
    RECEIVER_TOO_NEW = auto()
    RECEIVER_AWAY = auto()
    GIFT_UNAFFORDABLE = auto()
    SHARE_TOO_SMALL = auto()
    GIFT_SENT_CAP = auto()
    GIFT_RECEIVED_CAP = auto()


def give(books: Books, sender: Member, receiver: Member, amount: Amount) -> Cents:
    _require_eligible(books, sender, receiver)
    giver, taker = players.enrol(books, sender), players.enrol(books, receiver)
    require_rounds(books, giver.account)
    cap = books.settings.gift_cap
    may_send = left_to_send(books, sender, giver.account)
    may_receive = left_to_receive(books, receiver, taker.account)
    chips = amount.resolve(giver.balance, CHIP, max(min(may_send, may_receive), CHIP))
    if not chips and giver.balance >= CHIP:
        raise Refusal(NoGift.SHARE_TOO_SMALL, balance=giver.balance)
    if not 0 < chips <= giver.balance:
        raise Refusal(NoGift.GIFT_UNAFFORDABLE, balance=giver.balance)
    tomorrow = books.settings.day_ends(books.now)
    if chips > may_send:
        raise Refusal(NoGift.GIFT_SENT_CAP, limit=cap, chips=may_send, when=tomorrow)
    if chips > may_receive:
        raise Refusal(NoGift.GIFT_RECEIVED_CAP, limit=cap, chips=may_receive, when=tomorrow)
    require_below_limit(taker, chips)
    ledger.transfer(books, ledger.Kind.GIFT, giver.account, taker.account, chips, giver.account)
    return chips


def left_to_send(books: Books, member: Member, account: int) -> Cents:
    """How many chips the member may still pass to others today."""
    return _left(books, member, books.settings.gift_cap - ledger.gifts_today(books, account)[0])


def left_to_receive(books: Books, member: Member, account: int) -> Cents:
    return _left(books, member, books.settings.gift_cap - ledger.gifts_today(books, account)[1])


def of_age_at(user: int) -> float:
    """When a Discord account is old enough to move chips between members. Its id says when it was made."""
    return _DISCORD_EPOCH + (user >> 22) / 1000 + MIN_AGE_DAYS * 86400


def _left(books: Books, member: Member, unused: Cents) -> Cents:
    return 0 if Hold.GIFTS in holds(books, member.user) else max(unused, 0)


def _require_eligible(books: Books, sender: Member, receiver: Member) -> None:
    books.require_season()
    if not books.settings.gifts:
        raise Refusal(NoGift.GIFTS_OFF)
    if sender.user == receiver.user:
        raise Refusal(NoGift.GIFT_TO_SELF)
    if is_banned(books, sender.user):
        raise Refusal(Held.BANNED)
    # A banned member may receive, since a refusal would tell the sender of the ban.
    if players.has_deleted(books, receiver.user):  # a gift would store their name again
        raise Refusal(NoGift.RECEIVER_AWAY)
    for member, too_new in ((sender, NoGift.GIVER_TOO_NEW), (receiver, NoGift.RECEIVER_TOO_NEW)):
        if books.now < (of_age := of_age_at(member.user)):
            raise Refusal(too_new, count=MIN_AGE_DAYS, when=of_age)
