"""The ledger. Each movement of chips between two accounts is one row, and triggers update the balances."""

from enum import StrEnum, auto
from itertools import takewhile
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store.books import Books

MOST_STORED = 2**63 - 1
"""The largest number that SQLite holds."""


class Kind(StrEnum):
    """Why chips moved."""

    WELCOME = auto()
    STAKE = auto()
    RETURN = auto()
    WON = auto()
    LOST = auto()
    DAILY = auto()
    TOP_UP = "top-up"
    GIFT = auto()
    GRANT = auto()
    TAKE = auto()
    SEASON = auto()
    FORFEIT = auto()
    BUY_IN = "buy-in"
    WITHDRAWN = auto()
    """A buy-in that is returned before its tournament starts. After the start, the kind is `REFUND`."""
    POOLED = auto()
    """A buy-in as its tournament starts, or a stake as its duel is won. It stops being its player's."""
    HOUSE_PRIZE = "house-prize"
    PRIZE = auto()
    REFUND = auto()
    DUEL_STAKE = "duel-stake"
    DUEL_RETURN = "duel-return"
    DUEL_WON = "duel-won"
    SHOP = auto()
    SHOP_REFUND = "shop-refund"
    IMPORT = auto()


class Entry(NamedTuple):
    """A ledger row, as one player's ledger shows it."""

    at: int
    kind: str
    change: Cents
    """The change to the player's balance. For a lost stake, it is the change to their chips on the table."""
    ref: int | None
    other: str | None
    """The name of the other member in a gift, or an admin's reason for a grant or a take."""


def transfer(
    books: Books, kind: Kind, source: int, target: int, amount: Cents, player: int, ref: int | None = None
) -> None:
    if amount:
        books.db.execute(
            "INSERT INTO ledger (at, kind, source, target, amount, player, ref) VALUES (?, ?, ?, ?, ?, ?, ?)",
            (int(books.now), kind.value, source, target, amount, player, ref),
        )


def adjust(books: Books, kind: Kind, player: int, change: Cents, ref: int | None = None) -> Cents:
    """Moves chips from the house to a player or, if `change` is negative, the other way. Returns what moved.

    The house pays no more than its balance can record. Every other balance is smaller, so none can overflow.
    """
    change = min(change, MOST_STORED - supply(books)) if change > 0 else change
    source, target = (books.house, player) if change > 0 else (player, books.house)
    transfer(books, kind, source, target, abs(change), player, ref)
    return change


def pay_out(books: Books, table: int, player: int, staked: Cents, net: Cents, number: int) -> None:
    """Settles one seat's stake between the table, the house and the player."""
    lost = max(-net, 0)
    transfer(books, Kind.LOST, table, books.house, lost, player, number)
    transfer(books, Kind.RETURN, table, player, staked - lost, player, number)
    adjust(books, Kind.WON, player, max(net, 0), number)


def balance(books: Books, account: int) -> Cents:
    return int(books.db.execute("SELECT balance FROM accounts WHERE id = ?", (account,)).fetchone()[0])


def supply(books: Books) -> Cents:
    """Every chip in the server that is not the house's."""
    return -balance(books, books.house) if books.house else 0


def stakes_held(books: Books, table: int) -> dict[int, Cents]:
    return dict(books.db.execute("SELECT player, amount FROM stakes WHERE holder = ?", (table,)))


def gifts_today(books: Books, account: int) -> tuple[Cents, Cents]:
    """The chips that the account has sent, and received, today.

    A buy-in that was paid today for a moderator's tournament counts as sent, and a duel's stake as both sent
    and received, unless it has come back.
    """
    sent, received, staked = books.db.execute(
        """SELECT (SELECT total(amount) FROM ledger WHERE kind = 'gift' AND source = :id AND at >= :since)
                  + (SELECT total(buy_in) FROM entrants JOIN tournaments ON id = tournament
                     WHERE account = :id AND joined_at >= :since AND NOT by_admin AND phase != 'cancelled'),
                  (SELECT total(amount) FROM ledger WHERE kind = 'gift' AND target = :id AND at >= :since),
                  (SELECT total(stake) FROM duellists JOIN duels ON id = duel WHERE account = :id
                   AND held_at >= :since AND (ending IS NULL OR result IN ('won', 'lost')))""",
        {"id": account, "since": books.settings.day_began(books.now)},
    ).fetchone()
    return int(sent + staked), int(received + staked)


def dailies_since(books: Books, account: int, since: int) -> Cents:
    rows = books.db.execute(
        "SELECT at, kind, amount FROM ledger WHERE player = ? ORDER BY id DESC", (account,)
    )
    return sum(
        amount for _, kind, amount in takewhile(lambda row: row[0] >= since, rows) if kind == Kind.DAILY
    )


def entries(books: Books, account: int, skip: int = 0, count: int = -1) -> list[Entry]:
    """The account's ledger, newest first."""
    rows = books.db.execute(
        """SELECT at, kind, iif(target = :id, amount, -amount), ref, CASE
               WHEN kind = 'gift' THEN (SELECT name FROM players WHERE account = source + target - :id)
               WHEN kind IN ('grant', 'take') THEN (SELECT reason FROM actions WHERE id = ref) END
           FROM ledger WHERE id IN (
               SELECT id FROM ledger WHERE player = :id AND kind != 'pooled'
               UNION ALL SELECT id FROM ledger WHERE kind = 'gift' AND target = :id
               ORDER BY id DESC LIMIT :count OFFSET :skip)
           ORDER BY id DESC""",
        {"id": account, "skip": skip, "count": count},
    )
    return [Entry(*row) for row in rows]
