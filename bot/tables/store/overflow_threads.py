"""The threads that were opened because a channel's table was full."""

from bot.store.books import Books


def of_channel(books: Books, channel: int) -> list[int]:
    """The ids of the channel's overflow threads, oldest first."""
    sql = "SELECT thread FROM overflow_threads WHERE guild = ? AND channel = ? ORDER BY thread"
    return [thread for (thread,) in books.db.execute(sql, (books.guild, channel))]


def add(books: Books, channel: int, thread: int) -> None:
    books.db.execute(
        "INSERT OR IGNORE INTO overflow_threads VALUES (?, ?, ?)", (thread, books.guild, channel)
    )


def remove(books: Books, thread: int) -> None:
    books.db.execute("DELETE FROM overflow_threads WHERE thread = ?", (thread,))
