"""Free chips from the house: the daily, and the top-up for a player who has run out."""

from enum import auto
from typing import NamedTuple

from bot.blackjack.chips import CHIP, Cents
from bot.blackjack.refusal import Reason, Refusal
from bot.store import ledger, outages, players
from bot.store.books import Books
from bot.store.holds import Held, Hold, holds, is_banned
from bot.store.players import Member, Player
from bot.store.settings import Place

STREAK_STEP = 25 * CHIP
STREAK_BONUS_CAP = 200 * CHIP
_EXCUSING_OUTAGE = 12 * 3600
TOP_UP_TO = 100 * CHIP
TOP_UP_WAIT = 3600
MAX_BALANCE = 10**12 * CHIP
MAX_SUPPLY = 1000 * MAX_BALANCE
"""The most chips that an admin's grants, imports and prizes may raise a server's supply to."""


class NoAllowance(Reason):
    """Why a daily or a top-up is not paid."""

    DAILY_CLAIMED = auto()
    DAILY_OFF = auto()
    TOP_UP_OFF = auto()
    TOP_UP_TOO_SOON = auto()
    TOP_UP_STAKED = auto()
    TOP_UP_NOT_NEEDED = auto()
    BALANCE_LIMIT = auto()
    SUPPLY_LIMIT = auto()


class Claim(NamedTuple):
    """A daily or a top-up that was paid."""

    amount: Cents
    balance: Cents
    next_at: int
    streak: int = 0
    on_break: bool = False


class ClaimTimes(NamedTuple):
    """When a player can next claim a daily and a top-up.

    `top_up_at` is None if they do not qualify for one.
    """

    daily_at: int
    top_up_at: int | None
    top_up_to: Cents
    staked: Cents
    has_daily: bool
    has_top_up: bool


def require_below_limit(player: Player, amount: Cents) -> None:
    """Refuses chips that would take the player past the largest balance."""
    if player.worth + amount > MAX_BALANCE:
        raise Refusal(NoAllowance.BALANCE_LIMIT, limit=MAX_BALANCE)


def exceeds_supply(books: Books, change: Cents) -> bool:
    """Whether adding `change` chips would take the server past its limit. A decrease never does."""
    return change > 0 and ledger.supply(books) + change > MAX_SUPPLY


def require_supply(books: Books, change: Cents) -> None:
    if exceeds_supply(books, change):
        raise Refusal(NoAllowance.SUPPLY_LIMIT, limit=MAX_SUPPLY, chips=ledger.supply(books) + change)


def daily_due(books: Books, user: int, player: Player) -> int:
    due = 0 if player.daily_at is None else books.settings.next_day(player.daily_at)
    return max(due, holds(books, user).get(Hold.DAILY, 0))


def live_streak(books: Books, user: int, player: Player) -> int:
    """The player's dailies in a row, or 0 if their next will start a new streak."""
    return (
        player.daily_streak
        if player.daily_at and _missed_no_day(books, daily_due(books, user, player))
        else 0
    )


def may_claim_daily(books: Books, user: int) -> bool:
    player = players.find(books, user)
    return books.settings.daily > 0 and player is not None and daily_due(books, user, player) <= books.now


def top_up_due(books: Books, user: int, player: Player) -> int:
    due = 0 if player.top_up_at is None else player.top_up_at + TOP_UP_WAIT
    return max(due, holds(books, user).get(Hold.TOP_UP, 0))


def claim_times(books: Books, member: Member, place: Place) -> ClaimTimes:
    player = players.look_up(books, member)
    top_up = None if _top_up_objection(books, player, place) else top_up_due(books, member.user, player)
    return ClaimTimes(
        daily_due(books, member.user, player),
        top_up,
        _top_up_to(books),
        player.staked,
        books.settings.daily > 0,
        books.settings.top_up,
    )


def claim_daily(books: Books, member: Member) -> Claim:
    player = _claimant(books, member)
    if not books.settings.daily:
        raise Refusal(NoAllowance.DAILY_OFF)
    if (due := daily_due(books, member.user, player)) > books.now:
        raise Refusal(NoAllowance.DAILY_CLAIMED, when=due)
    settings = books.settings
    in_a_row = player.daily_at is not None and _missed_no_day(books, settings.next_day(player.daily_at))
    streak = player.daily_streak + 1 if in_a_row else 1
    amount = settings.daily + min((streak - 1) * STREAK_STEP, STREAK_BONUS_CAP)
    require_below_limit(player, amount)
    amount = ledger.adjust(books, ledger.Kind.DAILY, player.account, amount)
    books.db.execute(
        "UPDATE players SET daily_at = ?, daily_streak = ? WHERE account = ?",
        (int(books.now), streak, player.account),
    )
    on_break = Hold.BREAK in holds(books, member.user)
    return Claim(amount, player.balance + amount, settings.next_day(int(books.now)), streak, on_break)


def claim_top_up(books: Books, member: Member, place: Place) -> Claim:
    player = _claimant(books, member)
    if reason := _top_up_objection(books, player, place):
        raise Refusal(reason, balance=player.balance)
    if (due := top_up_due(books, member.user, player)) > books.now:
        raise Refusal(NoAllowance.TOP_UP_TOO_SOON, when=due)
    amount = ledger.adjust(books, ledger.Kind.TOP_UP, player.account, _top_up_to(books) - player.balance)
    books.db.execute("UPDATE players SET top_up_at = ? WHERE account = ?", (int(books.now), player.account))
    return Claim(amount, player.balance + amount, int(books.now) + TOP_UP_WAIT)


def _missed_no_day(books: Books, due: int) -> bool:
    """Whether the player has missed no day since their daily came due.

    A day is excused if the bot was down for at least half of it.
    """
    while (end := books.settings.midnight(due, days_on=1)) <= books.now:
        if outages.seconds_down(books.db, due, end) < _EXCUSING_OUTAGE:
            return False
        due = end
    return True


def _claimant(books: Books, member: Member) -> Player:
    books.require_season()
    if is_banned(books, member.user):
        raise Refusal(Held.BANNED)
    return players.enrol(books, member)


def _top_up_to(books: Books) -> Cents:
    # A top-up to less than the server's minimum bet would not let the player bet again.
    return max(TOP_UP_TO, books.settings.limits[0])


def _top_up_objection(books: Books, player: Player, place: Place) -> NoAllowance | None:
    if not books.settings.top_up:
        return NoAllowance.TOP_UP_OFF
    if player.balance >= min(books.settings.terms(place).min_bet, _top_up_to(books)):
        return NoAllowance.TOP_UP_NOT_NEEDED
    return NoAllowance.TOP_UP_STAKED if player.staked else None
