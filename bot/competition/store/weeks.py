"""The end of a week, in a server that has a scoreboard."""

from datetime import timedelta

from bot.competition.store import champion_roles, winners
from bot.records.store.periods import first_day, this_week
from bot.store import posts
from bot.store.books import Books


def ends_at(books: Books, week: int) -> int:
    return books.settings.board_day_begins(first_day(week) + timedelta(7))


def unsettled(books: Books) -> int:
    """The earliest week whose winners have not been settled yet."""
    return int(books.db.execute("SELECT week FROM scoreboards WHERE guild = ?", (books.guild,)).fetchone()[0])


def to_recap(books: Books) -> int | None:
    """The latest week that is over and unsettled, and in which somebody played."""
    sql = """SELECT 1 FROM scores WHERE guild = ?1 AND period = ?2 AND listed
             UNION ALL SELECT 1 FROM tournaments WHERE guild = ?1 AND week = ?2"""
    over = range(this_week(books) - 7, unsettled(books) - 1, -7)
    return next((week for week in over if books.db.execute(sql, (books.guild, week)).fetchone()), None)


def end(books: Books) -> None:
    """If a week is over, stores its winners and its recap, and passes the champion role on."""
    channel = books.settings.scoreboard_channel
    if not (books.settings.scoreboard and channel) or unsettled(books) >= this_week(books):
        return
    if (week := to_recap(books)) and ((result := winners.settle(books, week)).players or result.winners):
        posts.discard(books, posts.PostKind.RECAP)
        posts.add(books, posts.PostKind.RECAP, week, channel)
    sql = "UPDATE scoreboards SET week = ?, crowned = ? WHERE guild = ?"
    books.db.execute(sql, (this_week(books), week or 0, books.guild))
    champion_roles.assign(books)
