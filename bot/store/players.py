"""Members and their accounts. There is no registration: a member's first use of chips opens an account."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.blackjack.chips import Cents
from bot.store import ledger
from bot.store.books import Books, open_account
from bot.store.db.connection import Sql
from bot.store.holds import Hold, holds

UNCHECKED = 0
"""The `absent_at` of an imported account, until Discord has said whether its user is in the server."""


class Member(NamedTuple):
    """A Discord user's id, and their display name in a server."""

    user: int
    name: str


class Player(NamedTuple):
    """A member's account in one server. `worth` is the balance plus their stakes on tables."""

    account: int
    name: str
    balance: Cents
    worth: Cents
    last_bet: Cents = 0
    daily_at: int | None = None
    daily_streak: int = 0
    top_up_at: int | None = None
    absent_at: int | None = None
    title: str = ""
    """The title that the player shows. It is one of the titles that they own, which are in `titles`."""
    titles: str = ""

    @property
    def staked(self) -> Cents:
        return self.worth - self.balance

    def outdated_by(self, member: Member) -> bool:
        return self.name != member.name or self.absent_at is not None


def find(books: Books, user: int) -> Player | None:
    row = books.db.execute(
        """SELECT account, name, balance, worth, last_bet, daily_at, daily_streak, top_up_at, absent_at,
                  title, titles
           FROM players JOIN accounts ON id = account WHERE user = ? AND players.guild = ?""",
        (user, books.guild),
    ).fetchone()
    return Player(*row) if row else None


def look_up(books: Books, member: Member) -> Player:
    """The member's account, without storing anything.

    For a newcomer, it is the account that they would start with, numbered 0.
    """
    if player := find(books, member.user):
        return player
    chips = 0 if Hold.WELCOME in holds(books, member.user) else books.settings.starting_chips
    return Player(0, member.name, chips, chips)


def has_deleted(books: Books, user: int) -> bool:
    """Whether the member lately deleted their data and has not been back, so their name must stay out."""
    return Hold.WELCOME in holds(books, user) and not find(books, user)


def enrol(books: Books, member: Member) -> Player:
    """The member's account, opened with the starting chips if they have none."""
    player = look_up(books, member)
    if player.account:
        if player.outdated_by(member):
            seen(books, {member.user: member.name})
        return player._replace(name=member.name)
    account = _open(books, member, None)
    relist(books, [member.user])
    chips = ledger.adjust(books, ledger.Kind.WELCOME, account, player.balance)
    return player._replace(account=account, balance=chips, worth=chips)


def open_unchecked(books: Books, member: Member) -> Player:
    """Opens an empty account for someone who may not be in the server.

    No leaderboard lists the account until they are known to be there.
    """
    return Player(_open(books, member, UNCHECKED), member.name, 0, 0, absent_at=UNCHECKED)


def _open(books: Books, member: Member, absent_at: int | None) -> int:
    account = open_account(books, "player")
    books.db.execute(
        "INSERT INTO players (account, guild, user, name, absent_at, listed) VALUES (?, ?, ?, ?, ?, 0)",
        (account, books.guild, *member, absent_at),
    )
    return account


def remember_bet(books: Books, player: Player, bet: Cents) -> None:
    if bet != player.last_bet:
        books.db.execute("UPDATE players SET last_bet = ? WHERE account = ?", (bet, player.account))


def seen(books: Books, names: Mapping[int, str]) -> None:
    """Notes that these members are in the server, under these names."""
    books.db.executemany(
        "UPDATE players SET name = ?, absent_at = NULL WHERE user = ? AND guild = ?",
        [(name, user, books.guild) for user, name in names.items()],
    )
    relist(books, names)


def missed(books: Books, users: Iterable[int]) -> None:
    """Notes that these members have left the server."""
    gone = list(users)
    books.db.executemany(
        "UPDATE players SET absent_at = ? WHERE user = ? AND guild = ?",
        [(int(books.now), user, books.guild) for user in gone],
    )
    relist(books, gone)


def note_checked(books: Books, names: Mapping[int, str | None]) -> None:
    """Notes what Discord has said of these users: their name, or None if they have left."""
    seen(books, {user: name for user, name in names.items() if name})
    missed(books, (user for user, name in names.items() if not name))


def note_presence(books: Books, user: int, *, is_here: bool) -> None:
    if (player := find(books, user)) and is_here != (player.absent_at is None):
        note_checked(books, {user: player.name if is_here else None})


def absentees(books: Books, count: int) -> list[int]:
    """The members who had left the server, and have gone longest without a check on whether they are back."""
    sql = "SELECT user FROM players WHERE guild = ? AND absent_at > 0 ORDER BY absent_at LIMIT ?"
    return [user for (user,) in books.db.execute(sql, (books.guild, count))]


def unchecked(books: Books, count: int) -> dict[int, str]:
    """The richest of the imported users who have not been checked yet. None has a name that Discord gave."""
    sql = """SELECT user FROM players INDEXED BY players_unchecked
             WHERE guild = ? AND absent_at = 0 ORDER BY worth DESC LIMIT ?"""
    return {user: "" for (user,) in books.db.execute(sql, (books.guild, count))}


def unchecked_count(books: Books) -> int:
    sql = "SELECT count(*) FROM players INDEXED BY players_unchecked WHERE guild = ? AND absent_at = 0"
    return int(books.db.execute(sql, (books.guild,)).fetchone()[0])


def servers_with_unchecked(db: Sql) -> list[int]:
    sql = "SELECT DISTINCT guild FROM players INDEXED BY players_unchecked WHERE absent_at = 0"
    return [abs(guild) for (guild,) in db.execute(sql)]


def relist(books: Books, users: Iterable[int]) -> None:
    """Puts these members on the boards or takes them off, by whether they are present and unbanned."""
    books.db.executemany(
        """UPDATE players SET listed = absent_at IS NULL AND NOT EXISTS (
               SELECT 1 FROM holds WHERE guild = :guild AND user = :user AND kind = 'ban')
           WHERE user = :user AND guild = :guild""",
        [{"guild": books.guild, "user": user} for user in users],
    )


def names(books: Books, accounts: Iterable[int]) -> list[str | None]:
    """The name on each account, or None for a player who has deleted their data."""
    sql = "SELECT (SELECT name FROM players WHERE account = ?)"
    return [books.db.execute(sql, (account,)).fetchone()[0] for account in accounts]
