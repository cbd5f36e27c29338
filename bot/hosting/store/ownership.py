"""Which Discord application a database belongs to.

Another application's bot would take every stored server for one that had removed it, and delete their data.
"""

from collections.abc import Collection

from bot.store.db.connection import Sql
from bot.store.db.files import UnusableDatabase, format_of

_FIRST_WITH_OWNER = 17


class NotThisBots(UnusableDatabase):
    """The database belongs to another application, or seems to."""

    def __init__(self, cause: str, application: int) -> None:
        super().__init__(
            cause,
            "No server's data has been touched. For a second bot, set DATABASE_PATH in .env to a new file."
            " To move the database to this bot on purpose, invite it to the servers first, and then put"
            f" DATABASE_APPLICATION_ID={application} in .env. A server that this bot is not in loses its"
            " tournaments at once, and its data after 30 days.",
        )


def owner(db: Sql) -> int | None:
    """The id of the application that the database belongs to, if it is known. Any format can be asked."""
    if format_of(db) < _FIRST_WITH_OWNER:
        return None
    application: int | None = db.execute("SELECT max(id) FROM application").fetchone()[0]
    return application


def require_not_anothers(db: Sql, application: int) -> None:
    if (stored := owner(db)) not in (None, application):
        raise NotThisBots(
            f"The database belongs to the Discord application {stored}, but DISCORD_TOKEN is a token of"
            f" application {application}.",
            application,
        )


def take_if_in_most(db: Sql, application: int, guilds: Collection[int]) -> None:
    """Gives a database that has no owner to a bot that is in over half of its servers, or else refuses."""
    if owner(db):
        return
    stored = {guild for (guild,) in db.execute("SELECT abs(guild) FROM servers WHERE erased_through IS NULL")}
    shared = len(stored.intersection(guilds))
    if stored and shared * 2 <= len(stored):
        raise NotThisBots(
            f"The database seems to be another bot's: this bot, application {application}, is in only"
            f" {shared:,} of its {len(stored):,} servers. If the log says that this start upgraded it, a"
            " bot of an older version needs `upcard restore` of the copy that is named there.",
            application,
        )
    db.execute("INSERT INTO application VALUES (?)", (application,))


def move(db: Sql, application: int) -> bool:
    """Gives the database to an application, whoever had it. Returns False if it was already that one's."""
    if (stored := owner(db)) == application:
        return False
    db.execute("REPLACE INTO application (rowid, id) VALUES (1, ?)", (application,))
    if stored:  # a bot cannot edit another's messages, so these must be posted afresh
        db.execute("UPDATE scoreboards SET message = NULL, reposted_at = 0")
        db.execute("UPDATE tournaments SET message = NULL WHERE NOT shown")
    return True
