"""Noting that a server has had its one greeting."""

from bot.store import posts
from bot.store.books import Books


def store_once(books: Books, channel: int) -> None:
    sql = "UPDATE servers SET greeted = 1 WHERE guild = ? AND NOT greeted"
    if books.db.execute(sql, (books.guild,)).rowcount:
        posts.add(books, posts.PostKind.GREETING, int(books.now), channel)
